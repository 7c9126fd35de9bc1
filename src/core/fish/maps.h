#pragma once

#include <vector>

#include "core/image.h"

namespace shadelab {

/// A height field of any size in pixels is a sheet of this many cylinder radii, along and around the fish,
inline constexpr vec2 skinSize{10, 7.5f};
/// on which white stands this far above black.
inline constexpr float skinRelief = 0.25f;

/// Red is toward the image's right, green toward its top and blue out of it, each stored as (n + 1) / 2.
/// A pixel's height is the mean of its red, green and blue.
Image makeNormalMap(const Image& heightField);

/// Linear interpolation between this many entries is within 0.002 of the power at exponent 256.
inline constexpr int specularTableSize = 2048;

/// (n·h)^exponent at evenly spaced n·h, from 0 in the first entry to 1 in the last.
std::vector<float> makeSpecularTable(float exponent);

}  // namespace shadelab
