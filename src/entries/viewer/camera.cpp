// Gestures. Each takes the picture's size, and pixels counted from its lower left corner.

#include "core/camera_moves.h"
#include "state.h"

namespace shadelab::bridge {
namespace {

Settings& settings() {
    return viewer().scene.settings;
}

}  // namespace

EXPORT void turnBy(int width, int height, float x, float y) {
    turnCamera(settings(), View(settings(), {width, height}), {x, y});
}

EXPORT void panBy(int width, int height, float x, float y) {
    panCamera(settings(), View(settings(), {width, height}), {x, y});
}

EXPORT void zoomAt(int width, int height, float x, float y, double factor) {
    zoomCamera(settings(), View(settings(), {width, height}), {x, y}, factor);
}

EXPORT void fitModel(int width, int height) {
    fitCamera(settings(), View(settings(), {width, height}), viewer().scene.model);
}

}  // namespace shadelab::bridge
