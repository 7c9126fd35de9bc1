#pragma once

#include "core/toon_outline.h"
#include "modes/model_mode.h"

namespace shadelab {

/// One pixel, as shaders/toon/toon_probe.frag reports it.
struct ToonTexel {
    vec3 normal;
    float depth;
    vec3 light;
    float laplacian;
    vec3 view;
    float edgeDistance;
    vec3 color;
    float fade;
};

/// c·max(n·l, 0), the plain view.
Explanation explainPlainToon(const Settings& settings, const Surface& s);

/// The lit colour, before the outline.
Explanation explainToonBands(const Settings& settings, const Surface& s);

/// All three passes. `reach` is how far the nearest edge was looked for, in pixels.
Explanation explainToonTexel(const Frame& frame, vec3 position, const ToonTexel& texel, int reach);

}  // namespace shadelab
