#pragma once

#include "modes/toon/textures.h"

namespace shadelab {

/// Prepares pass 3's search for the nearest edge pixel. The search is separable, rows and then columns, so
/// it costs twice the reach and not its square; blocks with no edge in reach are skipped.
class EdgeSearch {
public:
    /// Pixels that antialiasing looks round each edge pixel.
    static constexpr int smoothingRadius = 3;

    /// `bounds` holds all the edge pixels.
    void run(const Frame& frame, const ToonTextures& textures, const Rect& bounds, int reach);
    /// Sets the uniforms with which toon.frag finishes the search.
    void bindRows(gl::Program& program) const;
    /// Those within reach of an edge pixel are marked Edge, and the rest of the model Model.
    const Blocks& nearBlocks() const { return nearBlocks_; }

private:
    Blocks edgeBlocks_, nearBlocks_;
    gl::Target edges_{GL_RG16I};
    gl::Target rows_{GL_RG16I};
    int reach_ = 0;
};

}  // namespace shadelab
