#include "core/view.h"

#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

namespace shadelab {
namespace {

constexpr double sphereShare = 0.9;  // Of the shorter side, at zoom 1.
constexpr float eyeDistanceInReaches = 4;

double toRadians(double degrees) {
    return glm::radians(std::fmod(degrees, 360.0));
}

}  // namespace

dmat4 Camera::turn() const {
    dmat4 matrix = glm::rotate(dmat4(1), -toRadians(roll), dvec3(0, 0, 1));
    matrix = glm::rotate(matrix, toRadians(pitch), dvec3(1, 0, 0));
    return glm::rotate(matrix, -toRadians(yaw), dvec3(0, 1, 0));
}

Camera readCamera(const Settings& settings) {
    return {.yaw = settings.exact("camera.yaw"),
            .pitch = settings.exact("camera.pitch"),
            .roll = settings.exact("camera.roll"),
            .zoom = settings.exact("camera.zoom"),
            .pan = {settings.exact("camera.panX"), settings.exact("camera.panY")},
            .isPerspective = settings.is("camera.projection", "perspective")};
}

View::View(const Camera& camera, ivec2 size)
    : size(size),
      isPerspective(camera.isPerspective),
      hasParallelLight(camera.hasParallelLight),
      reach(camera.reach),
      eyeDistance(eyeDistanceInReaches * camera.reach),
      viewFromWorld(camera.turn()) {
    viewFromWorld[3].z = -eyeDistance;

    // In perspective the unit sphere's outline is the cone of its tangents, which is wider than 1 by the
    // time it reaches the origin's depth. An eye that steps back for a longer reach keeps that scale.
    const double radius =
        isPerspective ? eyeDistanceInReaches / std::sqrt(eyeDistanceInReaches * eyeDistanceInReaches - 1.0)
                      : 1.0;
    const double side = std::min(size.x / camera.halfSpan.x, size.y / camera.halfSpan.y);
    const double scale = camera.zoom * sphereShare * side / 2 / radius;
    pixelsPerUnit = float(scale);
    // Any pan is allowed; past this the picture is long empty, and pixels would overflow an int.
    constexpr double farthestShift = 1e8;
    center = dvec2(size) / 2.0 + glm::clamp(camera.pan * scale, -farthestShift, farthestShift);
}

mat4 View::clipFromView(const Rect& tile, DepthRange depth) const {
    const vec2 low = (vec2(tile.low) - center) / pixelsPerUnit;
    const vec2 extent = vec2(tile.size()) / pixelsPerUnit;
    const double shrink = isPerspective ? double(depth.nearest) / eyeDistance : 1.0;
    const dvec2 from = dvec2(low) * shrink;
    const dvec2 to = (dvec2(low) + dvec2(extent)) * shrink;
    return isPerspective ? glm::frustum<double>(from.x, to.x, from.y, to.y, depth.nearest, depth.farthest)
                         : glm::ortho<double>(from.x, to.x, from.y, to.y, depth.nearest, depth.farthest);
}

vec2 View::project(vec3 viewPosition) const {
    const float foreshortening = isPerspective ? eyeDistance / -viewPosition.z : 1.0f;
    return center + vec2(viewPosition) * foreshortening * pixelsPerUnit;
}

Ray View::rayThrough(vec2 pixel) const {
    const vec2 atOriginDepth = (pixel - center) / pixelsPerUnit;
    if (isPerspective) return {vec3(0), glm::normalize(vec3(atOriginDepth, -eyeDistance))};
    return {vec3(atOriginDepth, 0), vec3(0, 0, -1)};
}

vec3 directionFromDegrees(double around, double above) {
    const double a = toRadians(around);
    const double e = toRadians(above);
    return dvec3(std::cos(e) * std::sin(a), std::sin(e), std::cos(e) * std::cos(a));
}

vec4 locateLight(const Settings& settings, const View& view) {
    const vec3 direction =
        directionFromDegrees(settings.exact("light.azimuth"), settings.exact("light.elevation"));
    if (settings.is("light.kind", "directional") || view.hasParallelLight) return {direction, 0};
    // As far from the origin as the eye is.
    return {(direction - vec3(0, 0, 1)) * view.eyeDistance, 1};
}

mat4 worldFromModel(const Settings& settings, const ModelFacts& facts) {
    const bool isZUp = settings.is("model.up", "auto") ? facts.isZUp : settings.is("model.up", "z");
    const mat4 upright = isZUp ? mat4(mat3(vec3(1, 0, 0), vec3(0, 0, -1), vec3(0, 1, 0))) : mat4(1);
    const std::vector<double> frame = parseNumbers(settings.text("model.frame"));
    if (frame.empty()) return upright;
    // Past this a float has too few digits left for the model.
    constexpr double mostRatio = 1e6;
    const double scale = std::clamp(facts.radius / frame[3], 1 / mostRatio, mostRatio);
    const dvec3 shift = (facts.center - dvec3(frame[0], frame[1], frame[2])) / facts.radius;
    return glm::translate(glm::scale(upright, vec3(float(scale))),
                          vec3(glm::clamp(shift, -mostRatio, mostRatio)));
}

}  // namespace shadelab
