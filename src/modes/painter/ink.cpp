#include "modes/painter/ink.h"

#include "gl/pipeline.h"
#include "modes/frame.h"

namespace shadelab {

gl::Program& Ink::beginStrokes(const Frame& frame, const Rect& area, vec4 color, float width,
                               const char* vertexFile, const char* fragmentFile) {
    const bool isNewColor = channels_ == 0 || colors_[channels_ - 1] != color;
    if (area != area_ || (isNewColor && channels_ == 4)) flush(frame, false);
    if (channels_ == 0) {
        area_ = area;
        coverage_.cover(frame.tile());
        coverage_.clear(area);
    }
    coverage_.bind(area);
    if (isNewColor || channels_ == 0) colors_[channels_++] = color;

    gl::Program& program = frame.graphics.programs.use({.vertex = vertexFile, .fragment = fragmentFile});
    program.set("tileOrigin", vec2(frame.tile().low)).set("tileSize", vec2(frame.tile().size()));
    program.set("halfWidth", width / 2).set("channel", mat4(1)[channels_ - 1]);
    program.set("antialias", frame.settings.flag("antialias"));
    gl::applyPipeline({.blend = gl::Blend::Max});
    glBindVertexArray(0);
    return program;
}

/// One channel gets the nearness of the border. In the next, a fan of triangles from each ring's first point
/// turns pixels on and off, which leaves those inside on.
void Ink::fill(const Frame& frame, const Rect& area, vec4 color, const gl::Texture& points, uint32_t first,
               uint32_t count) {
    flush(frame, false);
    beginStrokes(frame, area, color, 0, "painting.vert").set("points", points).set("isFan", false);
    drawPieces(first, count);
    beginStrokes(frame, area, color, 1e9f, "painting.vert").set("isFan", true).set("channel", mat4(1)[1]);
    gl::applyPipeline({.blend = gl::Blend::Invert});
    drawPieces(first, count);
    flush(frame, true);
}

void Ink::flush(const Frame& frame, bool isFill) {
    if (std::exchange(channels_, 0) == 0) return;
    frame.output.bind(area_);
    gl::Program& program = frame.graphics.programs.use({.fragment = "ink.frag"});
    program.set("coverage", coverage_.texture()).set("colors", colors_).set("isFill", isFill);
    gl::fillTarget({.blend = gl::Blend::Over});
}

void drawPieces(uint32_t first, uint32_t count) {
    // Instancing would be simpler, but software renderers make each instance a draw of its own.
    constexpr uint32_t vertices = 3, mostPerDraw = 1 << 20;
    for (uint32_t done = 0; done < count; done += mostPerDraw)
        glDrawArrays(GL_TRIANGLES, GLint(vertices * (first + done)),
                     GLsizei(vertices * std::min(count - done, mostPerDraw)));
}

}  // namespace shadelab
