#pragma once

#include "core/view.h"

namespace shadelab {

struct TriangleRun {
    uint32_t first, count, material;
};

/// The triangles that may show in `region` of the picture, in as few runs as their order allows.
std::vector<TriangleRun> findVisibleRuns(const Mesh& mesh, const View& view, const mat4& viewFromModel,
                                         const Rect& region, bool skipBackFaces);

/// A rectangle that holds the whole mesh, found quickly from its clusters. It may reach past the picture.
Rect boundMesh(const Mesh& mesh, const View& view, const mat4& viewFromModel);

}  // namespace shadelab
