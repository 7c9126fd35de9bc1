#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "core/result.h"
#include "core/source_mesh.h"

namespace shadelab {

/// "teapot", "torus", "cylinder", "sphere" or "cube", with exact normals and texture coordinates.
SourceMesh makeShape(std::string_view name);

/// Reads a mesh that the build packed for the web, as it does the bunny.
Result<SourceMesh> unpackMesh(std::span<const std::byte> packed);

}  // namespace shadelab
