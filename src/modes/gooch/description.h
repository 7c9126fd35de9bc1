#pragma once

#include "core/modes.h"

namespace shadelab {

inline Appearance describeGooch(const Settings& settings) {
    constexpr const char* phrase = "in Gooch’s cool-to-warm shading";
    if (settings.flag("gooch.swap")) {
        return {"With cool and warm swapped, as the formula is often printed, the lit side is the cool one.",
                "", phrase};
    }
    return {"Gooch shading runs from cool, facing away from the light, to warm, facing it.",
            "No part of the surface goes black or white, so shape and lines both stay readable.", phrase};
}

inline constexpr Preset goochPresets[] = {
    {"Vivid", "A warmer lit side: yellow 0.4, beta 0.6", "gooch.yellow=0.4&gooch.beta=0.6"},
};

inline constexpr ModeDescription goochMode = {
    .name = "gooch",
    .drawsLines = [](const Settings& settings) { return settings.is("gooch.silhouette", "lines"); },
    .describe = describeGooch,
    .tileStyle =
        "background:radial-gradient(circle at 68% 30%,#fff0d2 2%,#eea04a 20%,#a8686c 52%,#3b2aa6 90%)",
    .presets = goochPresets,
};

}  // namespace shadelab
