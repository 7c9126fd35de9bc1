#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry.h"

namespace shadelab {

inline constexpr size_t fewestProfileRows = 4;
inline constexpr size_t mostProfileRows = 32;
inline constexpr float largestProfileValue = 10;  ///< Cylinder radii: as tall as twice the fish's length.

/// Half-height (x) and half-width (y) in cylinder radii, at evenly spaced rows, snout first.
using FishProfile = std::vector<vec2>;

/// Reads "height,width;height,width;…".
std::optional<FishProfile> parseProfile(std::string_view text);

std::string describeProfileRule();

/// The rate of change at each row, per row, of the smooth curve through the table. The curve never leaves the
/// range of the two rows that it joins, so it is never negative.
std::vector<vec2> findProfileSlopes(const FishProfile& profile);

/// That curve, from 0 at the snout to 1 at the tail. The vertex shader's `readProfile` is the same function.
vec2 sampleProfile(const FishProfile& profile, float along);

}  // namespace shadelab
