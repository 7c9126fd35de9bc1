#include "inspector/painter.h"

#include <cstddef>

#include "gl/pipeline.h"

namespace shadelab::inspector {

Painter::Painter() {
    glBindVertexArray(vertexArray_.id());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.id());
    constexpr GLsizei stride = sizeof(ImDrawVert);
    glVertexAttribPointer(0, 2, GL_FLOAT, false, stride, gl::atOffset(offsetof(ImDrawVert, pos)));
    glVertexAttribPointer(1, 2, GL_FLOAT, false, stride, gl::atOffset(offsetof(ImDrawVert, uv)));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, true, stride, gl::atOffset(offsetof(ImDrawVert, col)));
    for (GLuint attribute = 0; attribute < 3; ++attribute) glEnableVertexAttribArray(attribute);
    glBindVertexArray(0);
    readback_.cover({ivec2(0), ivec2(3)});
}

gl::Program& Painter::use(gl::ProgramRecipe recipe, const LentTexture& texture, const Settings& settings) {
    constexpr const char* defines[] = {"GLYPHS", "IMAGE", "TABLE",     "COLOR",
                                       "NORMAL", "DEPTH", "LAPLACIAN", "LAPLACIAN EDGES"};
    recipe.defines = defines[size_t(texture.kind)];
    // Each program has one sampler, which reads unit 0 unless told otherwise.
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, texture.id);
    return programs_.use(recipe).set("isPerspective", settings.is("camera.projection", "perspective"));
}

void Painter::draw(const ImDrawData& data, const Settings& settings) {
    const vec2 size = data.DisplaySize;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, GLsizei(size.x), GLsizei(size.y));
    glEnable(GL_SCISSOR_TEST);
    gl::applyPipeline({.blend = gl::Blend::Over});
    glBindVertexArray(vertexArray_.id());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
    for (const ImDrawList* list : data.CmdLists) {
        glBufferData(GL_ARRAY_BUFFER, list->VtxBuffer.size_in_bytes(), list->VtxBuffer.Data, GL_STREAM_DRAW);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, list->IdxBuffer.size_in_bytes(), list->IdxBuffer.Data,
                     GL_STREAM_DRAW);
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const ivec2 low(command.ClipRect.x, size.y - command.ClipRect.w);
            const ivec2 high(command.ClipRect.z, size.y - command.ClipRect.y);
            if (Rect{low, high}.isEmpty() || command.ElemCount == 0) continue;
            glScissor(low.x, low.y, high.x - low.x, high.y - low.y);
            use({.vertex = "inspector.vert", .fragment = "inspector.frag"},
                *static_cast<const LentTexture*>(command.TextureId), settings)
                .set("canvasSize", size)
                .set("threshold", settings.number("toon.threshold"))
                .set("background", settings.color("background"));
            glDrawElements(GL_TRIANGLES, GLsizei(command.ElemCount), GL_UNSIGNED_SHORT,
                           gl::atOffset(command.IdxOffset * sizeof(ImDrawIdx)));
        }
    }
    glBindVertexArray(0);
}

const Neighbourhood& Painter::read(const LentTexture& texture, ivec2 texel, const Settings& settings) {
    const auto known = std::ranges::find(readings_, texture.name, &Reading::name);
    Reading& reading = known != readings_.end() ? *known : readings_.emplace_back(texture.name);
    if (reading.revision == texture.revision && reading.texel == texel) return reading.around;

    reading.revision = texture.revision;
    reading.texel = texel;
    readback_.bind(readback_.area());
    use({.fragment = "inspector_read.frag"}, texture, settings).set("firstTexel", texel - 1);
    gl::fillTarget();
    glReadPixels(0, 0, 3, 3, GL_RGBA_INTEGER, GL_UNSIGNED_INT, reading.around.values.data());
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return reading.around;
}

}  // namespace shadelab::inspector
