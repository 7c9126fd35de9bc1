#include "core/modes.h"

#include <cassert>

#include "mode_descriptions.h"
#include "mode_names.h"

namespace shadelab {

const ModeDescription& findMode(std::string_view name) {
#define LIST(mode) &mode##Mode,
    static constexpr const ModeDescription* modes[] = {FOR_EACH_MODE(LIST)};
#undef LIST
    const auto* found = std::ranges::find(modes, name, &ModeDescription::name);
    assert(found != std::end(modes));
    return **found;
}

const ModeDescription* findComparedMode(const Settings& settings) {
    if (settings.is("compare", "off") || !findMode(settings.text("mode")).usesModel) return nullptr;
    return &findMode(settings.text("compare"));
}

std::vector<const ModeDescription*> listShownModes(const Settings& settings) {
    const ModeDescription* main = &findMode(settings.text("mode"));
    const ModeDescription* compared = findComparedMode(settings);
    return compared ? std::vector{main, compared} : std::vector{main};
}

bool drawsLines(const ModeDescription& mode, const Settings& settings) {
    return mode.isLinesOnly || mode.drawsLines(settings);
}

ModelOptions chooseModelOptions(const Settings& settings) {
    const auto hasLines = [&](const ModeDescription* mode) { return drawsLines(*mode, settings); };
    return {.normals = settings.is("model.normals", "flat")     ? NormalSource::Flat
                       : settings.is("model.normals", "smooth") ? NormalSource::Smooth
                                                                : NormalSource::Auto,
            .withEdges = std::ranges::any_of(listShownModes(settings), hasLines),
            .creaseDegrees = settings.number("model.crease")};
}

}  // namespace shadelab
