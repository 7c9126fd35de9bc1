#pragma once

#include "gl/target.h"
#include "modes/explanation.h"

namespace shadelab {

/// The row of pixels into which a shader reports values: see shaders/common/report.glsl.
class ProbeRow {
public:
    /// Binds and clears it. `names` has a word for each value, in order, and must outlive the terms. There is
    /// room for `unnamed` more values after those.
    explicit ProbeRow(std::string_view names, size_t unnamed = 0, ivec2 firstPixel = ivec2(0));

    const gl::Target& target() const { return target_; }
    /// Waits for the GPU. Empty if the first pixel was not drawn.
    std::vector<Term> read() const;

private:
    std::vector<std::string_view> names_;
    gl::Target target_{GL_RGBA32UI, GL_DEPTH_COMPONENT32F};
};

}  // namespace shadelab
