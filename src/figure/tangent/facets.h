#pragma once

#include <span>
#include <vector>

#include "core/mesh/topology.h"

namespace shadelab::tangent {

inline constexpr uint32_t none = 0xffffffff;

/// The mesh as the search for faces reads it.
struct Triangles {
    std::span<const vec3> positions;
    std::span<const uint32_t> indices;
    const Topology& topology;

    vec3 positionAt(uint32_t corner) const { return positions[indices[corner]]; }
    vec3 edgeAt(uint32_t corner) const { return positionAt(nextCorner(corner)) - positionAt(corner); }
    /// The normal times twice the area.
    vec3 areaVector(uint32_t triangle) const {
        return glm::cross(edgeAt(3 * triangle), edgeAt(3 * triangle + 1));
    }
    bool isSmooth(uint32_t corner) const {
        return topology.hasOpposite(corner) && !topology.creases[corner] &&
               topology.points[topology.opposites[corner]] != topology.points[corner];
    }
};

/// Joined triangles that lie in one plane: a flat face, or one step of a curved one.
struct Facet {
    vec3 center{0};
    vec3 normal{0};
    vec3 spread[2]{};  ///< Its principal axes, each as long as a rectangle of the same moments is wide.
    float area = 0;
    uint32_t triangleCount = 0;
    uint32_t firstBend = 0;
    uint32_t bendCount = 0;

    /// How far it extends at right angles to an edge of its own.
    float widthAcross(vec3 edge) const;
};

/// The facets of one patch: a piece of surface that no crease or boundary parts.
class Facets {
public:
    explicit Facets(const Triangles& triangles);

    /// Forgets the last patch, and splits the one that holds `triangle`. False if that was done already.
    bool split(uint32_t triangle);

    const Triangles& triangles() const { return triangles_; }
    /// Those that began with the largest triangles come first.
    std::span<const Facet> all() const { return facets_; }
    const Facet& operator[](uint32_t facet) const { return facets_[facet]; }
    /// Its half-edges that border another facet of the patch.
    std::span<const uint32_t> bendsOf(uint32_t facet) const {
        return std::span(bends_).subspan(facets_[facet].firstBend, facets_[facet].bendCount);
    }
    uint32_t beyond(uint32_t bend) const { return facetOf_[triangles_.topology.opposites[bend] / 3]; }
    float size() const { return size_; }  ///< The diagonal of the patch's bounding box.
    /// How far the rounding of coordinates may have moved a point of this patch.
    float noise() const { return noise_; }

private:
    void growFacet(uint32_t seed);
    void measure(Facet& facet) const;

    const Triangles& triangles_;
    std::vector<uint32_t> facetOf_;  ///< One a triangle.
    std::vector<Facet> facets_;
    std::vector<uint32_t> bends_;
    std::vector<uint32_t> members_;  ///< The triangles of the facet that is growing.
    float size_ = 0, noise_ = 0;
};

}  // namespace shadelab::tangent
