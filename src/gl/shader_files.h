#pragma once

#include <span>
#include <string_view>

namespace shadelab::gl {

struct ShaderFile {
    std::string_view name;
    std::string_view text;
};

/// The contents of shaders/, embedded by cmake/embed_shaders.cmake.
std::span<const ShaderFile> listShaderFiles();

}  // namespace shadelab::gl
