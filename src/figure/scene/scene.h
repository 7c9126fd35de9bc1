#pragma once

#include "core/progress.h"
#include "figure/scene/features.h"
#include "figure/scene/placed_mesh.h"

namespace shadelab {

/// All that the exact lines need of a model as it is arranged, whatever the view.
struct PlacedModel {
    /// The model must have its edges, and outlive this.
    PlacedModel(const Model& model, Arrangement arrangement, const Progress& progress);

    /// Of a triangle of `mesh`. Each cap counts as one.
    uint32_t solidOf(uint32_t triangle) const {
        const uint32_t source = mesh.sourceOf(triangle);
        return mesh.isOnCap(triangle) ? uint32_t(model.full.triangleCount()) + source
                                      : features.solidOfTriangle[source];
    }
    bool isOpenAt(uint32_t triangle) const {
        return !mesh.isOnCap(triangle) && features.isOpenSolid[solidOf(triangle)];
    }

    const Model& model;
    const Arrangement arrangement;
    const ModelTolerances tolerances;
    const PlacedMesh mesh;
    Features features, ghostFeatures;
};

/// The lines along which solids pass through each other.
std::vector<FeatureEdge> findMeetings(const PlacedModel& placed, const Progress& progress);

}  // namespace shadelab
