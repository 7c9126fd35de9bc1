#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "core/fish/cylinder.h"
#include "core/fish/maps.h"
#include "core/fish/profile.h"
#include "core/fish/steer.h"
#include "core/fish/swim.h"
#include "core/view.h"

namespace shadelab {
namespace {

TEST(FishCylinder, HasRadiusOneAndLengthTenAndFacesOutward) {
    const Cylinder cylinder = makeSolidCylinder();
    double area = 0;
    for (size_t i = 0; i < cylinder.indices.size(); i += 3) {
        const auto corner = [&](size_t k) { return cylinder.vertices.at(cylinder.indices[i + k]).position; };
        const vec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        ASSERT_GT(glm::dot(normal, corner(0) * vec3(0, 1, 1)), 0);
        area += glm::length(normal) / 2;
    }
    EXPECT_NEAR(area, 2 * M_PI * 10, 0.05);  // A polygon is a little shorter than its circle.
    for (const Cylinder& version : {cylinder, makeWireCylinder()}) {
        ASSERT_LT(version.vertices.size(), 65535u);
        for (const CylinderVertex& vertex : version.vertices) {
            ASSERT_NEAR(std::hypot(vertex.position.y, vertex.position.z), 1, 1e-6);
            ASSERT_NEAR(vertex.position.x, 10 * vertex.uv.x - 5, 1e-5);
            ASSERT_NE(vertex.position.z, 0);
        }
    }
}

TEST(FishCylinder, APointLiesInItsBand) {
    const Cylinder cylinder = makeSolidCylinder();
    for (int i = 0; i < 2 * 21 * 21; ++i) {
        const SkinPoint point{vec2(i / 2 % 21, i / 42) / 20.0f, i % 2 == 1};
        vec2 low(1), high(0);
        const IndexRange band = findBand(point);
        for (size_t k = 0; k < band.count; ++k) {
            const CylinderVertex& vertex = cylinder.vertices[cylinder.indices.at(band.first + k)];
            ASSERT_EQ(vertex.position.z < 0, point.isFarFlank);
            low = glm::min(low, vertex.uv);
            high = glm::max(high, vertex.uv);
        }
        ASSERT_EQ(glm::clamp(point.uv, low, high), point.uv);
    }
}

TEST(FishProfile, TheCurvePassesThroughEveryRowAndStaysBetweenNeighbours) {
    std::mt19937 random(3);
    for (size_t rows = fewestProfileRows; rows <= mostProfileRows; ++rows) {
        FishProfile profile(rows);
        for (vec2& row : profile) row = vec2(random() % 100, random() % 3) / 10.0f;
        for (size_t step = 0; step <= 8 * (rows - 1); ++step) {
            const vec2 value = sampleProfile(profile, float(step) / float(8 * (rows - 1)));
            const vec2 before = profile[step / 8];
            const vec2 after = profile[(step + 7) / 8];
            ASSERT_LT(
                glm::distance(value, glm::clamp(value, glm::min(before, after), glm::max(before, after))),
                1e-3f);
        }
    }
}

template <class Grey>
Image makeHeightField(ivec2 size, Grey grey) {
    Image image{size, {}};
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x) image.pixels.emplace_back(vec3(float(grey(x, y))), 255);
    return image;
}

TEST(FishMaps, ARampGivesTheNormalWorkedOutByHand) {
    // A pixel is 10/400 radii wide, and 51 greys are 0.05 radii: a slope of 2, so n = (−2, 0, 1)/√5.
    const Image rightward =
        makeNormalMap(makeHeightField({400, 3}, [](int x, int) { return 51 * std::min(x, 5); }));
    for (const int x : {0, 2, 402, 802}) EXPECT_EQ(rightward.pixels[x], Rgba8(13, 128, 185, 255));
    EXPECT_EQ(rightward.pixels[100], Rgba8(128, 128, 255, 255));
    // A pixel is 7.5/150 radii tall: a slope of 1 toward the bottom, so n = (0, 1, 1)/√2.
    const Image downward =
        makeNormalMap(makeHeightField({1, 150}, [](int, int y) { return 51 * std::min(y, 5); }));
    EXPECT_EQ(downward.pixels[2], Rgba8(128, 218, 218, 255));
}

TEST(FishMaps, ASinglePixelIsFlat) {
    EXPECT_EQ(makeNormalMap(makeHeightField({1, 1}, [](int, int) { return 77; })).pixels[0],
              Rgba8(128, 128, 255, 255));
}

TEST(FishMaps, TheTableIsWithinHalfAGreyOfThePowerBetweenItsEntries) {
    for (const float exponent : {1.0f, 40.0f, 256.0f}) {
        const std::vector<float> table = makeSpecularTable(exponent);
        for (size_t i = 1; i < table.size(); ++i) {
            const double NoH = (double(i) - 0.5) / double(table.size() - 1);
            ASSERT_NEAR((table[i - 1] + table[i]) / 2, std::pow(NoH, exponent), 0.5 / 255);
        }
    }
}

TEST(FishSwim, AmplitudeAndBeatRiseWithSpeedFromZero) {
    EXPECT_EQ(findAmplitude(0), 0);
    for (int i = 0; i < 100; ++i) {
        EXPECT_GT(findAmplitude((i + 1) / 100.0f), findAmplitude(i / 100.0f));
        EXPECT_GT(findBeat((i + 1) / 100.0f), findBeat(i / 100.0f));
    }
}

TEST(FishSwim, NeitherPhaseNorAmplitudeJumpsWhenTheSpeedDoes) {
    constexpr double step = 1.0 / 60;
    Settings settings;
    Swimmer swimmer;
    swimmer.advance(settings, step);
    for (int frame = 0; frame < 400; ++frame) {
        const double phase = settings.exact("fish.phase");
        const float speed = swimmer.speed(settings);
        settings.adjust("fish.speed", frame / 50 % 2);
        swimmer.advance(settings, step);
        ASSERT_LE(std::fmod(settings.exact("fish.phase") - phase + 1, 1), findBeat(1) * step + 1e-6);
        ASSERT_NEAR(swimmer.speed(settings), speed, 0.1);
    }
}

TEST(FishSwim, ComesToACompleteRestWithinHalfASecond) {
    Settings settings;
    Swimmer swimmer;
    settings.adjust("fish.speed", 1);
    swimmer.advance(settings, 0.1);
    settings.adjust("fish.speed", 0);
    EXPECT_TRUE(swimmer.isMoving(settings));
    for (int frame = 0; frame < 30; ++frame) swimmer.advance(settings, 1.0 / 60);
    EXPECT_EQ(swimmer.speed(settings), 0);
    EXPECT_FALSE(swimmer.isMoving(settings));
}

TEST(FishSwim, APausedFishDependsOnTheSettingsAlone) {
    Settings settings;
    Swimmer swimmer;
    swimmer.advance(settings, 0.1);
    const double phase = settings.exact("fish.phase");
    ASSERT_TRUE(settings.set("paused", true));
    settings.adjust("fish.speed", 1);
    EXPECT_EQ(swimmer.speed(settings), 1);
    swimmer.advance(settings, 0.1);
    EXPECT_EQ(settings.exact("fish.phase"), phase);
}

constexpr ivec2 picture{800, 600};

vec2 findPixel(const Settings& settings, vec3 onFish = vec3(0)) {
    const View view(settings, picture);
    const vec3 place(settings.number("fish.x"), 0, settings.number("fish.z"));
    return view.project(view.viewFromWorld * vec4(place + onFish, 1));
}

Settings lookFrom(double yaw, double pitch, double roll, double zoom) {
    Settings settings;
    settings.adjust("camera.yaw", yaw);
    settings.adjust("camera.pitch", pitch);
    settings.adjust("camera.roll", roll);
    settings.adjust("camera.zoom", zoom);
    return settings;
}

const vec2 arrows[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

TEST(FishSteer, ArrowsMoveItAsSeenOnScreen) {
    for (const double yaw : {0, 25, 110, 180, -70})
        for (const double pitch : {15, 90, -30})
            for (const double roll : {0, 90, 180})
                for (const vec2 arrow : arrows) {
                    Settings settings = lookFrom(yaw, pitch, roll, 0.5);
                    const vec2 before = findPixel(settings);
                    steerFish(settings, picture, 0.1f * arrow);
                    ASSERT_GT(glm::dot(glm::normalize(findPixel(settings) - before), arrow), 0.999f);
                }
}

TEST(FishSteer, ItStopsBeforeItLeavesThePictureAndCanComeBack) {
    for (const double pitch : {0, 15, 90})
        for (const vec2 arrow : arrows) {
            Settings settings = lookFrom(25, pitch, 0, 0.6);
            for (int i = 0; i < 40; ++i) steerFish(settings, picture, 0.2f * arrow);
            EXPECT_GT(std::hypot(settings.exact("fish.x"), settings.exact("fish.z")), 0.5);
            for (const vec3 tip : {vec3(1, 0, 0), vec3(-1, 0.45f, 0), vec3(-1, -0.45f, 0)})
                EXPECT_EQ(glm::clamp(findPixel(settings, tip), vec2(0), vec2(picture)),
                          findPixel(settings, tip));
            const double stop = settings.exact("fish.x");
            steerFish(settings, picture, -0.2f * arrow);
            EXPECT_GT(std::abs(settings.exact("fish.x") - stop), 0.08);
        }
}

TEST(FishSteer, FromOutsideThePictureItOnlyMovesInward) {
    Settings settings = lookFrom(0, 15, 0, 1);
    settings.adjust("fish.x", 3);
    steerFish(settings, picture, {0.5f, 0});
    EXPECT_EQ(settings.exact("fish.x"), 3);
    steerFish(settings, picture, {-0.5f, 0});
    EXPECT_EQ(settings.exact("fish.x"), 2.5);
}

TEST(FishSteer, InACloseUpItsCentreStaysInThePicture) {
    Settings settings = lookFrom(0, 15, 0, 4);
    for (int i = 0; i < 20; ++i) steerFish(settings, picture, {0.1f, 0});
    EXPECT_GT(findPixel(settings).x, 750);
    EXPECT_LT(findPixel(settings).x, 800);
}

}  // namespace
}  // namespace shadelab
