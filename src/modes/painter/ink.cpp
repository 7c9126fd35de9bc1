#include "modes/painter/ink.h"

#include "gl/pipeline.h"
#include "modes/frame.h"

namespace shadelab {
namespace {

gl::Program& useInTile(const Frame& frame, const char* vertexFile, const char* fragmentFile) {
    glBindVertexArray(0);
    gl::Program& program = frame.graphics.programs.use({.vertex = vertexFile, .fragment = fragmentFile});
    return program.set("tileOrigin", vec2(frame.tile().low)).set("tileSize", vec2(frame.tile().size()));
}

}  // namespace

gl::Program& Ink::beginStrokes(const Frame& frame, const Area& area, vec4 color, float width,
                               const char* vertexFile, const char* fragmentFile) {
    const bool isNewColor = channels_ == 0 || colors_[channels_ - 1] != color;
    if (area != area_ || (isNewColor && channels_ == 4)) flush(frame, false);
    if (channels_ == 0) {
        area_ = area;
        coverage_.cover(frame.tile());
        coverage_.clear(area.bounds);
    }
    coverage_.bind(area.bounds);
    if (isNewColor || channels_ == 0) colors_[channels_++] = color;

    gl::Program& program = useInTile(frame, vertexFile, fragmentFile);
    program.set("halfWidth", width / 2).set("channel", mat4(1)[channels_ - 1]);
    program.set("antialias", frame.settings.flag("antialias"));
    gl::applyPipeline({.blend = gl::Blend::Max});
    return program;
}

/// One channel gets the nearness of the border. In the next, a fan of triangles from each ring's first point
/// turns pixels on and off, which leaves those inside on.
void Ink::fill(const Frame& frame, const Rect& area, vec4 color, const gl::Texture& points, uint32_t first,
               uint32_t count) {
    flush(frame, false);
    beginStrokes(frame, {area}, color, 0, "painting.vert").set("points", points).set("isFan", false);
    drawPieces(first, count);
    beginStrokes(frame, {area}, color, 1e9f, "painting.vert").set("isFan", true).set("channel", mat4(1)[1]);
    gl::applyPipeline({.blend = gl::Blend::Invert});
    drawPieces(first, count);
    flush(frame, true);
}

void Ink::flush(const Frame& frame, bool isFill) {
    if (std::exchange(channels_, 0) == 0) return;
    frame.output.bind(area_.bounds);
    gl::Program& program = useInTile(frame, area_.points ? "painting.vert" : "fill.vert", "ink.frag");
    program.set("coverage", coverage_.texture()).set("colors", colors_).set("isFill", isFill);
    if (!area_.points) return gl::fillTarget({.blend = gl::Blend::Over});
    program.set("points", *area_.points).set("isFan", true);
    gl::applyPipeline({.blend = gl::Blend::Over});
    drawPieces(area_.first, area_.count);
}

void drawPieces(uint32_t first, uint32_t count) {
    // Instancing would be simpler, but software renderers make each instance a draw of its own.
    constexpr uint32_t vertices = 3, mostPerDraw = 1 << 20;
    for (uint32_t done = 0; done < count; done += mostPerDraw)
        glDrawArrays(GL_TRIANGLES, GLint(vertices * (first + done)),
                     GLsizei(vertices * std::min(count - done, mostPerDraw)));
}

}  // namespace shadelab
