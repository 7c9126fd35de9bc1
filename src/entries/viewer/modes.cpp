// The modes' descriptions, from which the page builds their tiles and captions.

#include "core/modes.h"

#include "core/sides.h"
#include "core/text.h"
#include "state.h"

namespace shadelab::bridge {
namespace {

struct Entry {
    std::string_view left, right;
};

/// Of a list "left:right|left:right".
std::vector<Entry> listEntries(std::string_view list) {
    std::vector<Entry> entries;
    for (const std::string_view entry : split(list, '|')) {
        const size_t colon = entry.find(':');
        if (!entry.empty()) entries.push_back({entry.substr(0, colon), entry.substr(colon + 1)});
    }
    return entries;
}

void writeMode(JsonWriter& json, const ModeDescription& mode, std::string_view label) {
    json.beginObject().key("name").text(mode.name).key("label").text(label);
    json.key("usesModel").boolean(mode.usesModel).key("isLinesOnly").boolean(mode.isLinesOnly);
    json.key("isAnimated").boolean(mode.isAnimated).key("runsUserCode").boolean(mode.runsUserCode);
    json.key("tile")
        .beginObject()
        .key("style")
        .text(mode.tileStyle)
        .key("icon")
        .text(mode.tileIcon)
        .endObject();
    json.key("picks").text(mode.picks).key("framing").text(mode.framing).key("steps").text(mode.steps);
    json.key("lentTitle").text(mode.lentTitle).key("presets").beginArray();
    for (const Preset& preset : mode.presets) {
        json.beginObject().key("label").text(preset.label).key("help").text(preset.help);
        json.key("settings").text(preset.settings).endObject();
    }
    json.endArray().key("textures").beginArray();
    for (const auto& [name, title] : listEntries(mode.textures))
        json.beginObject().key("name").text(name).key("label").text(title).endObject();
    json.endArray().key("shortcuts").beginArray();
    for (const auto& [action, keys] : listEntries(mode.shortcuts))
        json.beginArray().text(action).text(keys).endArray();
    json.endArray().endObject();
}

}  // namespace

/// In the order of their tiles.
EXPORT Json<"ModeInfo[]"> describeModes() {
    static constexpr std::string_view choices = table::rows[Key("mode").index].choices;
    JsonWriter json;
    json.beginArray();
    for (const auto& [name, label] : listEntries(choices)) writeMode(json, findMode(name), label);
    return json.endArray();
}

/// One, or two from left to right.
EXPORT Json<"ShownMode[]"> describeShownModes() {
    JsonWriter json;
    json.beginArray();
    forEachSide(viewer().scene.settings, [&](const ModeDescription& shown, const Settings& settings) {
        const ModeDescription* mode = &shown;
        const Appearance appearance = mode->describe(settings);
        json.beginObject().key("name").text(mode->name).key("phrase").text(appearance.phrase);
        json.key("caption").beginArray().text(appearance.lead);
        if (!appearance.more.empty()) json.text(appearance.more);
        json.endArray().key("isMoving").boolean(findKind(shown).isMoving(viewer().scene));
        json.key("drawsLines").boolean(drawsLines(*mode, settings)).key("quadrants").beginArray();
        for (const std::string_view label : split(mode->quadrants(settings), '|'))
            if (!label.empty()) json.text(label);
        json.endArray().endObject();
    });
    return json.endArray();
}

}  // namespace shadelab::bridge
