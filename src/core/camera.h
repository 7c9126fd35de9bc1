#pragma once

#include "core/geometry.h"

namespace shadelab {

class Settings;

/// Where a scene is seen from, whatever the picture's size. The members follow the camera.* settings.
struct Camera {
    double yaw = 0, pitch = 0, roll = 0;  ///< Degrees.
    double zoom = 1;
    dvec2 pan{0};
    bool isPerspective = true;

    // These follow from what is shown: see `Arrangement::aim`.

    float reach = 1;    ///< ρ: nothing is farther from the world's origin. At least 1.
    dvec2 halfSpan{1};  ///< The half width and height that fit nine tenths of the picture at zoom 1.
    bool hasParallelLight = false;  ///< A point light counts as directional, so that it is alike everywhere.

    /// The rotation from the world's axes to the view's.
    dmat4 turn() const;
};

Camera readCamera(const Settings& settings);

}  // namespace shadelab
