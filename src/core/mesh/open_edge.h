#pragma once

#include "core/mesh/welded_mesh.h"

namespace shadelab::meshing {

/// In radii of the model: a fifth of a pixel in a picture 800 pixels high.
inline constexpr float widestCrack = 5e-4f;
/// Beyond it the model is loose triangles, not a cracked surface.
inline constexpr size_t mostOpenEdges = 500'000;

/// A half-edge with no opposite, and the third corner of its face.
struct OpenEdge {
    vec3 start, end, apex;

    OpenEdge(const WeldedMesh& welded, uint32_t corner)
        : start(welded.positionAt(corner)),
          end(welded.positionAt(nextCorner(corner))),
          apex(welded.positionAt(previousCorner(corner))) {}

    float length() const { return glm::distance(start, end); }
    vec3 areaVector() const { return glm::cross(end - start, apex - start); }

    /// Whether closing a gap so wide would leave the face much as it is.
    bool dwarfs(float gap) const {
        return length() > 4 * gap && glm::length(areaVector()) >= 2 * gap * length();
    }

    /// Whether its face lies on that of an edge alongside, to within 18°, instead of carrying on from it.
    bool isLayerOf(const OpenEdge& other) const {
        constexpr float stackedCosine = 0.95f;
        const vec3 a = areaVector(), b = other.areaVector();
        const float way = glm::dot(end - start, other.end - other.start) < 0 ? -1 : 1;
        return way * glm::dot(a, b) > stackedCosine * glm::length(a) * glm::length(b);
    }
};

}  // namespace shadelab::meshing
