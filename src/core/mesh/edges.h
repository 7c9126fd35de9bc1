#pragma once

#include <vector>

#include "core/geometry.h"

namespace shadelab {

struct Mesh;
struct Topology;

/// What the GPU needs to find a mesh's lines from any view. Corners, fans and sharp edges go into textures as
/// they are, for shaders/lines/edges.glsl.
///
/// A direction is two 15-bit fractions of the octahedral map (Meyer et al. 2010, "On Floating-Point Normal
/// Vectors"), above two bits for a flag.
struct Edges {
    /// The corners around one welded point that no sharp edge parts. They share a normal.
    struct Fan {
        vec3 position{0};
        uint32_t normal = 0;  ///< Its flag is 1 if it touches a sharp edge.
    };

    /// An edge across which normals are not shared.
    struct Sharp {
        enum Kind : uint8_t {
            Crease,
            Boundary,
            Facet,  ///< Too coarse to pass for smooth, but no crease: drawn only as a silhouette.
        };

        uint32_t from = 0, to = 0;  ///< Fans.
        uint32_t normal = 0;        ///< Of one face. Its flag is the kind.
        uint32_t otherNormal = 0;
    };

    /// A few consecutive triangles of one cluster. Lines are thin, so they gain from finer culling.
    struct Meshlet {
        static constexpr uint32_t mostTriangles = 32;

        uint32_t firstTriangle = 0;
        uint32_t triangleCount = 0;
        uint32_t firstSharp = 0;
        uint32_t sharpCount = 0;
        uint32_t part = 0;
        vec3 center{0};  ///< Of a bounding sphere.
        float radius = 0;
        vec3 coneAxis{0, 0, 1};
        /// Of the widest angle from the axis to a fan's normal; above 1 past 90°. Below 0 if every triangle
        /// is flat, so that no silhouette crosses any.
        float coneSine = 2;
    };

    // Flags for the edge from a corner to the next.
    static constexpr uint32_t diagonal = 1u << 31;  ///< It only cuts a polygon up.
    static constexpr uint32_t crease = 1u << 30;

    uint32_t fanAt(uint32_t corner) const { return fanOfCorner[corner] & (crease - 1); }
    bool isCrease(uint32_t corner) const { return (fanOfCorner[corner] & crease) != 0; }

    std::vector<uint32_t> fanOfCorner;  ///< With those flags.
    std::vector<uint32_t> opposites;    ///< As in Topology. Only the exact lines use them.
    std::vector<Fan> fans;
    std::vector<Sharp> sharp;       ///< In the order of their triangles.
    std::vector<Meshlet> meshlets;  ///< They cover the triangles in order.

    /// Calls `visit` on each member, all of them vectors of plain data (see core/parcel.h).
    void visitArrays(auto&& visit) {
        visit(fanOfCorner);
        visit(opposites);
        visit(fans);
        visit(sharp);
        visit(meshlets);
    }
};

/// Reads the mesh's positions, indices, diagonals and clusters. `topology` has its triangles in the same
/// order.
Edges findEdges(const Mesh& mesh, const Topology& topology);

/// `findEdges` for a simplified mesh, whose faces are too crumpled to judge by. Silhouettes follow its vertex
/// normals, and the only other lines are the edges marked in `topology.creases`, boundaries included.
Edges sketchEdges(const Mesh& mesh, const Topology& topology);

}  // namespace shadelab
