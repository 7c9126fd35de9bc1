#include "core/probe/light_handle.h"

#include <cmath>

#include "core/view.h"

namespace shadelab {

vec3 findLightDirection(const Settings& settings, const mat3& viewFromLight) {
    return viewFromLight *
           directionFromDegrees(settings.exact("light.azimuth"), settings.exact("light.elevation"));
}

void aimLight(Settings& settings, const mat3& viewFromLight, vec3 viewDirection) {
    const dvec3 direction = viewDirection * viewFromLight;
    const auto toWholeDegrees = [](double y, double x) {
        return int(std::round(glm::degrees(std::atan2(y, x))));
    };
    settings.adjust("light.azimuth", toWholeDegrees(direction.x, direction.z));
    settings.adjust("light.elevation",
                    toWholeDegrees(direction.y, glm::length(dvec2(direction.x, direction.z))));
}

}  // namespace shadelab
