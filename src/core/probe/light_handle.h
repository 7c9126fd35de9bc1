#pragma once

#include "core/settings.h"

namespace shadelab {

// `viewFromLight` turns the axes in which azimuth and elevation are taken into view space.

/// The unit vector from the origin toward the light, in view space.
vec3 findLightDirection(const Settings& settings, const mat3& viewFromLight);

/// Sets azimuth and elevation, in whole degrees, to put the light along a view-space direction.
void aimLight(Settings& settings, const mat3& viewFromLight, vec3 viewDirection);

}  // namespace shadelab
