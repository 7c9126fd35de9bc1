#pragma once

#include <vector>

#include "core/geometry.h"

namespace shadelab {

inline constexpr float cylinderLength = 10;  ///< In radii, along x and centred on the origin.
inline constexpr float fishScale = 0.2f;     ///< Scene units per cylinder radius.

struct CylinderVertex {
    /// Never at z = 0: each flank has its own vertices along the back and belly, a hair to its side.
    vec3 position;
    /// u runs from the tail (0) to the snout (1); v from the back (0) to the belly (1), on each flank.
    vec2 uv;
    /// Zero in the solid. In the wireframe, the wire's direction in uv; opposite on its two edges.
    vec2 wire;
};

/// Triangles, counter-clockwise from outside in the solid.
struct Cylinder {
    std::vector<CylinderVertex> vertices;
    std::vector<uint16_t> indices;
};

Cylinder makeSolidCylinder();

/// Each wire is a ribbon of no width, which the vertex shader widens: GL's lines are always one pixel wide.
Cylinder makeWireCylinder();

/// A point of the fish's skin, which stays the same however the fish bends.
struct SkinPoint {
    vec2 uv;
    bool isFarFlank;  ///< On the −z side.
};

struct IndexRange {
    size_t first;
    size_t count;
};

/// The solid cylinder's indices for the few rings of triangles about `point`, on its flank.
IndexRange findBand(SkinPoint point);

}  // namespace shadelab
