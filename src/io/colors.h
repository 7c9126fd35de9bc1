#pragma once

#include <span>
#include <vector>

#include "core/geometry.h"

namespace shadelab {

/// Marks a vertex or face that the file gave no colour. White, so that it leaves the material's alone.
inline constexpr Rgba8 noColor{255, 255, 255, 0};

/// From channels of 0 to 1. Those outside are clamped, and NaN gives 0.
inline Rgba8 packColor(vec3 color) {
    const auto pack = [](float value) { return uint8_t(value > 0 ? std::min(value, 1.0f) * 255 + 0.5f : 0); };
    return {pack(color.r), pack(color.g), pack(color.b), 255};
}

/// glTF's and OpenCascade's colours are linear, and Shadelab's are display (sRGB) values.
inline vec3 toDisplay(vec3 linear) {
    // IEC 61966-2-1
    const auto encode = [](float c) {
        return !(c > 0)          ? 0
               : c >= 1          ? 1
               : c <= 0.0031308f ? 12.92f * c
                                 : 1.055f * std::pow(c, 1 / 2.4f) - 0.055f;
    };
    return {encode(linear.r), encode(linear.g), encode(linear.b)};
}

/// What stands for full brightness, in a file that doesn't say, given its largest value: 1, 255 or 65535.
inline float guessColorRange(float largest) {
    // Rounding and over-bright materials go a little past the top of their range.
    return largest < 2 ? 1 : largest < 512 ? 255 : 65535;
}

/// Colours from 0 to `range`, or to a guessed one when that is 0. One that is not finite gives `noColor`.
inline std::vector<Rgba8> packColors(std::span<const vec3> colors, float range = 0) {
    const auto isColor = [](vec3 color) { return std::isfinite(color.r + color.g + color.b); };
    if (range == 0) {
        float largest = 0;
        for (const vec3 color : colors)
            if (isColor(color)) largest = std::max({largest, color.r, color.g, color.b});
        range = guessColorRange(largest);
    }
    std::vector<Rgba8> packed;
    packed.reserve(colors.size());
    for (const vec3 color : colors) packed.push_back(isColor(color) ? packColor(color / range) : noColor);
    return packed;
}

}  // namespace shadelab
