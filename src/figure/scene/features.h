#pragma once

// The edges that can become lines, whatever the view.

#include "core/batches.h"
#include "core/culling.h"
#include "figure/tolerances.h"

namespace shadelab {

/// A straight line on the model as it is shown, in model space.
struct FeatureEdge {
    enum class Kind : uint8_t {
        Smooth,   ///< Drawn only where it is a contour.
        Sharp,    ///< A contour, or else a crease.
        Meeting,  ///< Where solids pass through each other. Never a contour.
        Border,   ///< Between two colours. Never drawn.
    };

    vec3 from, to;
    uint32_t part = 0;
    Kind kind = Kind::Sharp;
    bool isCut = false;  ///< By the section's plane.
    /// A wing is the unit vector from the edge straight into one of its faces. Unlike normals, wings don't
    /// depend on winding, and there can be any number of them.
    uint8_t wingCount = 0;
    uint32_t firstWing = 0;
};

struct Features {
    std::vector<FeatureEdge> edges;
    std::vector<vec3> wings;
    /// One a triangle of the mesh. Bit k is set on one half of each smooth edge between two neighbours that
    /// are wound alike. Those are most edges, and are not in `edges`.
    std::vector<uint8_t> smoothEdges;

    /// Solids are the sets of triangles that edges join. Each is numbered by its first triangle.
    std::vector<uint32_t> solidOfTriangle;
    std::vector<uint8_t> isOpenSolid;

    std::span<const vec3> wingsOf(const FeatureEdge& edge) const {
        return std::span(wings).subspan(edge.firstWing, edge.wingCount);
    }
};

/// The model must have its edges.
Features findFeatures(const Model& model, const Arrangement& arrangement, Layer layer,
                      const ModelTolerances& tolerances);

/// Cuts a line on `part` back to what the section leaves, and moves it. False if nothing is left.
bool placeLine(vec3& from, vec3& to, uint32_t part, const Arrangement& arrangement);

/// Calls `visit(triangle, part)` on each triangle of that layer, but for whole clusters that are cut away.
void forEachShownTriangle(const Mesh& mesh, const Arrangement& arrangement, Layer layer, const auto& visit) {
    for (const Cluster& cluster : mesh.clusters) {
        if (!arrangement.isShown(cluster) ||
            arrangement.parts[cluster.part].isGhost != (layer == Layer::Ghosts))
            continue;
        forEachIndex(cluster.triangleCount,
                     [&](uint32_t k) { visit(cluster.firstTriangle + k, cluster.part); });
    }
}

}  // namespace shadelab
