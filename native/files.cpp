#include "files.h"

#include <fstream>
#include <sstream>

#include "core/mesh/prepare.h"
#include "core/mesh/shapes.h"
#include "core/sides.h"
#include "io/image/decode.h"
#include "io/importer.h"
#include "io/zip.h"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

namespace shadelab::native {
namespace {

Result<SourceMesh> importFiles(std::span<char* const> paths) {
    Selection selection{.name = paths[0]};
    for (const char* path : paths)
        selection.files.push_back({path, uint64_t(std::ifstream(path, std::ios::ate).tellg())});
    Importer importer(selection, {.isTogether = true});
    while (importer.next().need != Need::Nothing) {
        const bool isFile = importer.request().need == Need::File;
        const Result<std::string> bytes = isFile ? readFile(paths[importer.request().index])
                                                 : fail("only the page and the command have its decoder.");
        importer.reply() =
            bytes ? Reply{.arrays = {*bytes}} : Reply{.outcome = Outcome::Failed, .problem = bytes.error()};
    }
    auto imported = importer.takeResult();
    if (!imported) return fail(imported.error().message);
    return std::move(imported->mesh);
}

Result<SourceMesh> makeBuiltIn(const Settings& settings, const std::string& site) {
    if (settings.text("model").find_first_of("./") != std::string::npos)
        return fail("Name the model's file after the link.");
    Result<std::string> packed;
    if (settings.is("model", "bunny")) packed = readFile(site + "/bunny.mesh.gz");
    if (packed && !packed->empty()) packed = gunzip(*packed);
    return packed ? makeBuiltInMesh(settings, std::as_bytes(std::span(*packed))) : fail(packed.error());
}

}  // namespace

Result<std::string> readFile(const std::string& path) {
    std::ostringstream bytes;
    if (!(bytes << std::ifstream(path, std::ios::binary).rdbuf())) return fail(path + " can't be read.");
    return bytes.str();
}

Result<Model> loadModel(const Settings& settings, std::span<char* const> files, const std::string& site) {
    Result<SourceMesh> source = files.empty() ? makeBuiltIn(settings, site) : importFiles(files);
    if (!source) return fail(source.error());
    ModelOptions options = chooseModelOptions(settings);
    options.withEdges = true;
    return prepareModel(std::move(*source), options);
}

Result<> loadFishImages(FishImages& images, const std::string& site) {
    constexpr const char* names[] = {"color", "height", "dunes", "environment"};
    for (size_t i = 0; i < std::size(names); ++i) {
        const Result<std::string> file = readFile(site + "/fish/" + names[i] + ".jpg");
        const Result<Image> image = file ? decodeImage(*file) : fail(file.error());
        if (!image) return fail(image.error());
        std::ranges::copy(image->pixels, images.replace(FishImage(i), image->size));
    }
    return {};
}

Result<> writePng(const std::string& path, ivec2 size, std::span<const Rgba8> pixels) {
    stbi_flip_vertically_on_write(1);
    if (!stbi_write_png(path.c_str(), size.x, size.y, 4, pixels.data(), 4 * size.x))
        return fail(path + " can't be written.");
    return {};
}

}  // namespace shadelab::native
