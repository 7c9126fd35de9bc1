#pragma once

// What can be known of the modes without a GL context. Each describes itself in src/modes/NAME/description.h.

#include <span>
#include <vector>

#include "core/view.h"

namespace shadelab {

/// A button that sets several keys. `settings` are pairs, as in a link.
struct Preset {
    std::string_view label, help, settings;
};

/// A mode as the present settings have it.
struct Appearance {
    /// One sentence that fits three lines on a phone, and a second for where there is room.
    std::string lead, more;
    /// For those who can't see the picture: how the model is drawn or, without a model, a whole sentence.
    std::string phrase;
};

struct ModeDescription {
    std::string_view name;  ///< Its value of the `mode` setting, where it also has its label.

    // What it supports.
    bool usesModel = true;      ///< Otherwise it has a scene of its own, and can't be compared.
    bool isLinesOnly = false;   ///< It leaves surfaces unshaded.
    bool isAnimated = false;    ///< It can move by itself.
    bool runsUserCode = false;  ///< It shades with `custom.source`.
    bool (*drawsLines)(const Settings&) = [](const Settings& settings) {
        return settings.flag("lines.overlay");
    };
    /// Pixels by which it paints past the model's outline, lines aside.
    float (*inkReach)(const Settings&, const View&) = [](const Settings&, const View&) { return 0.0f; };
    /// Where it shows the whole picture four times at half size, their labels between bars, top row first.
    std::string_view (*quadrants)(const Settings&) = [](const Settings&) { return std::string_view(); };

    // How the page presents it. Lists of "left:right" have bars between them.
    Appearance (*describe)(const Settings&);
    std::string_view tileStyle;  ///< CSS for a ball that is a small likeness of its shading.
    std::string_view tileIcon;   ///< A path on a grid of 24.
    std::string_view picks;      ///< Pairs that picking its tile also sets.
    std::string_view framing;    ///< Pairs that stand in for Fit, where it has a scene of its own.
    std::string_view steps;      ///< The choice that the D key steps through.
    std::string_view lentTitle;  ///< Of its group of settings, while only other modes use them.
    std::string_view textures;   ///< Those that users can replace: name and label.
    std::string_view shortcuts;  ///< What it does, and the keys.
    std::span<const Preset> presets;
};

const ModeDescription& findMode(std::string_view name);

/// The mode to the right of the divider, if there is one.
const ModeDescription* findComparedMode(const Settings& settings);

/// One, or two from left to right.
std::vector<const ModeDescription*> listShownModes(const Settings& settings);

/// Whether lines are painted over that mode's picture.
bool drawsLines(const ModeDescription& mode, const Settings& settings);

}  // namespace shadelab
