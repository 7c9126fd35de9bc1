#pragma once

#include "core/geometry.h"

namespace shadelab {

// Chosen so that the largest input fits WebAssembly's 2 GB. docs/formats.md states them.
inline constexpr uint64_t mostInputBytes = uint64_t(500) << 20;
inline constexpr uint64_t mostTriangles = 12'000'000;
/// As a file lists them, with instances counted, before they are welded.
inline constexpr uint64_t mostVertices = 12'000'000;
inline constexpr uint64_t mostFields = 64;
inline constexpr uint64_t mostParts = 100'000;
/// Model sites put the author's own zip inside theirs, and people zip what they downloaded.
inline constexpr int deepestZip = 3;
inline constexpr uint64_t mostImagePixels = uint64_t(64) << 20;
/// Of all a model's textures together. Past it they are scaled down.
inline constexpr uint64_t mostTexturePixels = uint64_t(64) << 20;

}  // namespace shadelab
