#include "core/parts/arrangement.h"

namespace shadelab {

Arrangement arrange(const Model& model, const Settings& settings, const Camera& /*camera*/) {
    return {.worldFromModel = worldFromModel(settings, model.facts),
            .parts = std::vector<Placement>(model.parts.size())};
}

const Arrangement& ArrangementCache::get(const Model& model, const Settings& settings) {
    std::vector<Value> inputs = {settings.text("model.up")};
    if (inputs != inputs_) arrangement_ = arrange(model, settings);
    inputs_ = std::move(inputs);
    return arrangement_;
}

}  // namespace shadelab
