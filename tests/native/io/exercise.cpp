#include "io/exercise.h"

#include <cassert>

#include "core/mesh/prepare.h"
#include "io/image/decode.h"
#include "io/image/sgi.h"
#include "io/importer.h"
#include "io/samples.h"

namespace shadelab::test {
namespace {

using TextureFinder = std::function<Result<Image>(const TextureSource&)>;

Result<Reading> runImporter(const std::string& name, const std::string& bytes, const Files& sideFiles,
                            const TextureFinder& findTexture) {
    Importer importer;
    const auto buffers = importer.open(name, bytes);
    if (!buffers) return fail(buffers.error());
    for (size_t i = 0; i < buffers->size(); ++i) {
        if (!sideFiles.contains((*buffers)[i])) return fail((*buffers)[i] + " is missing");
        if (auto added = importer.addBuffer(i, sideFiles.at((*buffers)[i])); !added)
            return fail(added.error());
    }
    const auto libraries = importer.readGeometry();
    if (!libraries) return fail(libraries.error());
    bool hasAll = true;
    for (const std::string& library : *libraries)
        hasAll &= sideFiles.contains(library) && importer.addLibrary(library, sideFiles.at(library));
    const std::vector<TextureSource>& textures = importer.listTextures(hasAll, 4096);
    for (size_t i = 0; i < textures.size(); ++i)
        if (auto image = findTexture(textures[i])) importer.addTexture(i, std::move(*image));
    return importer.finish();
}

void checkPromises(const SourceMesh& mesh) {
    const size_t count = mesh.positions.size();
    assert(!mesh.indices.empty() && mesh.indices.size() % 3 == 0 && mesh.unit > 0 &&
           std::isfinite(mesh.unit));
    for (const uint32_t index : mesh.indices) assert(index < count && length(mesh.positions[index]) < 4);
    for (const size_t size : {mesh.normals.size(), mesh.uvs.size(), mesh.colors.size()})
        assert(size == 0 || size == count);
    assert(mesh.materialOfTriangle.empty() || 3 * mesh.materialOfTriangle.size() == mesh.indices.size());
    for (const uint32_t material : mesh.materialOfTriangle) assert(material < mesh.materials.size());
    for (const Material& material : mesh.materials) {
        assert(material.texture < std::ssize(mesh.textures) && (material.texture < 0 || !mesh.uvs.empty()));
        assert(material.color == clamp(material.color, 0.0f, 1.0f));
    }
}

}  // namespace

Result<Reading> importModel(const std::string& name, const std::string& bytes, const Files& sideFiles) {
    return runImporter(name, bytes, sideFiles, [&](const TextureSource& texture) {
        const auto file = sideFiles.find(texture.reference);
        return decodeImage(file == sideFiles.end() ? texture.bytes : file->second);
    });
}

Result<> exerciseReader(const std::string& reader, const std::string& bytes) {
    if (reader == "sgi") {
        const Result<Image> image = readSgi(bytes);
        if (!image) return fail(image.error());
        assert(image->size.x > 0 && std::ssize(image->pixels) == int64_t(image->size.x) * image->size.y);
        return {};
    }
    static const std::string obj = listSamples("obj")[0], mtl = listSamples("mtl")[0];
    const bool isMtl = reader == "mtl";
    // stb_image is not ours, and has its own fuzzers.
    const auto findTexture = [](const TextureSource&) { return Image{{1, 1}, {Rgba8(255)}}; };
    Result<Reading> reading = runImporter(isMtl ? "part.obj" : "part." + reader, isMtl ? obj : bytes,
                                          {{"part.mtl", isMtl ? bytes : mtl}}, findTexture);
    if (!reading) return fail(reading.error());
    checkPromises(reading->mesh);
    const Model model = prepareModel(std::move(reading->mesh), {.withEdges = bytes.size() % 2 == 0});
    assert(std::isfinite(model.facts.area));
    return {};
}

}  // namespace shadelab::test
