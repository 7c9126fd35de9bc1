#pragma once

// A picture has one side, or two while comparing. Each has its own mode, and its own settings.

#include "core/modes.h"

namespace shadelab {

/// The settings to the right of the divider: these, with `compare.settings` and an exercise's reference.
Settings makeRightSide(const Settings& settings);

/// Calls `visit(mode, itsSettings)` for each side, from left to right.
void forEachSide(const Settings& settings, const auto& visit) {
    visit(findMode(settings.text("mode")), settings);
    if (const ModeDescription* compared = findComparedMode(settings))
        visit(*compared, makeRightSide(settings));
}

/// Whether any side has the model's lines over it.
bool showsLines(const Settings& settings);

/// What the model must have been prepared with, to be drawn under `settings`.
ModelOptions chooseModelOptions(const Settings& settings);

}  // namespace shadelab
