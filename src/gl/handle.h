#pragma once

#include <GLES3/gl3.h>

#include <utility>

namespace shadelab::gl {

/// Owns one GL object. Move-only.
template <auto create, auto destroy>
class Handle {
public:
    Handle() { create(1, &id_); }
    Handle(Handle&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(id_, other.id_);
        return *this;
    }
    ~Handle() {
        if (id_) destroy(1, &id_);
    }

    GLuint id() const { return id_; }

private:
    GLuint id_ = 0;
};

using Buffer = Handle<glGenBuffers, glDeleteBuffers>;
using VertexArray = Handle<glGenVertexArrays, glDeleteVertexArrays>;
using Framebuffer = Handle<glGenFramebuffers, glDeleteFramebuffers>;
using Renderbuffer = Handle<glGenRenderbuffers, glDeleteRenderbuffers>;

}  // namespace shadelab::gl
