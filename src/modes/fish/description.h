#pragma once

#include "core/modes.h"

namespace shadelab {

inline Appearance describeFish(const Settings& settings) {
    const bool isStill = settings.flag("paused") || settings.number("fish.speed") == 0;
    std::string phrase = settings.is("fish.style", "wireframe") ? "A wireframe fish" : "A bump-mapped fish";
    phrase += isStill ? " at rest" : " swimming";
    phrase += settings.flag("fish.floor") ? " over rippled sand." : ".";
    return {"A plain cylinder, shaped in the vertex shader, with a bump map for scales.",
            "The arrow keys move it, and + and − change its speed.", phrase};
}

inline constexpr ModeDescription fishMode = {
    .name = "fish",
    .usesModel = false,
    .isAnimated = true,
    .describe = describeFish,
    .tileStyle = "background:linear-gradient(#35a0bd,#155372)",
    .tileIcon = "M21 12c-3-5.5-10-5.5-13.5-.8L3.5 8l1 4-1 4 4-3.2C11 17.5 18 17.5 21 12zM17 11.3v.1",
    // In the middle of the picture, with room to swim.
    .framing = "camera.zoom=0.7&camera.panX=0&camera.panY=0&fish.x=0&fish.z=0",
    .textures = "fish.color:Skin colour|fish.height:Skin height field|floor.normal:Floor normal map",
    .shortcuts = "swim:← ↑ → ↓|speed:+ −",
};

}  // namespace shadelab
