#include "gl/target.h"

#include "gl/pipeline.h"

namespace shadelab::gl {
namespace {

constexpr float farthestDepth = 1;

/// Kept here, because asking a browser for GL_SCISSOR_BOX waits for its GPU process.
Rect boundScissor;

void setScissor(const Rect& local) {
    boundScissor = local;
    glScissor(local.low.x, local.low.y, local.size().x, local.size().y);
}

void bindFramebuffer(GLuint framebuffer, const Rect& area, const Rect& scissor) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, area.size().x, area.size().y);
    glEnable(GL_SCISSOR_TEST);
    setScissor(scissor.within(area).moved(-area.low));
}

void copyColor(GLuint from, const Rect& local) {
    applyPipeline({});
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBlitFramebuffer(local.low.x, local.low.y, local.high.x, local.high.y, local.low.x, local.low.y,
                      local.high.x, local.high.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void clearAttachment(GLenum format, GLint index, vec4 color) {
    constexpr GLint zeros[4] = {};
    constexpr GLuint unsignedZeros[4] = {};
    switch (format) {
        case GL_DEPTH32F_STENCIL8:
            return glClearBufferfi(GL_DEPTH_STENCIL, 0, farthestDepth, 0);
        case GL_DEPTH_COMPONENT16:
        case GL_DEPTH_COMPONENT32F:
            return glClearBufferfv(GL_DEPTH, 0, &farthestDepth);
        case GL_R32UI:
        case GL_RGBA32UI:
            return glClearBufferuiv(GL_COLOR, index, unsignedZeros);
        case GL_RG16I:
        case GL_RGBA16I:
            return glClearBufferiv(GL_COLOR, index, zeros);
        default:
            return glClearBufferfv(GL_COLOR, index, &color.x);
    }
}

}  // namespace

void Target::cover(const Rect& area, bool withStencil) {
    const bool isSame = area.size() == area_.size() && withStencil == hasStencil_;
    drawn_ = isSame ? drawn_.moved(area.low - area_.low) : area;
    area_ = area;
    hasStencil_ = withStencil;
    if (isSame) return;

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer());
    textures_.clear();
    std::vector<GLenum> colors;
    for (const GLenum format : formats_) {
        const bool isDepth = format == GL_DEPTH_COMPONENT32F || format == GL_DEPTH_COMPONENT16;
        if (!isDepth) colors.push_back(GL_COLOR_ATTACHMENT0 + colors.size());
        const GLenum attachment = !isDepth      ? colors.back()
                                  : withStencil ? GL_DEPTH_STENCIL_ATTACHMENT
                                                : GL_DEPTH_ATTACHMENT;
        textures_.emplace_back(isDepth && withStencil ? GL_DEPTH32F_STENCIL8 : format, area.size());
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, textures_.back().id(), 0);
    }
    glDrawBuffers(GLsizei(colors.size()), colors.data());
}

void Target::bind(const Rect& scissor) const {
    bindFramebuffer(framebuffer(), area_, scissor);
    drawn_ = drawn_.joined(scissor.within(area_));
}

void Target::clear(const Rect& scissor, vec4 color) const {
    wipe(scissor, color);
    bind(scissor);
}

void Target::wipe(const Rect& scissor, vec4 color) const {
    bind(color == blank_ ? scissor.within(drawn_) : scissor);
    applyPipeline({.depthWrite = true});
    for (size_t i = 0; i < textures_.size(); ++i) clearAttachment(textures_[i].format(), GLint(i), color);
    if (scissor.within(area_) != area_) return;
    drawn_ = {};
    blank_ = color;
}

void Target::showOnCanvas() const {
    bindFramebuffer(0, area_, area_);
    applyPipeline({});
    if (drawn_ != area_) clearAttachment(GL_RGBA8, 0, blank_);
    if (!drawn_.isEmpty()) copyColor(framebuffer(), drawn_);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

Scissor::Scissor(const Rect& local) : earlier_(boundScissor) {
    setScissor(local.within(earlier_));
}

Scissor::~Scissor() {
    setScissor(earlier_);
}

void Target::read(const Rect& part, Rgba8* pixels, int rowLength) const {
    const Rect local = part.moved(-area_.low);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer());
    glPixelStorei(GL_PACK_ROW_LENGTH, rowLength);
    glReadPixels(local.low.x, local.low.y, local.size().x, local.size().y, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);
}

void SceneBuffer::begin(const Target& output, const Rect& bounds, int samples, vec4 background,
                        bool withStencil) {
    const GLenum depthFormat = withStencil ? GL_DEPTH32F_STENCIL8 : GL_DEPTH_COMPONENT32F;
    bounds_ = bounds.within(output.area());
    // The extra pixel: SwiftShader, asked to resolve exactly what was drawn, overwrites all of the output.
    bindFramebuffer(framebuffer_.id(), output.area(), bounds_.grown(1));
    if (size_ != output.area().size() || samples_ != samples || hasStencil_ != withStencil) {
        hasStencil_ = withStencil;
        size_ = output.area().size();
        samples_ = samples;
        const auto attach = [&](const Renderbuffer& buffer, GLenum format, GLenum attachment) {
            glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
            glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size_.x, size_.y);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
        };
        attach(color_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER, 0);
        attach(depth_, depthFormat, withStencil ? GL_DEPTH_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT);
    }
    applyPipeline({.depthWrite = true});
    clearAttachment(GL_RGBA8, 0, background);
    clearAttachment(depthFormat, 0, background);
}

void SceneBuffer::finish(const Target& output) const {
    output.bind(bounds_);
    // Resolving the whole buffer is quicker in SwiftShader, but costs a GPU 1 to 2 ms at 3840 × 2160.
    if (!bounds_.isEmpty()) copyColor(framebuffer_.id(), bounds_.moved(-output.area().low));
}

}  // namespace shadelab::gl
