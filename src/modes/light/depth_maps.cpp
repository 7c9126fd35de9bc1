#include "modes/light/depth_maps.h"

#include <glm/gtc/matrix_transform.hpp>

#include "modes/mesh_pass.h"

namespace shadelab {
namespace {

constexpr int atlasSide = 4032;  // Within what every device has, and nearly every grid divides it.
constexpr int quickSide = 512;
constexpr int skySide = 12, skyAxisCount = skySide * skySide / 2;
constexpr float skyHalfWidth = 1.03f;
constexpr float widestLamp = 0.35f;

/// The light's maps span these many reaches of depth to each side, so that perspective keeps them in range.
constexpr float depthScale = 0.7f;

mat3 lookAlong(vec3 axis) {
    const vec3 right = glm::normalize(axis.x == 0 && axis.z == 0 ? vec3(1, 0, 0) : vec3(axis.z, 0, -axis.x));
    return glm::transpose(mat3(right, glm::cross(axis, right), axis));
}

void beginMaps(gl::Target& maps, int side) {
    maps.cover({ivec2(0), ivec2(side)});
    maps.texture().setComparing();
    maps.clear(maps.area());
}

void drawCell(const Frame& frame, int cell, int side, const mat4& cellFromWorld) {
    const vec2 middle = (2.0f * vec2(ivec2(cell % side, cell / side)) + 1.0f) / float(side) - 1.0f;
    const mat4 clipFromCell =
        glm::scale(glm::translate(mat4(1), vec3(middle, 0)), vec3(vec2(1 / float(side)), 1));
    drawCasters(frame, makeDepthPass(), clipFromCell * cellFromWorld);
}

bool wantsSky(const Frame& frame) {
    return frame.settings.number("occlusion") > 0 && !frame.isMoving;
}

}  // namespace

vec2 placeOnDisc(int index, int count) {
    constexpr float goldenAngle = 2.39996323f;
    const float angle = goldenAngle * float(index);
    return std::sqrt((float(index) + 0.5f) / float(count)) * vec2(std::cos(angle), std::sin(angle));
}

std::string DepthMaps::prepare(const Frame& frame) {
    const Settings& settings = frame.settings;
    if (!settings.flag("shadows") && !wantsSky(frame)) return "";
    if (arrangement_ != frame.arrangement()) {
        arrangement_ = frame.arrangement();
        lamp_ = {};
        skyAxes_.clear();
    }
    if (wantsSky(frame) && skyAxes_.empty()) drawSky(frame);
    if (settings.flag("shadows")) {
        const vec4 light = locateLight(settings, frame.view);
        const vec3 toward = glm::normalize(vec3(light) + vec3(0, 0, light.w * frame.view.eyeDistance));
        const Lamp lamp{lookAlong(toward) * mat3(frame.view.viewFromWorld),
                        light.w * frame.view.reach / frame.view.eyeDistance,
                        frame.isMoving ? 0 : widestLamp * settings.number("shadows.softness"), frame.isMoving,
                        frame.isDraft};
        if (std::exchange(lamp_, lamp) != lamp) drawLight(frame);
    }
    return std::string(settings.flag("shadows") ? " SHADOWS" : "") + (wantsSky(frame) ? " OCCLUSION" : "");
}

void DepthMaps::drawLight(const Frame& frame) {
    gl::Target& maps = lamp_.isQuick ? quickMap_ : lightMaps_;
    beginMaps(maps, lamp_.isQuick ? quickSide : atlasSide);
    const int side = lamp_.side(), count = side * side;
    const float texel = 2.0f * float(side) / float(maps.area().high.x);
    lightSamples_.clear();
    for (int i = 0; i < count; ++i) {
        // Each map's texels are shifted in their own way, so that their steps average out.
        const vec2 slope = lamp_.radius * placeOnDisc(i, count),
                   shift = texel * placeOnDisc(i * 29 % count, count);
        lightSamples_.emplace_back(slope, shift);
        const float scale = 1 / lamp_.halfWidth();
        const mat4 project(vec4(scale, 0, 0, 0), vec4(0, scale, 0, 0),
                           vec4(-slope * scale, -depthScale, -lamp_.convergence), vec4(0, 0, 0, 1));
        drawCell(
            frame, i, side,
            glm::translate(mat4(1), vec3(shift, 0)) * project * mat4(lamp_.lampFromWorld / frame.view.reach));
    }
}

void DepthMaps::drawSky(const Frame& frame) {
    beginMaps(skyMaps_, atlasSide);
    const mat4 flip = glm::scale(mat4(1), vec3(1, 1, -1) / (skyHalfWidth * frame.view.reach));
    for (int i = 0; i < skyAxisCount; ++i) {
        // Lambert's projection takes an even disc to an even half sphere.
        const vec2 place = placeOnDisc(i, skyAxisCount);
        const float square = glm::dot(place, place);
        const vec3 axis(place.x * std::sqrt(2 - square), 1 - square, place.y * std::sqrt(2 - square));
        skyAxes_.emplace_back(axis, 0);
        drawCell(frame, 2 * i, skySide, flip * mat4(lookAlong(axis)));
        drawCell(frame, 2 * i + 1, skySide, flip * mat4(lookAlong(-axis)));
    }
}

void DepthMaps::bind(const Frame& frame, gl::Program& program) const {
    const mat4 sceneFromView = mat4(mat3(1 / frame.view.reach)) * glm::inverse(frame.view.viewFromWorld);
    if (frame.settings.flag("shadows")) {
        const float texel = 2 * lamp_.halfWidth() * float(lamp_.side()) / float(lightMaps().area().high.x);
        program.set("lightMaps", lightMaps().texture())
            .set("lightFromView", mat4(lamp_.lampFromWorld) * sceneFromView);
        program.set("lightSamples", std::span<const vec4>(lightSamples_)).set("lightSide", lamp_.side());
        // Perspective widens a texel on the far side.
        program.set("lightLens", vec3(lamp_.halfWidth(), lamp_.convergence, texel * (1 + lamp_.convergence)));
    }
    if (!wantsSky(frame)) return;
    program.set("skyMaps", skyMaps_.texture())
        .set("skyFromView", mat4(mat3(1 / skyHalfWidth)) * sceneFromView);
    program.set("skyAxes", std::span<const vec4>(skyAxes_));
    program.set("skyLens", vec2(frame.settings.number("occlusion"), 2.0f * skySide / atlasSide));
}

}  // namespace shadelab
