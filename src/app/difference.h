#pragma once

#include "modes/frame.h"

namespace shadelab {

/// How far apart two modes' pictures are. A pixel's difference is that of its worst channel, in 255ths.
struct Difference {
    int largest = 0;
    double mean = 0;   ///< Over the pixels that the model covers.
    double share = 0;  ///< Of those, the ones that differ by more than rounding can explain.
    uint32_t pixels = 0;
};

class Renderer;

/// Draws both modes of a comparison in full, to show or to measure where they differ.
class Comparison {
public:
    /// Paints the frame with a map of the differences.
    void draw(Renderer& renderer, const Frame& frame);
    /// Of the frame's tile. Waits for the GPU.
    Difference measure(Renderer& renderer, const Frame& frame);

private:
    void drawSides(Renderer& renderer, const Frame& frame);

    gl::Target left_{GL_RGBA8};
    gl::Target right_{GL_RGBA8};
};

}  // namespace shadelab
