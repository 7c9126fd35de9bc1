#pragma once

#include <vector>

#include "core/geometry.h"

namespace shadelab {

struct Mesh;
struct Topology;

/// An edge across which normals are not shared.
struct SharpEdge {
    enum class Kind : uint32_t {
        Crease,
        Boundary,
        Facet,     ///< Too coarse to pass for smooth, but no crease: drawn only as a silhouette.
        Junction,  ///< Three or more faces. Each is listed, one after another.
    };

    uint32_t corner = 0;    ///< A half-edge, numbered as in Topology.
    uint32_t opposite = 0;  ///< The other face's half. For a junction, the number of faces.
    Kind kind = Kind::Crease;
};

/// A few consecutive triangles of one cluster. Lines are thin, so they gain from finer culling than drawing.
struct Meshlet {
    static constexpr uint32_t mostTriangles = 32;

    uint32_t firstTriangle = 0;
    uint32_t triangleCount = 0;
    vec3 center{0};  ///< Of a bounding sphere.
    float radius = 0;
    vec3 coneAxis{0, 0, 1};
    float coneSine = 2;  ///< Of the widest angle from the axis to a fan's normal; above 1 past 90°.
};

/// What line drawing needs to know about a mesh that doesn't depend on the camera.
///
/// A fan is the corners around one welded point that no sharp edge parts. They share a normal.
struct Edges {
    /// A mesh with more sharp edges than this keeps the first of them, which bounds a frame's memory.
    static constexpr size_t mostSharpEdges = 2'000'000;

    std::vector<uint32_t> fans;  ///< One a corner.

    // One entry a fan.
    std::vector<vec4> tangentPlanes;  ///< (n, −n·p), so that a dot product with the eye gives n·v.
    std::vector<float> roughness;     ///< How far off that plane the neighbouring points lie, at most.
    std::vector<uint8_t> isOnRim;     ///< It touches a sharp edge.

    std::vector<Meshlet> meshlets;  ///< They cover the triangles in order.
    std::vector<SharpEdge> sharp;

    /// Calls `visit` on each member, all of them vectors of plain data (see core/parcel.h).
    void visitArrays(auto&& visit) {
        visit(fans);
        visit(tangentPlanes);
        visit(roughness);
        visit(isOnRim);
        visit(meshlets);
        visit(sharp);
    }
};

/// Reads the mesh's positions, indices and clusters. `topology` has its triangles in the same order.
Edges findEdges(const Mesh& mesh, const Topology& topology);

}  // namespace shadelab
