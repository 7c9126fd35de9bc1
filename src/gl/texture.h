#pragma once

#include "core/source_mesh.h"
#include "gl/handle.h"

namespace shadelab::gl {

class Texture {
public:
    /// Storage to draw into, read with texelFetch. `format` is a sized one, such as GL_RGBA8.
    Texture(GLenum format, ivec2 size);
    /// An image, mipmapped and filtered, that repeats.
    explicit Texture(const Image& image, float anisotropy = 1);

    /// Leaves the texture bound to the active unit, as the constructors do.
    void setWrap(Wrap u, Wrap v) const;

    /// Likewise. For a picture without mipmaps: blends neighbouring texels, and stops at the border.
    void setBlending() const;
    /// Likewise. Makes a depth texture fit for a sampler2DShadow.
    void setComparing() const;
    /// Likewise.
    void setMagnifying(bool isNearest) const;

    GLuint id() const { return handle_.id(); }
    GLenum format() const { return format_; }
    ivec2 size() const { return size_; }

private:
    Handle<glGenTextures, glDeleteTextures> handle_;
    GLenum format_;
    ivec2 size_;
};

}  // namespace shadelab::gl
