#include "modes/piece_batch.h"

#include "gl/pipeline.h"
#include "modes/frame.h"

namespace shadelab {
namespace {

// Instancing would need a sixth of the vertices, but software renderers make each instance a draw of its own.
constexpr size_t verticesPerPiece = 6;
constexpr size_t verticesPerDraw = verticesPerPiece << 13;

}  // namespace

void PieceBatch::begin(const Frame& frame, const LineStyle& style, Pen pen, GLenum depthTest) {
    window_ = DepthBox{vec2(frame.region.low), vec2(frame.region.high)}.grown(style.reach());
    origin_ = frame.tile().low;

    const int channel = 2 * int(isHidden(pen)) + int(pen == Pen::Crease || pen == Pen::HiddenCrease);
    gl::Program& program = frame.graphics.programs.use({.vertex = "stroke.vert", .fragment = "stroke.frag"});
    program.set("tileOrigin", origin_).set("tileSize", vec2(frame.tile().size()));
    program.set("halfWidth", style[pen].width / 2).set("penChannel", mat4(1)[channel]);
    program.set("antialias", frame.settings.flag("antialias"));
    program.set("dashPeriod", depthTest == GL_GREATER ? style[pen].dash + style[pen].gap : 0.0f);
    gl::applyPipeline({.depthTest = depthTest, .blend = gl::Blend::Max});

    glBindVertexArray(vertexArray_.id());
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(Vertex), nullptr);
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), gl::atOffset(sizeof(vec4)));
}

void PieceBatch::add(vec3 from, vec3 to) {
    if (!window_.covers(DepthBox::around(from, to))) return;
    vertices_.insert(vertices_.end(), verticesPerPiece,
                     {vec4(vec2(from) - origin_, vec2(to) - origin_), {from.z, to.z}});
    if (vertices_.size() == verticesPerDraw) flush();
}

void PieceBatch::flush() {
    if (vertices_.empty()) return;
    glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(vertices_.size() * sizeof(Vertex)), vertices_.data(),
                 GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, GLsizei(vertices_.size()));
    vertices_.clear();
}

}  // namespace shadelab
