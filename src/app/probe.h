#pragma once

#include "app/viewer.h"

namespace shadelab {

/// A point of the surface, and the equation of the mode that shows it.
struct Probed {
    Anchor anchor;
    const ModeDescription* mode;
    Explanation explanation;
    vec2 place;  ///< In fractions of the picture, from its top left.
};

/// The surface at `place` in a picture of `size`. Neither function disturbs the picture or an export.
std::optional<Probed> probePicture(Viewer& viewer, ivec2 size, vec2 place);

/// A point found earlier, under the present settings. Nothing if it is no longer in the scene.
/// With `isOtherSide` it is read by the mode across the divider.
std::optional<Probed> probeAgain(Viewer& viewer, ivec2 size, const Anchor& anchor, bool isOtherSide);

}  // namespace shadelab
