#pragma once

#include <functional>

#include "modes/frame.h"

namespace shadelab {

/// A mark for each square block of a part of the picture, so that a pass can run on some blocks alone. A
/// shader that returns early would not do: a software renderer runs all its branches.
class Blocks {
public:
    static constexpr int side = 16;  ///< Pixels.

    /// Shaders write half of these values.
    enum class Mark : uint8_t { None, Model, Edge };

    /// Runs `fragmentFile` once for each block of `area` that meets `bounds`, and leaves the others unmarked.
    void mark(const Frame& frame, const Rect& area, const Rect& bounds, const char* fragmentFile,
              const std::function<void(gl::Program&)>& setUniforms);
    /// Runs `program`, whose vertex shader is toon_blocks.vert, on the pixels in `part` of `target` whose
    /// blocks have a mark from `least` to `most`.
    void fill(gl::Program& program, const gl::Target& target, const Rect& part, Mark least,
              Mark most = Mark::Edge) const;

    const gl::Texture& texture() const { return marks_.texture(); }

private:
    Rect findBlocks(const Rect& pixels) const;

    gl::Target marks_{GL_R8};
    Rect area_;
};

}  // namespace shadelab
