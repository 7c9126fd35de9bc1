#include "core/camera_moves.h"

#include <gtest/gtest.h>

#include <glm/gtc/matrix_transform.hpp>
#include <random>

namespace shadelab {
namespace {

constexpr ivec2 size(180);  // A pixel of drag is a degree.

TEST(CameraMoves, TheTrackballTurnsAboutTheAxisAcrossTheDrag) {
    Settings settings;
    ASSERT_TRUE(settings.set("camera.drag", "trackball"));
    std::mt19937 random(1);
    std::uniform_real_distribution<float> pixels(-100, 100);
    for (int step = 0; step < 500; ++step) {
        const View before(settings, size);
        // The first drag lands exactly on the pole.
        const vec2 drag = step == 0 ? vec2(0, -75) : vec2(pixels(random), pixels(random));
        turnCamera(settings, before, drag);
        const mat3 expected(glm::rotate(mat4(1), glm::radians(glm::length(drag)), vec3(-drag.y, drag.x, 0)) *
                            before.viewFromWorld);
        const mat3 actual(View(settings, size).viewFromWorld);
        // Three angles, each rounded to 0.01°.
        for (int axis = 0; axis < 3; ++axis) ASSERT_LT(glm::distance(actual[axis], expected[axis]), 3e-4f);
    }
}

TEST(CameraMoves, ARolledTurntableStillFollowsThePointer) {
    Settings settings;
    settings.adjust("camera.roll", 90);
    turnCamera(settings, View(settings, size), {0, -10});  // Down the picture is now to the model's right.
    EXPECT_EQ(settings.exact("camera.yaw"), 15);
    EXPECT_EQ(settings.exact("camera.pitch"), 15);
}

TEST(CameraMoves, SpinIsThirtyDegreesASecond) {
    Settings settings;
    spinCamera(settings, 2);
    EXPECT_EQ(settings.exact("camera.yaw"), 85);
}

TEST(CameraMoves, ZoomStopsAtItsLimitWithoutDrifting) {
    Settings settings;
    settings.adjust("camera.zoom", 100);
    zoomCamera(settings, View(settings, size), {10, 20}, 2);
    EXPECT_EQ(settings.exact("camera.zoom"), 100);
    EXPECT_EQ(settings.exact("camera.panX"), 0);
}

}  // namespace
}  // namespace shadelab
