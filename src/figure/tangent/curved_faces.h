#pragma once

#include "figure/tangent/facets.h"
#include "figure/tangent/revolution.h"

namespace shadelab::tangent {

/// Facets whose points all lie on one cylinder, cone, sphere or torus.
struct CurvedFace {
    Revolution surface;
    std::vector<uint32_t> facets;
    double error = 0;    ///< Of its farthest point.
    double sagitta = 0;  ///< How far the middles of its facets lie from the surface, at most.
    /// All its points lie on two circles. Any turned shape is made of such bands, so this may be no face.
    bool isBand = false;
    float length = 0;  ///< Of a cylinder or cone, along its straight lines.

    /// Whether one of those lines crosses the edge that runs from `start` by `step`.
    bool isStraightAcross(dvec3 start, dvec3 step) const;
};

struct CurvedFaces {
    std::vector<CurvedFace> all;
    std::vector<uint32_t> ofFacet;  ///< `none` for a facet that lies in no curved face.
};

CurvedFaces findCurvedFaces(const Facets& facets);

/// Whether the facet beyond `bend`, an edge of the face, clearly lies on another surface.
bool leavesSurface(const Facets& facets, const CurvedFace& face, uint32_t bend);

}  // namespace shadelab::tangent
