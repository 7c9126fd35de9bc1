#pragma once

#include "core/ground.h"
#include "gl/target.h"

namespace shadelab {

struct Frame;

/// The soft shadow under the model: how much of the sky overhead each point of the floor can't see.
class GroundShadow {
public:
    /// Puts the shadow and `background` behind what the frame's region holds.
    void paintUnder(const Frame& frame, vec4 background);

private:
    void countHiddenSky(const Frame& frame);

    Arrangement arrangement_;
    std::optional<Ground> ground_;
    gl::Target hiddenSky_{GL_RGBA8};
};

}  // namespace shadelab
