#include "core/fish/steer.h"

#include <cmath>

#include "core/fish/cylinder.h"
#include "core/fish/profile.h"
#include "core/fish/swim.h"
#include "core/view.h"

namespace shadelab {
namespace {

constexpr float farthestPlace = 4;  // The range of fish.x and fish.z.
constexpr float nearestDepth = 1;   // Any nearer the eye, and perspective distorts the fish grossly.
constexpr float pictureMargin = 0.01f;

/// Points, about the fish's centre, whose convex hull holds it throughout a beat.
std::vector<vec3> outlineFish(const Settings& settings) {
    const FishProfile profile = *parseProfile(settings.text("fish.profile"));
    const float amplitude = findAmplitude(settings.number("fish.speed"));
    std::vector<vec3> points;
    for (size_t row = 0; row < profile.size(); ++row) {
        const float along = float(row) / float(profile.size() - 1);
        const float back = std::max(1.5f * along - 0.5f, 0.0f);
        const vec3 corner((0.5f - along) * cylinderLength, profile[row].x,
                          profile[row].y + amplitude * back * back);
        for (const float y : {-1.0f, 1.0f})
            for (const float z : {-1.0f, 1.0f}) points.push_back(fishScale * corner * vec3(1, y, z));
    }
    return points;
}

struct Footprint {
    vec2 low{INFINITY};  ///< As fractions of the picture.
    vec2 high{-INFINITY};
    float depth = INFINITY;  ///< Of the nearest point.

    /// How far they pass the picture's sides.
    float overflow() const { return glm::length(glm::max(vec4(-low, high - 1.0f) + pictureMargin, 0.0f)); }
};

Footprint findFootprint(const View& view, const std::vector<vec3>& points, vec2 place) {
    Footprint bounds;
    for (const vec3 point : points) {
        vec3 viewPoint = view.viewFromWorld * vec4(point + vec3(place.x, 0, place.y), 1);
        if (view.isPerspective) {
            bounds.depth = std::min(bounds.depth, -viewPoint.z);
            viewPoint.z = std::min(viewPoint.z, -0.01f);
        }
        const vec2 fraction = view.project(viewPoint) / vec2(view.size);
        bounds.low = glm::min(bounds.low, fraction);
        bounds.high = glm::max(bounds.high, fraction);
    }
    return bounds;
}

/// Up the picture is away from the eye over the floor, or toward it when seen from below.
vec2 findFloorStep(const Settings& settings, vec2 step) {
    const vec3 roll = directionFromDegrees(settings.exact("camera.roll"), 0);
    const vec2 level(step.x * roll.z - step.y * roll.x, step.x * roll.x + step.y * roll.z);
    const vec3 toEye = directionFromDegrees(settings.exact("camera.yaw"), 0);
    const float away = settings.exact("camera.pitch") < 0 ? -level.y : level.y;
    return level.x * vec2(toEye.z, -toEye.x) - away * vec2(toEye.x, toEye.z);
}

}  // namespace

void steerFish(Settings& settings, ivec2 size, vec2 step) {
    const View view(settings, size);
    const vec2 start(settings.number("fish.x"), settings.number("fish.z"));
    const vec2 floorStep = findFloorStep(settings, step);

    std::vector<vec3> points = outlineFish(settings);
    Footprint before = findFootprint(view, points, start);
    // In a close-up that can't hold the whole fish, its centre stays in the picture.
    if (glm::any(glm::greaterThan(before.high - before.low, vec2(1)))) {
        points = {vec3(0)};
        before = findFootprint(view, points, start);
    }
    // A fish that a zoom or a link has left partly outside can come back, but go no further out.
    const auto isAllowed = [&](float share) {
        const vec2 place = start + share * floorStep;
        const Footprint after = findFootprint(view, points, place);
        return after.overflow() <= before.overflow() && after.depth >= std::min(nearestDepth, before.depth) &&
               std::max(std::abs(place.x), std::abs(place.y)) <= farthestPlace + 1e-5f;
    };

    float share = 1;
    if (!isAllowed(share)) {
        share = 0;
        for (int halvings = 1; halvings <= 8; ++halvings) {
            const float longer = share + std::ldexp(1.0f, -halvings);
            if (isAllowed(longer)) share = longer;
        }
    }
    if (share == 0) return;
    // Rounded, to keep links short.
    const dvec2 place = glm::round(dvec2(start + share * floorStep) * 1e4) / 1e4 + 0.0;
    settings.adjust("fish.x", place.x);
    settings.adjust("fish.z", place.y);
}

}  // namespace shadelab
