#include "modes/mode.h"

#include <cassert>

namespace shadelab {

// Each is defined in the file of its name.
extern const ModeKind phongMode;
extern const ModeKind goochMode;
extern const ModeKind toonMode;
extern const ModeKind fishMode;
extern const ModeKind linesMode;
extern const ModeKind customMode;

const ModeKind& findMode(std::string_view name) {
    static constexpr const ModeKind* kinds[] = {
        &phongMode, &goochMode, &toonMode, &fishMode, &linesMode, &customMode,
    };
    const auto* found = std::ranges::find(kinds, name, &ModeKind::name);
    assert(found != std::end(kinds));
    return **found;
}

const ModeKind* findComparedMode(const Settings& settings) {
    if (settings.is("compare", "off") || !findMode(settings.text("mode")).usesModel) return nullptr;
    return &findMode(settings.text("compare"));
}

ModelOptions chooseModelOptions(const Settings& settings) {
    const ModeKind* compared = findComparedMode(settings);
    return {.normals = settings.is("model.normals", "flat")     ? NormalSource::Flat
                       : settings.is("model.normals", "smooth") ? NormalSource::Smooth
                                                                : NormalSource::Auto,
            .withEdges = findMode(settings.text("mode")).usesEdges(settings) ||
                         (compared && compared->usesEdges(settings)),
            .creaseDegrees = settings.number("model.crease")};
}

}  // namespace shadelab
