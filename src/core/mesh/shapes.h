#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "core/result.h"
#include "core/settings.h"
#include "core/source_mesh.h"

namespace shadelab {

/// "teapot", "torus", "cylinder", "sphere" or "cube", with exact normals and texture coordinates.
/// `segments` is as `model.segments`.
SourceMesh makeShape(std::string_view name, int segments = 0);

/// Compresses positions, to 16 bits, and triangles for the web, as the build does the bunny.
std::vector<std::byte> packMesh(SourceMesh mesh);

/// Reads what `packMesh` wrote.
Result<SourceMesh> unpackMesh(std::span<const std::byte> packed);

/// The built-in model that the settings name: from its packed mesh if it has one, or else from its formula.
inline Result<SourceMesh> makeBuiltInMesh(const Settings& settings, std::span<const std::byte> packed) {
    return packed.empty() ? makeShape(settings.text("model"), int(settings.exact("model.segments")))
                          : unpackMesh(packed);
}

}  // namespace shadelab
