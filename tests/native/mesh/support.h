#pragma once

#include <gtest/gtest.h>

#include <functional>

#include "core/mesh/prepare.h"
#include "core/mesh/shapes.h"

namespace shadelab::test {

/// A built-in shape's positions and triangles alone.
SourceMesh makeBareShape(std::string_view name);

SourceMesh readBunny();

/// The unit square's `cells` quads, bent by `place`. Unbent, they face +Z.
SourceMesh makeSheet(ivec2 cells, const std::function<vec3(vec2)>& place);

/// Cuts each triangle in four at the middles of its edges.
SourceMesh subdivide(const SourceMesh& mesh);

void append(SourceMesh& mesh, const SourceMesh& other, float scale = 1, vec3 offset = vec3(0));

/// The cross product of two edges: along the front's normal.
vec3 findAreaVector(const Mesh& mesh, size_t triangle);

/// The smallest cosine between a corner's normal and that of its face.
float findWorstAgreement(const Mesh& mesh);

/// Positive when the faces are wound outward.
double findVolume(const Mesh& mesh);

}  // namespace shadelab::test
