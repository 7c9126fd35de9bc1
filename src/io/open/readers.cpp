#include "io/open/readers.h"

#include "io/3mf/3mf.h"
#include "io/cad.h"
#include "io/gltf/draco.h"
#include "io/gltf/gltf.h"
#include "io/messages.h"
#include "io/off.h"
#include "io/paths.h"
#include "io/ply/ply.h"
#include "io/stl.h"
#include "io/unicode.h"

namespace shadelab {
namespace {

template <class T>
Attempt<T> toAttempt(Result<T> result) {
    if (!result) return refuse(result.error());
    return std::move(*result);
}

Task<Attempt<>> addBuffers(const ModelContext& model, gltf::Document& document) {
    const std::vector<std::string> uris = document.listExternalBuffers();
    std::vector<std::string> missing;
    std::string absence;
    for (size_t i = 0; i < uris.size(); ++i) {
        const Reference reference{.path = uris[i], .isUri = true};
        Attempt<SideFile> file = co_await model.sideFiles.find(model.entry, reference);
        if (!file) co_return blame(reference.name(), file.error());
        if (!file->absence.empty()) {
            missing.push_back(reference.name());
            absence = file->absence;
        } else if (auto added = document.addBuffer(i, std::move(file->bytes)); !added) {
            co_return refuse(reference.name() + ": " + added.error());
        }
    }
    if (missing.empty()) co_return Attempt<>();
    co_return refuse("its geometry is in " + listInWords(missing, "and", 5) + ", which " + absence +
                     ". Open the files together.");
}

Task<Attempt<>> decodeDraco(Host& host, gltf::Document& document) {
    gltf::DracoMeshes meshes(document);
    if (auto fits = meshes.checkCounts(); !fits) co_return refuse(fits.error());
    for (size_t i = 0; i < meshes.count(); ++i) {
        if (meshes.isDecoded(i)) continue;
        host.options.progress("Decompressing", float(i) / meshes.count());
        const Result<std::string_view> bytes = meshes.readCompressed(i);
        if (!bytes) co_return refuse(bytes.error());
        Request request{.need = Need::Draco, .bytes = *bytes};
        for (const auto& [id, type] : meshes.listAttributes(i)) request.attributes.push_back({id, type});
        Reply reply = co_await host.ask(request);
        if (reply.outcome != Outcome::Supplied) co_return passOn(reply);
        if (auto added = meshes.add(i, std::move(reply.arrays)); !added) co_return refuse(added.error());
    }
    co_return Attempt<>();
}

Task<Attempt<Polygons>> readGltfFile(const ModelContext& model, std::string_view bytes) {
    Result<gltf::Document> document = gltf::Document::parse(bytes);
    if (!document) co_return refuse(document.error());
    Attempt<> step = co_await addBuffers(model, *document);
    if (step) step = co_await decodeDraco(model.host, *document);
    if (!step) co_return std::unexpected(step.error());
    co_return toAttempt(readGltf(*document, model.host.options.progress));
}

Task<Attempt<Polygons>> readCadFile(Host& host, Format format, std::string_view bytes) {
    const bool isStep = format == Format::Step;
    const Result<std::string> text = isStep ? checkStep(bytes) : checkIges(bytes);
    if (!text) co_return refuse(text.error());
    const Request request{.need = isStep ? Need::Step : Need::Iges, .bytes = *text};
    const Reply reply = co_await host.ask(request);
    if (reply.outcome != Outcome::Supplied) co_return passOn(reply);
    co_return toAttempt(readTessellation(reply.arrays));
}

/// The formats that need nothing more from the host.
Result<Polygons> readAlone(Detection detection, std::string_view bytes, const Progress& progress,
                           Geometry& geometry) {
    if (detection.format == Format::Stl)
        return detection.isBinaryStl ? readBinaryStl(bytes, progress) : readTextStl(bytes, progress);
    if (detection.format == Format::Ply) return readPly(bytes, progress);
    if (detection.format == Format::Off) return readOff(bytes, progress);
    if (detection.format == Format::ThreeMf) return read3mf(bytes, progress);
    Result<ObjFile> file = readObj(bytes, progress);
    if (!file) return fail(file.error());
    geometry.libraries = std::move(file->libraries);
    geometry.materialNames = std::move(file->materialNames);
    return std::move(file->polygons);
}

}  // namespace

Task<Attempt<Geometry>> readGeometry(const ModelContext& model, std::string bytes) {
    const Progress& progress = model.host.options.progress;
    if (isGzip(bytes) && !hasBinaryStlSize(bytes, bytes.size())) {
        progress("Unpacking", 0);
        Result<std::string> unpacked = gunzip(bytes);
        if (!unpacked) co_return refuse(unpacked.error());
        bytes = std::move(*unpacked);
    }
    progress("Reading", 0);
    if (!hasBinaryStlSize(bytes, bytes.size())) bytes = decodeUtf16(std::move(bytes));
    const Result<Detection> detection = detectFormat(withoutGzip(model.entry.name), bytes);
    if (!detection) co_return refuse(detection.error());

    Geometry geometry{detection->format};
    Attempt<Polygons> polygons;
    if (geometry.format == Format::Gltf || geometry.format == Format::Glb)
        polygons = co_await readGltfFile(model, bytes);
    else if (geometry.format == Format::Step || geometry.format == Format::Iges)
        polygons = co_await readCadFile(model.host, geometry.format, bytes);
    else
        polygons = toAttempt(readAlone(*detection, bytes, progress, geometry));
    std::string().swap(bytes);
    if (!polygons) co_return std::unexpected(polygons.error());

    Result<FileMesh> file = buildMesh(std::move(*polygons));
    if (!file) co_return refuse(file.error());
    geometry.file = std::move(*file);
    geometry.file.mesh.isZUp = describeFormat(geometry.format).isZUp;
    co_return std::move(geometry);
}

}  // namespace shadelab
