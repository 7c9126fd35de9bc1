#include "modes/toon/blocks.h"

#include "gl/pipeline.h"

namespace shadelab {

Rect Blocks::findBlocks(const Rect& pixels) const {
    const Rect local = pixels.within(area_).moved(-area_.low);
    return local.isEmpty() ? Rect{} : Rect{local.low / side, (local.high + side - 1) / side};
}

void Blocks::mark(const Frame& frame, const Rect& area, const Rect& bounds, const char* fragmentFile,
                  const std::function<void(gl::Program&)>& setUniforms) {
    area_ = area;
    marks_.cover(findBlocks(area));
    marks_.clear(marks_.area());
    marks_.bind(findBlocks(bounds));
    setUniforms(frame.graphics.programs.use({.fragment = fragmentFile}).set("blockSize", side));
    gl::fillTarget();
}

void Blocks::fill(gl::Program& program, const gl::Target& target, const Rect& part, Mark least,
                  Mark most) const {
    const Rect blocks = findBlocks(part);
    if (blocks.isEmpty()) return;
    target.bind(part);
    const vec2 scale = 2.0f / vec2(target.area().size());
    program.set("markTexture", texture()).set("marks", ivec2(int(least), int(most)));
    program.set("firstBlock", blocks.low).set("columns", blocks.size().x);
    program.set("clipFromBlock",
                vec4(scale * float(side), scale * vec2(area_.low - target.area().low) - 1.0f));
    gl::applyPipeline({});
    glBindVertexArray(0);
    glDrawArrays(GL_TRIANGLES, 0, 6 * blocks.size().x * blocks.size().y);
}

}  // namespace shadelab
