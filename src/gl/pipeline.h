#pragma once

#include "core/geometry.h"
#include "gl/handle.h"

namespace shadelab::gl {

enum class Blend : uint8_t {
    Off,
    Over,  ///< Of premultiplied colours.
    Under,
    Max,
    Add,
    Invert,  ///< Where the shader gives 1.
};

enum class Stencil : uint8_t {
    Off,
    Count,  ///< Front faces add one, and back faces take one away.
    Take,   ///< Draws where the count isn't 0, and sets it to 0.
};

/// All the fixed state of a draw, so that none depends on the draw before it.
struct Pipeline {
    bool cullBack = false;
    GLenum depthTest = GL_ALWAYS;
    bool depthWrite = false;
    bool colorWrite = true;
    Blend blend = Blend::Off;
    vec2 polygonOffset{0};  ///< Factor and units.
    Stencil stencil = Stencil::Off;
};

inline constexpr Pipeline solid = {.depthTest = GL_LESS, .depthWrite = true};

void applyPipeline(const Pipeline& pipeline);

/// Runs the current program, whose vertex shader is fill.vert, on every pixel inside the scissor.
void fillTarget(const Pipeline& pipeline = {});

/// GL takes an offset into the bound buffer as a pointer.
inline const void* atOffset(size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace shadelab::gl
