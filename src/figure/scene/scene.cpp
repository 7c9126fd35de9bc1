#include "figure/scene/scene.h"

namespace shadelab {

PlacedModel::PlacedModel(const Model& model, Arrangement arrangement, const Progress& progress)
    : model(model),
      arrangement(std::move(arrangement)),
      tolerances(this->arrangement.scale()),
      mesh(model, this->arrangement) {
    progress("Finding edges", 0.1f);
    features = findFeatures(model, this->arrangement, Layer::Opaque, tolerances);
    if (std::ranges::any_of(this->arrangement.parts, &Placement::isGhost))
        ghostFeatures = findFeatures(model, this->arrangement, Layer::Ghosts, tolerances);
    const std::vector<FeatureEdge> meetings = findMeetings(*this, progress);
    features.edges.insert(features.edges.end(), meetings.begin(), meetings.end());
}

}  // namespace shadelab
