#pragma once

#include "modes/frame.h"

namespace shadelab {

/// Prepares pass 3's search for the nearest edge pixel. The search is separable, rows and then columns, so
/// it costs twice the reach and not its square; blocks with no edge in reach are skipped.
class EdgeSearch {
public:
    /// Pixels that antialiasing looks round each edge pixel.
    static constexpr int smoothingRadius = 3;

    /// `bounds` holds all the edge pixels in `laplacian`.
    void run(const Frame& frame, const gl::Target& laplacian, const Rect& bounds, int reach);
    /// Sets the uniforms with which toon.frag finishes the search.
    void bindRows(gl::Program& program) const;

private:
    void bindBlocks(gl::Program& program) const;

    gl::Target edges_{GL_RG16I};
    gl::Target blocks_{GL_R8};
    gl::Target nearBlocks_{GL_R8};
    gl::Target rows_{GL_RG16I};
    int reach_ = 0;
    int blockSize_ = 1;
};

}  // namespace shadelab
