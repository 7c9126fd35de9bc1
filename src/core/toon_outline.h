#pragma once

#include <cmath>

#include "core/view.h"

namespace shadelab {

/// The toon outline's measures, in pixels of one picture.
struct ToonOutline {
    ToonOutline(const Settings& settings, const View& view) {
        const float k = settings.flag("toon.scale") ? view.widthScale() : 1.0f;
        radius = std::max(1.5f, k * settings.number("toon.width") / 2);
        fadeWidth = k * settings.number("toon.blend");
    }

    float radius;  ///< R: pixels nearer than this to an edge pixel are black.
    float fadeWidth;

    /// Edge pixels farther than this in x or y have no effect, even once antialiasing has moved them.
    int reach() const { return int(std::lround(radius + std::max(fadeWidth, 0.5f))); }
};

}  // namespace shadelab
