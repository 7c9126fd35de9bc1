#pragma once

#include "core/modes.h"

namespace shadelab {

inline Appearance describePhysical(const Settings& /*settings*/) {
    return {
        "Physical shading treats the surface as tiny mirrors, which roughness spreads in more directions.",
        "Light adds up in linear values, and is encoded for the screen last.", "in physical shading"};
}

inline constexpr ModeDescription physicalMode = {
    .name = "physical",
    .describe = describePhysical,
    .tileStyle =
        "background:radial-gradient(circle at 66% 31%,#ffc4ae 3%,#fb8e6a 24%,#d47354 52%,#7d412e 80%)",
};

}  // namespace shadelab
