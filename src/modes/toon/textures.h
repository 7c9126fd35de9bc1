#pragma once

#include "modes/toon/blocks.h"

namespace shadelab {

/// Toon shading's four textures, and the two passes that fill them.
class ToonTextures {
public:
    /// Pass 1: colour, normal and depth for `area` of the picture. `bounds` holds the model.
    void drawSurfaces(const Frame& frame, const Rect& area, const Rect& bounds);
    /// Pass 2, for the same area.
    void drawLaplacian(const Frame& frame, const Rect& bounds);

    /// Sets the samplers of toon_depth.glsl and toon.frag.
    void bindSurfaces(const Frame& frame, gl::Program& program) const;

    const gl::Target& surfaces() const { return surfaces_; }
    const gl::Target& laplacian() const { return laplacian_; }
    /// Where pass 2 found the model. Elsewhere the Laplacian is 0.
    const Blocks& modelBlocks() const { return modelBlocks_; }
    /// The size of the picture that the Laplacian was last drawn for, which needn't be the current one.
    ivec2 laplacianPicture() const { return laplacianPicture_; }

private:
    gl::Target surfaces_{GL_RGBA8, GL_RGBA16I, GL_DEPTH_COMPONENT32F};
    gl::Target laplacian_{GL_R32UI};
    Blocks modelBlocks_;
    ivec2 laplacianPicture_{0};
};

}  // namespace shadelab
