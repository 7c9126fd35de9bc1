#include "io/exercise.h"

#include <cassert>

#include "core/mesh/prepare.h"
#include "io/image/sgi.h"
#include "io/importer.h"
#include "io/samples.h"

namespace shadelab::test {
namespace {

void checkPromises(const SourceMesh& mesh) {
    const size_t count = mesh.positions.size();
    assert(!mesh.indices.empty() && mesh.indices.size() % 3 == 0 && mesh.unit > 0 &&
           std::isfinite(mesh.unit));
    for (const uint32_t index : mesh.indices) assert(index < count && length(mesh.positions[index]) < 4);
    for (const size_t size : {mesh.normals.size(), mesh.uvs.size(), mesh.colors.size()})
        assert(size == 0 || size == count);
    assert(mesh.materialOfTriangle.empty() || 3 * mesh.materialOfTriangle.size() == mesh.indices.size());
    for (const uint32_t part : mesh.partOfTriangle) assert(part < mesh.parts.size());
    for (const uint32_t material : mesh.materialOfTriangle) assert(material < mesh.materials.size());
    for (const Material& material : mesh.materials) {
        assert(material.texture < std::ssize(mesh.textures) && (material.texture < 0 || !mesh.uvs.empty()));
        assert(material.color == clamp(material.color, 0.0f, 1.0f));
    }
}

}  // namespace

Result<ImportedModel> importFiles(const Files& files, const ImportOptions& options) {
    Selection selection{.name = files.size() == 1 ? files.begin()->first : "the files"};
    for (const auto& [path, bytes] : files) selection.files.push_back({path, bytes.size()});
    Importer importer(selection, options);
    while (importer.next().need != Need::Nothing) {
        const Request& request = importer.request();
        importer.reply() = request.need == Need::File
                               ? Reply{.arrays = {files.at(selection.files[request.index].path)}}
                               : Reply{.outcome = Outcome::Failed, .problem = "this host has no decoder."};
    }
    auto model = importer.takeResult();
    if (!model) return fail(model.error().message);
    return std::move(*model);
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
    static const std::string image = writeTga({1, 1}, {Rgba8(255)});
    // A changed byte would fail the zip's checksum, and never reach the XML.
    const std::string model3mf =
        reader == "3mf" ? writeZip({{"3D/3dmodel.model", bytes}, {"a.tga", image}}) : "";
    Result<ImportedModel> reading =
        importModel(isMtl ? "part.obj" : "part." + reader,
                    isMtl             ? obj
                    : reader == "3mf" ? model3mf
                                      : bytes,
                    {{"part.mtl", isMtl ? bytes : mtl}, {"skin one.tga", image}, {"a.tga", image}});
    if (!reading) return fail(reading.error());
    checkPromises(reading->mesh);
    const Model model = prepareModel(std::move(reading->mesh), {.withEdges = bytes.size() % 2 == 0});
    assert(std::isfinite(model.facts.area));
    return {};
}

}  // namespace shadelab::test
