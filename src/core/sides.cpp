#include "core/sides.h"

#include "core/link.h"

namespace shadelab {
namespace {

/// Both sides show one scene. A shader must also never arrive by a way that skips the user's click.
bool isShared(std::string_view key) {
    constexpr std::string_view starts[] = {"camera.", "parts.",  "section",   "sheet",
                                           "export.", "compare", "exercise.", "fish."};
    constexpr std::string_view keys[] = {"mode",           "model",          "model.up",   "model.frame",
                                         "model.segments", "model.together", "model.unit", "custom.source",
                                         "inspector",      "paused"};
    return std::ranges::any_of(starts, [&](std::string_view start) { return key.starts_with(start); }) ||
           std::ranges::find(keys, key) != std::end(keys);
}

}  // namespace

const TextRule rightSideRule{
    "good pairs, as in a link, of keys that leave the mode, the shader, the camera and the model's shape "
    "alone",
    [](std::string_view text) {
        Settings trial;
        return std::ranges::all_of(splitLink(text), [&](const Pair& pair) {
            return !isShared(pair.key) && trial.parse(pair.key, pair.value).has_value();
        });
    }};

Settings makeRightSide(const Settings& settings) {
    Settings right = settings;
    if (const std::string& reference = settings.text("exercise.reference"); !reference.empty())
        right.set("custom.source", reference).value();
    readLink(settings.text("compare.settings"), right);
    return right;
}

bool showsLines(const Settings& settings) {
    bool shows = false;
    forEachSide(settings,
                [&](const ModeDescription& mode, const Settings& own) { shows |= drawsLines(mode, own); });
    return shows;
}

ModelOptions chooseModelOptions(const Settings& settings) {
    bool withEdges = false;
    forEachSide(settings, [&](const ModeDescription& mode, const Settings& own) {
        withEdges |= drawsLines(mode, own) || (mode.usesModel && own.flag("wireframe"));
    });
    constexpr std::string_view roundShapes[] = {"sphere", "torus", "cylinder", "teapot"};
    const bool isRound = std::ranges::find(roundShapes, settings.text("model")) != std::end(roundShapes);
    return {.normals = settings.is("model.normals", "flat")     ? NormalSource::Flat
                       : settings.is("model.normals", "smooth") ? NormalSource::Smooth
                                                                : NormalSource::Auto,
            .withEdges = withEdges,
            .creaseDegrees = settings.number("model.crease"),
            .splitsParts = settings.flag("parts.split"),
            .segments = isRound ? int(settings.exact("model.segments")) : 0};
}

}  // namespace shadelab
