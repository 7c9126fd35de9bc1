#pragma once

#include <initializer_list>
#include <vector>

#include "gl/texture.h"

namespace shadelab::gl {

/// Textures to draw into, which stand for one rectangle of the picture. All rectangles given to it are in
/// the picture's pixels.
class Target {
public:
    /// Colour attachments in order; a depth format, if given, comes last.
    Target(std::initializer_list<GLenum> formats) : formats_(formats) {}

    /// The contents are undefined afterwards.
    void cover(const Rect& area, bool withStencil = false);
    /// Draws from now on land here, and only inside `scissor`.
    void bind(const Rect& scissor) const;
    /// Binds, and fills `scissor` with `color` (integer textures with 0, depth with 1).
    void clear(const Rect& scissor, vec4 color = vec4(0)) const;
    /// As `clear`, but the next draw must begin with `bind`. The tighter that is, the less the next wipe
    /// costs.
    void wipe(const Rect& scissor, vec4 color = vec4(0)) const;
    /// Copies the target to the canvas, and leaves the canvas bound.
    void showOnCanvas() const;
    /// Waits for the GPU. Rows run bottom to top, `rowLength` pixels apart. For GL_RGBA8 only.
    void read(const Rect& part, Rgba8* pixels, int rowLength) const;

    const Rect& area() const { return area_; }
    const Texture& texture(size_t index = 0) const { return textures_[index]; }
    GLuint framebuffer() const { return framebuffer_.id(); }

private:
    std::vector<GLenum> formats_;
    std::vector<Texture> textures_;
    /// Declared after its textures, to be deleted before them. Deleting a texture of a framebuffer that is
    /// bound only for reading makes Chromium drop all later drawing to the canvas.
    Framebuffer framebuffer_;
    Rect area_;
    bool hasStencil_ = false;
    /// Outside `drawn_` every pixel is `blank_`. Such pixels need no wiping, and to clear them on the
    /// canvas is far quicker than to copy them.
    mutable Rect drawn_;
    mutable vec4 blank_{0};
};

/// Narrows the scissor of what is bound, for as long as it lives.
class Scissor {
public:
    /// `local` counts from the corner of the target.
    explicit Scissor(const Rect& local);
    Scissor(const Scissor&) = delete;
    Scissor& operator=(const Scissor&) = delete;
    ~Scissor();

private:
    Rect earlier_;
};

/// Colour and depth for drawing geometry, multisampled on request, which is then copied to a Target.
class SceneBuffer {
public:
    /// Binds and clears `bounds`, a part of `output` that holds all that will be drawn.
    void begin(const Target& output, const Rect& bounds, int samples, vec4 background, bool withStencil);
    /// Copies those bounds to `output`.
    void finish(const Target& output) const;

private:
    Framebuffer framebuffer_;
    Renderbuffer color_, depth_;
    ivec2 size_{0};
    int samples_ = 0;
    bool hasStencil_ = false;
    Rect bounds_;
};

}  // namespace shadelab::gl
