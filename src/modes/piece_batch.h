#pragma once

#include "core/drawing/drawing.h"
#include "core/lines/box_tree.h"
#include "gl/program.h"

namespace shadelab {

struct Frame;

/// Sends straight pieces of line through shaders/lines/stroke.vert, a buffer at a time.
class PieceBatch {
public:
    /// Pieces from now on go into the pen's channel of what is bound, which stands for the frame's tile.
    void begin(const Frame& frame, const LineStyle& style, Pen pen, GLenum depthTest = GL_ALWAYS);
    /// In pixels of the picture, with depths in clip space.
    void add(vec3 from, vec3 to);
    void flush();

private:
    struct Vertex {
        vec4 ends;
        vec2 depths;
    };

    DepthBox window_;  ///< Pieces outside it can't reach the frame's region.
    vec2 origin_{0};
    std::vector<Vertex> vertices_;
    gl::Buffer buffer_;
    gl::VertexArray vertexArray_;
};

}  // namespace shadelab
