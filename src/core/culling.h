#pragma once

#include "core/parts/arrangement.h"

namespace shadelab {

/// Triangles of one material that are all placed as `part` is. If that is cut, they are all its own.
struct TriangleRun {
    uint32_t first, count, material, part;
    bool isWall;  ///< As in Cluster.
};

/// Whether only the front of a part's faces can be seen.
inline bool canSkipBackFaces(const Model& model, const Placement& placement) {
    return model.facts.isClosed && placement.isWithBody && !placement.isCut;
}

enum class Layer : uint8_t { Opaque, Ghosts };

/// The triangles of the model's full or draft `mesh` that may show in `region` of the picture, in as few runs
/// as their order allows.
std::vector<TriangleRun> findVisibleRuns(const Model& model, const Mesh& mesh, const Arrangement& arrangement,
                                         const View& view, const Rect& region, Layer layer = Layer::Opaque);

/// All the opaque triangles, wherever they are seen from.
std::vector<TriangleRun> listOpaqueRuns(const Mesh& mesh, const Arrangement& arrangement);

/// Holds a part's box. It may reach past the picture.
Rect boundPart(const Bounds& bounds, const mat4& viewFromPart, const View& view);

/// A rectangle that holds all that is shown, found quickly from its clusters. It may reach past the picture.
Rect boundMesh(const Mesh& mesh, const Arrangement& arrangement, const View& view);

}  // namespace shadelab
