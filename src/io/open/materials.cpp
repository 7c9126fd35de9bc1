#include "io/open/materials.h"

#include "io/bytes.h"
#include "io/image/decode.h"
#include "io/obj/mtl.h"
#include "io/paths.h"
#include "io/textures.h"
#include "io/unicode.h"

namespace shadelab {
namespace {

using Warnings = std::vector<std::string>;

std::string describeStandIn(const std::string& subject, const SideFile& file) {
    return subject + " is missing, so " + toValidUtf8(baseName(file.path)) + " is used instead.";
}

/// Gives whether it was read.
Task<bool> addLibrary(const ModelContext& model, const Reference& reference, MaterialLibraries& libraries,
                      Warnings& warnings) {
    const std::string subject = "the material library " + reference.name();
    Attempt<SideFile> file = co_await model.sideFiles.find(model.entry, reference);
    if (file && !file->absence.empty()) {
        if (!reference.isGuess)
            warnings.push_back(subject + ' ' + file->absence + ", so its colours are not shown.");
        co_return false;
    }
    if (file && file->isStandIn) warnings.push_back(describeStandIn(subject, *file));
    const Result<> added =
        file ? libraries.add(file->path, decodeUtf16(std::move(file->bytes))) : fail(file.error().message);
    if (!added) warnings.push_back(subject + " is not used: " + added.error());
    co_return added.has_value();
}

Task<bool> addLibraries(const ModelContext& model, Geometry& geometry) {
    // People rename an OBJ and its MTL together, and the OBJ goes on naming the old one.
    const std::string twin = std::string(withoutExtension(withoutGzip(model.entry.name))) + ".mtl";
    std::vector<Reference> references;
    references.reserve(geometry.libraries.size());
    for (const std::string& path : geometry.libraries) references.push_back({path});
    if (references.size() == 1) references[0].standIns = {twin};
    if (references.empty()) references.push_back({.path = twin, .isGuess = true});

    MaterialLibraries libraries;
    bool hasAll = true;
    for (const Reference& reference : references) {
        const bool isRead = co_await addLibrary(model, reference, libraries, geometry.file.warnings);
        hasAll &= isRead;
    }
    libraries.apply(geometry.materialNames, hasAll, geometry.file);
    co_return hasAll;
}

Task<Attempt<Image>> decode(Host& host, std::string_view bytes) {
    const Result<bool> isHosts = isForBrowser(bytes);
    if (!isHosts) co_return refuse(isHosts.error());
    if (!*isHosts) {
        Result<Image> image = decodeImage(bytes);
        if (!image) co_return refuse(image.error());
        co_return std::move(*image);
    }
    const Request request{.need = Need::Image, .bytes = bytes};
    const Reply reply = co_await host.ask(request);
    if (reply.outcome != Outcome::Supplied) co_return passOn(reply);
    Image image{loadLittle<ivec2>(reply.arrays[0].data())};
    image.pixels.resize(reply.arrays[1].size() / sizeof(Rgba8));
    reply.arrays[1].copy(reinterpret_cast<char*>(image.pixels.data()), reply.arrays[1].size());
    co_return std::move(image);
}

/// Gives no pixels, and a warning, if it can't be had.
Task<Image> readTexture(const ModelContext& model, TextureSource& source, bool isUri, Warnings& warnings) {
    Reference reference{source.reference, source.referrer, isUri};
    // Model sites convert images, and leave the model naming the old ones.
    for (const char* extension : {".png", ".jpg", ".jpeg"})
        reference.standIns.push_back(std::string(withoutExtension(source.reference)) + extension);
    const std::string subject = "the texture " + (source.isEmbedded ? source.reference : reference.name());

    Attempt<SideFile> file = SideFile{.bytes = std::move(source.bytes)};
    if (!source.isEmbedded) file = co_await model.sideFiles.find(model.entry, reference);
    if (file && !file->absence.empty()) {
        warnings.push_back(subject + ' ' + file->absence + ", so its material's colour is shown.");
        co_return Image();
    }
    if (file && file->isStandIn) warnings.push_back(describeStandIn(subject, *file));
    Attempt<Image> image;
    if (!file)
        image = std::unexpected(file.error());
    else if (model.host.options.longestTextureSide > 0)
        image = co_await decode(model.host, file->bytes);
    if (image) co_return std::move(*image);
    warnings.push_back(subject + " is not shown: " + image.error().message);
    co_return Image();
}

}  // namespace

Task<FileMesh> addMaterials(const ModelContext& model, Geometry geometry, uint64_t pixelBudget) {
    const ImportOptions& options = model.host.options;
    FileMesh& file = geometry.file;
    if (geometry.format == Format::Obj) co_await addLibraries(model, geometry);
    TextureSet textures(file, options.longestTextureSide, pixelBudget);
    const bool isUri = geometry.format == Format::Gltf || geometry.format == Format::Glb;
    for (size_t i = 0; i < file.textures.size(); ++i) {
        options.progress("Decoding textures", float(i) / file.textures.size());
        Image image = co_await readTexture(model, file.textures[i], isUri, file.warnings);
        if (!image.pixels.empty()) textures.add(i, std::move(image));
    }
    textures.finish();
    co_return std::move(file);
}

}  // namespace shadelab
