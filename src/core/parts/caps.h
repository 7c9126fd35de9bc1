#pragma once

// What the GPU's caps, the probe's and the exact ones agree on. A point of the plane is in a body's cap if
// the body's surface winds round it, so solids that overlap are one, and a cavity is left open.

#include "core/parts/arrangement.h"

namespace shadelab {

inline bool hasCap(const Model& model, const Arrangement& arrangement, uint32_t part) {
    const Placement& placement = arrangement.parts[part];
    return placement.isCut && placement.isOpaque() && placement.isWithBody && model.parts[part].isClosed &&
           model.full.parts[part].clusterCount > 0;
}

/// Where caps overlap, as a screw's does its nut's, the smaller body's shows. Bodies sort by this.
inline uint64_t rankCap(const Model& model, uint32_t body) {
    return uint64_t(model.parts[body].bounds.diagonal() * 1e6f) << 32 | body;
}

/// Takes the square from (0, 0) to (1, 1) to one in the plane that holds every cap, and +z to their normal.
mat4 placeCapSquare(const SectionPlane& plane, const ModelFacts& facts);

/// The cluster whose material a part's cap is of.
const Cluster& chooseCapCluster(const Mesh& mesh, uint32_t part);

/// A cap's whole base colour.
vec3 chooseCapColor(const Model& model, const Settings& settings, const Arrangement& arrangement,
                    uint32_t part);

}  // namespace shadelab
