#include "gl/pipeline.h"

namespace shadelab::gl {
namespace {

void turn(GLenum capability, bool isOn) {
    (isOn ? glEnable : glDisable)(capability);
}

}  // namespace

void applyPipeline(const Pipeline& pipeline) {
    turn(GL_CULL_FACE, pipeline.cullBack);
    turn(GL_DEPTH_TEST, pipeline.depthWrite || pipeline.depthTest != GL_ALWAYS);
    glDepthFunc(pipeline.depthTest);
    glDepthMask(pipeline.depthWrite);
    glColorMask(pipeline.colorWrite, pipeline.colorWrite, pipeline.colorWrite, pipeline.colorWrite);
    turn(GL_BLEND, pipeline.blend != Blend::Off);
    glBlendEquation(pipeline.blend == Blend::Max ? GL_MAX : GL_FUNC_ADD);
    switch (pipeline.blend) {
        case Blend::Under:
            glBlendFunc(GL_ONE_MINUS_DST_ALPHA, GL_ONE);
            break;
        case Blend::Add:
            glBlendFunc(GL_ONE, GL_ONE);
            break;
        case Blend::Invert:
            glBlendFunc(GL_ONE_MINUS_DST_COLOR, GL_ONE_MINUS_SRC_COLOR);
            break;
        default:
            glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }
    turn(GL_STENCIL_TEST, pipeline.stencil != Stencil::Off);
    if (pipeline.stencil == Stencil::Count) {
        glStencilFunc(GL_ALWAYS, 0, 0xff);
        glStencilOpSeparate(GL_FRONT, GL_KEEP, GL_KEEP, GL_INCR_WRAP);
        glStencilOpSeparate(GL_BACK, GL_KEEP, GL_KEEP, GL_DECR_WRAP);
    } else if (pipeline.stencil == Stencil::Take) {
        glStencilFunc(GL_NOTEQUAL, 0, 0xff);
        glStencilOp(GL_KEEP, GL_ZERO, GL_ZERO);
    }
    turn(GL_POLYGON_OFFSET_FILL, pipeline.polygonOffset != vec2(0));
    glPolygonOffset(pipeline.polygonOffset.x, pipeline.polygonOffset.y);
}

void fillTarget(const Pipeline& pipeline) {
    applyPipeline(pipeline);
    glBindVertexArray(0);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace shadelab::gl
