#pragma once

#include "core/parts/arrangement.h"
#include "gl/program.h"
#include "gl/target.h"

namespace shadelab {

struct Frame;

/// The model's depth as seen from points across the light and from all over the sky, for
/// shaders/light/shadows.glsl. They cover the whole scene, so every tile and every size has the same shadows.
class DepthMaps {
public:
    /// Draws those that the frame needs and that are out of date. Returns the defines for the shader, if any.
    std::string prepare(const Frame& frame);
    void bind(const Frame& frame, gl::Program& program) const;

private:
    /// All that the light's maps depend on, but for the arrangement.
    struct Lamp {
        mat3 lampFromWorld{0};
        float convergence = 0;  ///< 0 for a directional light.
        float radius = 0;       ///< As the tangent of the angle that it spans.
        bool isQuick = false, isDraft = false;

        int side() const { return radius == 0 ? 1 : std::clamp(int(4 + 40 * radius), 4, 8); }
        float halfWidth() const { return 1.06f * (1 + radius * radius); }
        bool operator==(const Lamp&) const = default;
    };

    void drawLight(const Frame& frame);
    void drawSky(const Frame& frame);
    const gl::Target& lightMaps() const { return lamp_.isQuick ? quickMap_ : lightMaps_; }

    Arrangement arrangement_;
    Lamp lamp_;
    std::vector<vec4> lightSamples_, skyAxes_;
    gl::Target lightMaps_{GL_DEPTH_COMPONENT16}, quickMap_{GL_DEPTH_COMPONENT16},
        skyMaps_{GL_DEPTH_COMPONENT16};
};

/// The `index`th of `count` points that fill the unit disc evenly (Vogel 1979).
vec2 placeOnDisc(int index, int count);

}  // namespace shadelab
