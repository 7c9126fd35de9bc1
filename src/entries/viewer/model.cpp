// The next model is put together beside the one on screen, which stays until `commitModel`.

#include "core/json.h"
#include "core/mesh/prepare.h"
#include "core/mesh/shapes.h"
#include "core/parcel.h"
#include "core/parts/part_list.h"
#include "core/sides.h"
#include "state.h"

namespace shadelab::bridge {
namespace {

Model& incoming() {
    static Model model;
    return model;
}

/// While a preview is on screen: the last whole model, which comes back if the rest fails.
std::optional<Model>& earlier() {
    static std::optional<Model> model;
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

EXPORT Status makeModel(Bytes packed) {
    const Settings& settings = viewer().scene.settings;
    Result<SourceMesh> source = makeBuiltInMesh(settings, packed.span());
    if (source) incoming() = prepareModel(std::move(*source), chooseModelOptions(settings));
    return source;
}

EXPORT std::byte* reserveModelArray(size_t index, size_t bytes, size_t usableBytes) {
    return reserveArray(incoming(), index, bytes, usableBytes);
}

EXPORT void commitModel(bool isPreview) {
    if (!isPreview)
        earlier().reset();
    else if (!earlier())
        earlier() = std::move(viewer().scene.model);
    viewer().setModel(std::exchange(incoming(), {}));
}

/// Takes back a preview.
EXPORT void restoreModel() {
    viewer().setModel(std::exchange(earlier(), {}).value_or(Model()));
}

EXPORT Json<"Measurements"> describeModel() {
    JsonWriter json;
    writeMeasurements(json, viewer().scene.model);
    return json;
}

EXPORT Json<"PartInfo[]"> describeParts() {
    JsonWriter json;
    writeParts(json, viewer().scene.model);
    return json;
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
