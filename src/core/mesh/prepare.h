#pragma once

#include <memory>
#include <optional>

#include "core/model.h"
#include "core/progress.h"

namespace shadelab {

/// Welds, mends winding and normals, measures, centres and orders `source`, which has at least one
/// triangle and two distinct positions. Its buffers are freed as soon as they have served.
Model prepareModel(SourceMesh source, const ModelOptions& options, const Progress& progress = ignoreProgress);

/// `prepareModel` in two steps, between which a large model can already be shown.
class Preparation {
public:
    /// Welds and measures, which is about a fifth of the work.
    explicit Preparation(SourceMesh source, const Progress& progress = ignoreProgress);
    ~Preparation();

    /// A small model with the figures of the whole one, and no lines: they would show every crumple.
    /// Nothing if the whole one is about as quick to make.
    std::optional<Model> makePreview(const ModelOptions& options) const;

    Model finish(const ModelOptions& options, const Progress& progress = ignoreProgress) &&;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The same model under other options.
Model prepareAgain(Model model, const ModelOptions& options, const Progress& progress = ignoreProgress);

}  // namespace shadelab
