#pragma once

// Edges that the mesh doesn't pair may still meet: at a T-junction, across a crack, or where many faces do.

#include <functional>
#include <span>

#include "core/geometry.h"

namespace shadelab {

struct LooseEdge {
    vec3 from, to;
    vec3 wing;  ///< As in FeatureEdge.
    uint32_t triangle;
};

/// A stretch along which the same loose edges run.
struct Seam {
    vec3 from, to;
    std::span<const vec3> wings;  ///< Faces that lie on each other have one between them.
    std::span<const uint32_t> triangles;
};

/// Calls `visit` once for each stretch. Edges within `crack` of each other run together.
void sewSeams(std::span<const LooseEdge> edges, float crack, const std::function<void(const Seam&)>& visit);

}  // namespace shadelab
