#pragma once

#include "core/modes.h"

namespace shadelab {

inline Appearance describeLinesMode(const Settings& /*settings*/) {
    return {"Silhouettes, creases and boundaries, traced on the mesh itself.",
            "Export gives them as an SVG, with the hidden parts cut away or dashed.", "as a line drawing"};
}

inline constexpr ModeDescription linesMode = {
    .name = "lines",
    .isLinesOnly = true,
    .describe = describeLinesMode,
    .tileStyle = "background:#fff;box-shadow:inset 0 0 0 1px #1d1b2433;color:#1d1b24",
    .tileIcon = "M12 4l7 4v8l-7 4-7-4V8zM5 8l7 4 7-4M12 12v8",
    .picks = "lines.tangentWidth=0.75&lines.detail=0.5",
};

}  // namespace shadelab
