#include "core/view.h"

#include <gtest/gtest.h>

#include <cmath>

namespace shadelab {
namespace {

constexpr float tolerance = 1e-3f;  // Of a pixel: a few float roundings at 1000.

Settings faceOn() {
    Settings settings;
    settings.adjust("camera.yaw", 0);
    settings.adjust("camera.pitch", 0);
    return settings;
}

vec2 pixelOf(const Settings& settings, vec3 world) {
    const View view(settings, {1000, 800});
    return view.project(view.viewFromWorld * vec4(world, 1));
}

TEST(View, TheUnitSphereSpansNineTenthsOfTheShorterSide) {
    Settings settings = faceOn();
    // The tangent from an eye at distance 4 touches the sphere where z = 1/4.
    EXPECT_NEAR(pixelOf(settings, {0, std::sqrt(15.0f) / 4, 0.25f}).y, 760, tolerance);
    ASSERT_TRUE(settings.set("camera.projection", "orthographic"));
    EXPECT_NEAR(pixelOf(settings, {0, 1, 0}).y, 760, tolerance);
}

TEST(View, FromAboveXIsToTheRightAndZIsDown) {
    Settings settings = faceOn();
    settings.adjust("camera.pitch", 90);
    EXPECT_GT(pixelOf(settings, {1, 0, 0}).x, 800);
    EXPECT_LT(pixelOf(settings, {0, 0, 1}).y, 100);
}

TEST(View, PositiveRollTurnsThePictureClockwise) {
    Settings settings = faceOn();
    settings.adjust("camera.roll", 90);
    EXPECT_GT(pixelOf(settings, {0, 1, 0}).x, 800);
}

TEST(View, PanShiftsNearAndFarPointsAlike) {
    Settings settings = faceOn();
    const float oneUnitRight = pixelOf(settings, {1, 0, 0}).x;
    settings.adjust("camera.panX", 1);
    EXPECT_NEAR(pixelOf(settings, {0, 0, 1}).x, oneUnitRight, tolerance);
    EXPECT_NEAR(pixelOf(settings, {0, 0, -1}).x, oneUnitRight, tolerance);
}

TEST(View, ATileProjectsItsOwnCornersToTheViewports) {
    const View view(Settings(), {1000, 800});
    const Ray ray = view.rayThrough({300, 700});
    const vec4 clip =
        view.clipFromView({{300, 100}, {450, 700}}) * vec4(ray.origin + 4.0f * ray.direction, 1);
    EXPECT_NEAR(clip.x / clip.w, -1, 1e-5);
    EXPECT_NEAR(clip.y / clip.w, 1, 1e-5);
}

}  // namespace
}  // namespace shadelab
