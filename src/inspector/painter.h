#pragma once

#include <imgui.h>

#include "gl/program.h"
#include "gl/target.h"
#include "inspector/subject.h"

namespace shadelab::inspector {

/// The stored values of a texel and its neighbours, clamped at the border. Rows run upward.
struct Neighbourhood {
    std::array<vec4, 9> values{};

    vec4 middle() const { return values[4]; }
};

/// The inspector's GL objects. It stands in for Dear ImGui's own OpenGL backend, which can't show integer and
/// depth textures, nor glyphs that the browser drew.
class Painter {
public:
    Painter();

    /// Draws on the canvas, over what is there.
    void draw(const ImDrawData& data, const Settings& settings);
    /// Waits for the GPU, unless it was last asked the same of this texture.
    const Neighbourhood& read(const LentTexture& texture, ivec2 texel, const Settings& settings);

private:
    struct Reading {
        std::string name;
        uint32_t revision = 0;
        ivec2 texel{-1};
        Neighbourhood around;
    };

    gl::Program& use(gl::ProgramRecipe recipe, const LentTexture& texture, const Settings& settings);

    gl::Programs programs_;
    gl::VertexArray vertexArray_;
    gl::Buffer vertices_, indices_;
    gl::Target readback_{GL_RGBA32UI};
    std::list<Reading> readings_;
};

}  // namespace shadelab::inspector
