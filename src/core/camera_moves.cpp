#include "core/camera_moves.h"

#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

namespace shadelab {
namespace {

double roundTo(double value, double stepsPerUnit) {
    return std::round(value * stepsPerUnit) / stepsPerUnit;
}

void setAngle(Settings& settings, Key key, double degrees) {
    settings.adjust(key, roundTo(std::remainder(degrees, 360.0), 100));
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

}  // namespace

void setZoom(Settings& settings, double zoom) {
    settings.adjust("camera.zoom", roundTo(zoom, 1e4));
}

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
    const double before = settings.exact("camera.zoom");
    setZoom(settings, before * factor);
    const vec2 offset = (pixel - vec2(view.size) / 2.0f) / view.pixelsPerUnit;
    movePan(settings, offset * float(before / settings.exact("camera.zoom") - 1));
}

void spinCamera(Settings& settings, double seconds) {
    constexpr double degreesPerSecond = 30;
    setAngle(settings, "camera.yaw", settings.exact("camera.yaw") + degreesPerSecond * seconds);
}

}  // namespace shadelab
