#pragma once

#include "core/modes.h"

namespace shadelab {

inline Appearance describeCustom(const Settings& /*settings*/) {
    return {"Your own shade() function colours every pixel.",
            "Compare it with a built-in mode to see where the two differ.", "under your own shader"};
}

inline constexpr ModeDescription customMode = {
    .name = "custom",
    .runsUserCode = true,
    .describe = describeCustom,
    .tileStyle =
        "background:radial-gradient(circle at 85% 50%,#e8456bcc,#0000 65%),linear-gradient(#2fbf86,#3d3bd6 "
        "75%)",
    .tileIcon = "M8.5 8l-4 4 4 4M15.5 8l4 4-4 4M13 6.5l-2 11",
    .textures = "custom.image:Image",
};

}  // namespace shadelab
