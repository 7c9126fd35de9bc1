#pragma once

// The contents of shaders/, as cmake/embed_shaders.cmake joins them: for each file a form feed, "folder/name"
// on a line, and its text. The page's viewer is built with a few folders, and fetches the rest when it needs
// one.

#include <optional>
#include <string_view>

namespace shadelab::gl {

/// The build writes this function.
std::string_view embeddedShaders();

void addShaderFiles(std::string_view joined);

/// Whether adding the rest might bring this folder's.
bool lacksShaderFolder(std::string_view folder);

/// `name` is without its folder.
std::optional<std::string_view> findShaderFile(std::string_view name);

}  // namespace shadelab::gl
