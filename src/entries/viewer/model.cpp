// The next model is put together beside the one on screen, which stays until `commitModel`.

#include "core/json.h"
#include "core/mesh/prepare.h"
#include "core/mesh/shapes.h"
#include "core/parcel.h"
#include "state.h"

namespace shadelab::bridge {
namespace {

Model& incoming() {
    static Model model;
    return model;
}

std::span<std::byte> arrayAt(size_t index) {
    return listArrays(viewer().scene.model)[index];
}

}  // namespace

EXPORT bool usesModel() {
    return findMode(viewer().scene.settings.text("mode")).usesModel;
}

EXPORT Readiness checkModel() {
    return viewer().checkModel();
}

EXPORT bool hasDraft() {
    return !viewer().scene.model.draft.indices.empty();
}

EXPORT void discardModel() {
    incoming() = {};
}

/// A built-in model: the packed mesh if there is one, or else the shape of that name.
EXPORT Status makeModel(const char* name, Bytes packed, NormalSource normals, float crease, bool withEdges) {
    Result<SourceMesh> source = packed.span().empty() ? makeShape(name) : unpackMesh(packed.span());
    if (source) incoming() = prepareModel(std::move(*source), {normals, withEdges, crease});
    return source;
}

EXPORT std::byte* reserveModelArray(size_t index, size_t bytes, size_t usableBytes) {
    return reserveArray(incoming(), index, bytes, usableBytes);
}

EXPORT void commitModel() {
    viewer().setModel(std::exchange(incoming(), {}));
}

EXPORT Json<"Measurements"> describeModel() {
    const ModelFacts& facts = viewer().scene.model.facts;
    JsonWriter json;
    json.beginObject().key("triangles").number(facts.triangles).key("vertices").number(facts.vertices);
    return json.key("size").vector(facts.size).key("area").number(facts.area).endObject();
}

// The arrays of the model on screen, for jobs that the worker does on it.

EXPORT size_t countModelArrays() {
    return listArrays(viewer().scene.model).size();
}

EXPORT const std::byte* locateModelArray(size_t index) {
    return arrayAt(index).data();
}

EXPORT size_t measureModelArray(size_t index) {
    return arrayAt(index).size();
}

}  // namespace shadelab::bridge
