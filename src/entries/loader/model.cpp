// Makes a model ready to draw under the job's settings.

#include <utility>

#include "core/mesh/shapes.h"
#include "core/parcel.h"
#include "core/parts/part_list.h"
#include "core/sides.h"
#include "state.h"

namespace shadelab::bridge {

/// In place of an import: the built-in model that the settings name, from its packed mesh if it has one.
EXPORT Status makeBuiltIn(Bytes packed) {
    Result<SourceMesh> source = makeBuiltInMesh(work().settings, packed.span());
    if (source) work().source = std::move(*source);
    return source;
}

EXPORT void beginPreparing() {
    work().preparation = std::make_unique<Preparation>(std::exchange(work().source, {}), reportProgress);
}

/// The arrays are a preview's, or none if the model needs no preview.
EXPORT void previewModel() {
    work().arrays.clear();
    if (std::optional<Model> preview = work().preparation->makePreview(chooseModelOptions(work().settings)))
        work().arrays = listArrays(work().model = std::move(*preview));
}

/// The arrays are the model's.
EXPORT void finishModel() {
    const std::unique_ptr<Preparation> preparation = std::move(work().preparation);
    work().model = {};
    work().model = std::move(*preparation).finish(chooseModelOptions(work().settings), reportProgress);
    work().model.title.assign(work().title.begin(), work().title.end());
    work().arrays = listArrays(work().model);
}

/// For a model that the page sends back.
EXPORT std::byte* reserveModelArray(size_t index, size_t bytes) {
    if (index == 0) {
        work().illustrator.reset();
        work().model = {};
    }
    return reserveArray(work().model, index, bytes, bytes);
}

EXPORT void prepareModelAgain() {
    work().model = prepareAgain(std::move(work().model), chooseModelOptions(work().settings), reportProgress);
    work().arrays = listArrays(work().model);
}

EXPORT Json<"Measurements"> describeModel() {
    JsonWriter json;
    writeMeasurements(json, work().model);
    return json;
}

EXPORT Json<"PartInfo[]"> describeParts() {
    JsonWriter json;
    writeParts(json, work().model);
    return json;
}

}  // namespace shadelab::bridge
