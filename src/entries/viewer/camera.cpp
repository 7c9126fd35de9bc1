// Gestures. Each takes the picture's size, and pixels counted from its lower left corner.

#include "core/camera_moves.h"
#include "core/framing.h"
#include "state.h"

namespace shadelab::bridge {
namespace {

Settings& settings() {
    return viewer().scene.settings;
}

View makeView(int width, int height) {
    if (!findMode(settings().text("mode")).usesModel) return {settings(), {width, height}};
    return viewer().arrangement().makeView(settings(), {width, height});
}

}  // namespace

EXPORT void turnBy(int width, int height, float x, float y) {
    turnCamera(settings(), makeView(width, height), {x, y});
}

EXPORT void panBy(int width, int height, float x, float y) {
    panCamera(settings(), makeView(width, height), {x, y});
}

EXPORT void zoomAt(int width, int height, float x, float y, double factor) {
    zoomCamera(settings(), makeView(width, height), {x, y}, factor);
}

EXPORT void fitModel(int width, int height) {
    fitCamera(settings(), {width, height}, viewer().scene.model);
}

}  // namespace shadelab::bridge
