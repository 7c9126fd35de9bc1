#pragma once

// Every threshold of the exact lines. docs/lines.md says which models they were judged on.

#include "core/geometry.h"

namespace shadelab {

/// Lengths in the model, in its radii.
struct ModelTolerances {
    /// `scale` is the length in the world of one radius: above 1, `model.frame` shows a small piece.
    explicit ModelTolerances(float scale = 1)
        : rounding(std::max(3e-5f / std::max(scale, 1.0f), 3e-7f)),
          step(0.02f / scale),
          contact(0.004f / scale) {}

    /// What six digits can do to a vertex of a part that lies a few of its sizes from the file's origin. A
    /// line this near a face lies on it.
    float rounding;
    float step;     ///< A jump in depth of this size always shows.
    float contact;  ///< Solids this near touch: a pin and its hole differ by the sag of their facets.

    /// Open edges this near are one, and a triangle this thin may face anywhere. Three vertices can each be
    /// off.
    float crack() const { return 3 * rounding; }
};

/// Lengths in the picture, in its pixels.
struct PictureTolerances {
    /// `grain` is a pixel of a picture whose shorter side is 800.
    PictureTolerances(float grain, float roundingInPixels)
        : grain(grain), coincident(std::max(0.15f, roundingInPixels / 10)) {}

    float grain;       ///< A contour of a faceted surface may zigzag by this, and is smoothed by half of it.
    float coincident;  ///< Lines nearer than this are one.

    /// A loose contour that is shorter than this, over less than a step, is a bump of a scan.
    float bump() const { return 16 * grain; }
};

/// The sine of the angle within which a face is seen edge-on: what rounding can tilt a wall that is a step
/// high.
inline constexpr float edgeOnSine = 1.5e-3f;
/// Faces within half a degree of each other are one plane.
inline constexpr float flatCosine = 0.99996f;

}  // namespace shadelab
