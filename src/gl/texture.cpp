#include "gl/texture.h"

#include <bit>

namespace shadelab::gl {

Texture::Texture(GLenum format, ivec2 size) : format_(format), size_(size) {
    glBindTexture(GL_TEXTURE_2D, id());
    glTexStorage2D(GL_TEXTURE_2D, 1, format, size.x, size.y);
    // Integer and depth textures read as zero under any other filter.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

Texture::Texture(const Image& image, float anisotropy) : format_(GL_RGBA8), size_(image.size) {
    constexpr GLenum maxAnisotropy = 0x84FE;  // From EXT_texture_filter_anisotropic.
    glBindTexture(GL_TEXTURE_2D, id());
    glTexStorage2D(GL_TEXTURE_2D, std::bit_width(unsigned(std::max(size_.x, size_.y))), format_, size_.x,
                   size_.y);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    if (anisotropy > 1) glTexParameterf(GL_TEXTURE_2D, maxAnisotropy, anisotropy);
}

void Texture::setWrap(Wrap u, Wrap v) const {
    constexpr GLint modes[] = {GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    glBindTexture(GL_TEXTURE_2D, id());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, modes[size_t(u)]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, modes[size_t(v)]);
}

void Texture::setBlending() const {
    setWrap(Wrap::Clamp, Wrap::Clamp);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
}

void Texture::setComparing() const {
    setBlending();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

void Texture::setMagnifying(bool isNearest) const {
    glBindTexture(GL_TEXTURE_2D, id());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, isNearest ? GL_NEAREST : GL_LINEAR);
}

}  // namespace shadelab::gl
