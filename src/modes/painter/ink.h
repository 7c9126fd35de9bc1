#pragma once

#include <array>

#include "gl/program.h"
#include "gl/target.h"

namespace shadelab {

struct Frame;

/// Lays colours over a frame's output. Pieces of line first mark how much of each pixel they cover, taking
/// the larger value where they overlap, so that a stroke is no darker at its joins. Four colours share a
/// texture.
class Ink {
public:
    /// Where strokes may lie.
    struct Area {
        Rect bounds;
        /// A Painting's patches, if they are known. Laying colour over all the bounds takes a software
        /// renderer several times as long as the strokes do.
        const gl::Texture* points = nullptr;
        uint32_t first = 0, count = 0;

        bool operator==(const Area&) const = default;
    };

    /// Readies `vertexFile`, which includes piece.glsl, to draw lines of a premultiplied colour inside
    /// `area`.
    gl::Program& beginStrokes(const Frame& frame, const Area& area, vec4 color, float width,
                              const char* vertexFile, const char* fragmentFile = "stroke.frag");
    /// Paints the polygon whose points are `count` from `first` of a Painting's.
    void fill(const Frame& frame, const Rect& area, vec4 color, const gl::Texture& points, uint32_t first,
              uint32_t count);
    /// Paints all that was drawn, and leaves the output bound.
    void finish(const Frame& frame) { flush(frame, false); }

private:
    void flush(const Frame& frame, bool isFill);

    gl::Target coverage_{GL_RGBA8};
    Area area_;
    mat4 colors_{0};  ///< A column for each channel.
    int channels_ = 0;
};

/// Runs the current program on that many pieces of line, which it numbers from `first`.
void drawPieces(uint32_t first, uint32_t count);

}  // namespace shadelab
