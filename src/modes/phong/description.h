#pragma once

#include <cmath>

#include "core/modes.h"
#include "core/numbers.h"

namespace shadelab {

inline Appearance describePhong(const Settings& settings) {
    constexpr const char* phrase = "in Phong shading";
    if (!settings.flag("phong.specular") || settings.number("phong.ks") == 0) {
        return {"Phong shading adds an even ambient glow, diffuse light that follows n·l, and a highlight.",
                "The highlight is off.", phrase};
    }
    const auto inTenths = [](double value) { return formatNumber(std::round(10 * value) / 10); };
    const float exponent = settings.number("phong.exponent");
    const float halfPeak = glm::degrees(std::acos(std::pow(0.5f, 1 / exponent)));
    const bool isBlinn = settings.flag("phong.blinn");
    return {std::string("A larger exponent makes the highlight smaller and sharper: off its centre ") +
                (isBlinn ? "n·h" : "r·v") + " is below 1, so higher powers fall faster.",
            "At " + inTenths(exponent) + ", it is half as bright where " + (isBlinn ? "n and h" : "r and v") +
                " are " + inTenths(halfPeak) + "° apart.",
            phrase};
}

inline constexpr Preset phongPresets[] = {
    {"Bright", "Stronger than the classic coefficients: ka 0.2, kd 0.7, ks 0.5",
     "phong.ka=0.2&phong.kd=0.7&phong.ks=0.5"},
};

inline constexpr ModeDescription phongMode = {
    .name = "phong",
    .describe = describePhong,
    .tileStyle =
        "background:radial-gradient(circle at 66% 31%,#fff 2%,#ffb092 17%,#d8694a 36%,#6b2f20 66%,#2a130d "
        "88%)",
    .lentTitle = "Highlight",
    .presets = phongPresets,
};

}  // namespace shadelab
