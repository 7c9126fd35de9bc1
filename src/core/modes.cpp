#include "core/modes.h"

#include <cassert>

#include "mode_descriptions.h"
#include "mode_names.h"

namespace shadelab {

namespace {

#define LIST(mode) &mode##Mode,
constexpr const ModeDescription* modes[] = {FOR_EACH_MODE(LIST)};
#undef LIST

}  // namespace

const ModeDescription& findMode(std::string_view name) {
    const auto* found = std::ranges::find(modes, name, &ModeDescription::name);
    assert(found != std::end(modes));
    return **found;
}

const ModeDescription* findComparedMode(const Settings& settings) {
    if (!findMode(settings.text("mode")).usesModel) return nullptr;
    if (!settings.text("exercise.reference").empty())
        return *std::ranges::find(modes, true, &ModeDescription::runsUserCode);
    return settings.is("compare", "off") ? nullptr : &findMode(settings.text("compare"));
}

std::vector<const ModeDescription*> listShownModes(const Settings& settings) {
    const ModeDescription* main = &findMode(settings.text("mode"));
    const ModeDescription* compared = findComparedMode(settings);
    return compared ? std::vector{main, compared} : std::vector{main};
}

bool drawsLines(const ModeDescription& mode, const Settings& settings) {
    return mode.usesModel && mode.quadrants(settings).empty() &&
           (mode.isLinesOnly || mode.drawsLines(settings));
}

}  // namespace shadelab
