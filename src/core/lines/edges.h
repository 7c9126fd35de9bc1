#pragma once

namespace shadelab {

struct Mesh;

/// What line drawing needs to know about a mesh that doesn't depend on the camera.
struct Edges {
    /// Calls `visit` on each member, all of them vectors of plain data (see core/parcel.h).
    void visitArrays(auto&& /*visit*/) {}
};

}  // namespace shadelab
