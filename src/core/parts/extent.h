#pragma once

// How far what is shown reaches. Ghosts and trails count; hidden parts and what is cut away don't.

#include "core/parts/arrangement.h"

namespace shadelab {

/// From the world's origin. The arrangement's own `reach` isn't used.
float measureReach(const Model& model, const Arrangement& arrangement);

/// In the world.
Bounds measureBounds(const Model& model, const Arrangement& arrangement);

/// In a picture's pixels.
struct Extent {
    vec2 low{INFINITY};
    vec2 high{-INFINITY};

    void add(vec2 pixel) {
        low = glm::min(low, pixel);
        high = glm::max(high, pixel);
    }
    bool isEmpty() const { return low.x > high.x; }
};

Extent measureExtent(const Model& model, const Arrangement& arrangement, const View& view);

}  // namespace shadelab
