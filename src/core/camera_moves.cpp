#include "core/camera_moves.h"

#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

#include "core/toon_outline.h"

namespace shadelab {
namespace {

double roundTo(double value, double stepsPerUnit) {
    return std::round(value * stepsPerUnit) / stepsPerUnit;
}

void setAngle(Settings& settings, Key key, double degrees) {
    settings.adjust(key, roundTo(std::remainder(degrees, 360.0), 100));
}

void setZoom(Settings& settings, double zoom) {
    settings.adjust("camera.zoom", roundTo(zoom, 1e4));
}

void movePan(Settings& settings, vec2 units) {
    settings.adjust("camera.panX", roundTo(settings.exact("camera.panX") + units.x, 1e5));
    settings.adjust("camera.panY", roundTo(settings.exact("camera.panY") + units.y, 1e5));
}

/// The inverse of View's Rz(−roll)·Rx(pitch)·Ry(−yaw).
void setOrientation(Settings& settings, const dmat4& viewFromWorld) {
    const dvec3 worldEye(viewFromWorld[0].z, viewFromWorld[1].z, viewFromWorld[2].z);
    const dvec3 viewUp = viewFromWorld[1];
    const double level = glm::length(dvec2(viewUp));
    // At a pole yaw and roll turn about the same axis, and yaw takes it all.
    const bool isAtPole = level < 1e-5;
    const double yaw =
        isAtPole ? std::atan2(-viewFromWorld[2].x, viewFromWorld[0].x) : std::atan2(worldEye.x, worldEye.z);
    setAngle(settings, "camera.yaw", glm::degrees(yaw));
    setAngle(settings, "camera.pitch", glm::degrees(std::atan2(worldEye.y, level)));
    setAngle(settings, "camera.roll", isAtPole ? 0 : glm::degrees(std::atan2(viewUp.x, viewUp.y)));
}

struct Extent {
    vec2 low{INFINITY};
    vec2 high{-INFINITY};
};

Extent projectModel(const Settings& settings, const View& view, const Model& model) {
    const mat4 viewFromModel = view.viewFromWorld * worldFromModel(settings, model.facts);
    Extent extent;
    for (const vec3& position : model.full.positions) {
        const vec2 pixel = view.project(viewFromModel * vec4(position, 1));
        extent = {glm::min(extent.low, pixel), glm::max(extent.high, pixel)};
    }
    return extent;
}

}  // namespace

void turnCamera(Settings& settings, const View& view, vec2 drag) {
    if (drag == vec2(0)) return;
    const dvec2 degrees = dvec2(drag) * (180.0 / std::min(view.size.x, view.size.y));
    if (settings.is("camera.drag", "trackball")) {
        const dmat4 turn =
            glm::rotate(dmat4(1), glm::radians(glm::length(degrees)), dvec3(-degrees.y, degrees.x, 0));
        return setOrientation(settings, turn * dmat4(view.viewFromWorld));
    }
    // The turntable's axes are rolled along with the picture.
    const double roll = glm::radians(settings.exact("camera.roll"));
    const dvec2 upright(degrees.x * std::cos(roll) - degrees.y * std::sin(roll),
                        degrees.x * std::sin(roll) + degrees.y * std::cos(roll));
    setAngle(settings, "camera.yaw", settings.exact("camera.yaw") - upright.x);
    settings.adjust("camera.pitch", roundTo(settings.exact("camera.pitch") - upright.y, 100));
}

void panCamera(Settings& settings, const View& view, vec2 drag) {
    movePan(settings, drag / view.pixelsPerUnit);
}

void zoomCamera(Settings& settings, const View& view, vec2 pixel, double factor) {
    setZoom(settings, settings.exact("camera.zoom") * factor);
    const vec2 offset = pixel - vec2(view.size) / 2.0f;
    movePan(settings, offset / View(settings, view.size).pixelsPerUnit - offset / view.pixelsPerUnit);
}

void spinCamera(Settings& settings, double seconds) {
    constexpr double degreesPerSecond = 30;
    setAngle(settings, "camera.yaw", settings.exact("camera.yaw") + degreesPerSecond * seconds);
}

void fitCamera(Settings& settings, const View& view, const Model& model) {
    for (const Key key : {Key("camera.zoom"), Key("camera.panX"), Key("camera.panY")}) settings.reset(key);
    if (model.full.positions.empty()) return;
    const View plain(settings, view.size);
    const Extent extent = projectModel(settings, plain, model);
    const vec2 room = 0.9f * vec2(view.size) / glm::max(extent.high - extent.low, 1.0f);
    panCamera(settings, plain, plain.center - (extent.low + extent.high) / 2.0f);
    setZoom(settings, std::min(room.x, room.y));
}

Rect measureDrawing(const Settings& settings, const View& view, const Model& model) {
    const auto shows = [&](std::string_view mode) {
        return settings.is("mode", mode) || settings.is("compare", mode);
    };
    if (model.full.positions.empty() || (shows("toon") && settings.text("toon.view").starts_with("pass")))
        return view.picture();
    const float stroke = std::max(settings.number("lines.width"), settings.number("lines.creaseWidth"));
    float ink = shows("lines") || shows("gooch") ? stroke * view.widthScale() / 2 : 0;
    if (shows("toon")) ink = std::max(ink, ToonOutline(settings, view).radius);
    const Extent extent = projectModel(settings, view, model);
    const Rect drawn =
        Rect{ivec2(glm::floor(extent.low - ink)), ivec2(glm::ceil(extent.high + ink))}.grown(1);
    return drawn.within(view.picture()).isEmpty() ? view.picture() : drawn.within(view.picture());
}

}  // namespace shadelab
