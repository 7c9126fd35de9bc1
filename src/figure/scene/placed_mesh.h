#pragma once

#include "core/parts/arrangement.h"
#include "figure/bvh.h"

namespace shadelab {

/// Where the section's plane crosses a triangle, before any move. The solid is to its left, seen from the
/// side that is cut away.
struct CutEdge {
    vec3 from, to;
    uint32_t triangle, part;
};

/// The border of one body's cap.
struct Cap {
    uint32_t body = 0;
    std::vector<CutEdge> edges;
};

/// The opaque surface as it is shown, in model space: moved, cut and capped.
class PlacedMesh {
public:
    /// The model must outlive this.
    PlacedMesh(const Model& model, const Arrangement& arrangement);
    PlacedMesh(const PlacedMesh&) = delete;
    PlacedMesh& operator=(const PlacedMesh&) = delete;

    std::span<const vec3> positions() const { return positions_; }
    uint32_t triangleCount() const { return uint32_t(indices_.size() / 3); }
    const uint32_t* verticesOf(uint32_t triangle) const { return &indices_[3 * size_t(triangle)]; }
    std::array<vec3, 3> cornersOf(uint32_t triangle) const {
        const uint32_t* vertices = verticesOf(triangle);
        return {positions_[vertices[0]], positions_[vertices[1]], positions_[vertices[2]]};
    }
    /// Unit length, or zero.
    vec3 normalOf(uint32_t triangle) const;
    const Bvh& tree() const { return tree_; }

    /// From the smallest body up, which is the order in which they win where they overlap.
    std::span<const Cap> caps() const { return caps_; }
    bool isOnCap(uint32_t triangle) const { return triangle >= firstOfCaps_; }
    /// The mesh's own triangle that it is a piece of or, on a cap, its place among `caps`.
    uint32_t sourceOf(uint32_t triangle) const { return sources_.empty() ? triangle : sources_[triangle]; }
    uint32_t partOf(uint32_t triangle) const {
        return isOnCap(triangle) ? caps_[sourceOf(triangle)].body : mesh_.clusterOf(sourceOf(triangle)).part;
    }

private:
    void placeParts(const Model& model, const Arrangement& arrangement);
    void addPolygon(std::span<const vec3> corners, vec3 move, uint32_t source);

    const Mesh& mesh_;
    std::span<const vec3> positions_;
    std::span<const uint32_t> indices_;
    std::vector<vec3> ownPositions_;
    std::vector<uint32_t> ownIndices_, sources_;
    uint32_t firstOfCaps_ = 0xffffffff;
    std::vector<Cap> caps_;
    Bvh tree_;
};

/// Nothing unless the plane parts the triangle's corners.
std::optional<CutEdge> cutTriangle(const Mesh& mesh, uint32_t triangle, uint32_t part,
                                   const SectionPlane& plane);

}  // namespace shadelab
