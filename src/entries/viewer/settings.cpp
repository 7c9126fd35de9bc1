// Settings change all together or not at all: JavaScript stages values on a copy, then commits it.

#include "core/json.h"
#include "core/link.h"
#include "core/sides.h"
#include "core/stamp.h"
#include "state.h"

namespace shadelab::bridge {
namespace {

Settings& staged() {
    static Settings copy;
    return copy;
}

const Value& valueAt(size_t row, bool isStaged) {
    return (isStaged ? staged() : viewer().scene.settings).at(row);
}

}  // namespace

EXPORT Json<"Row[]"> describeSchema() {
    return describeSettings();
}

EXPORT double readNumber(size_t row, bool isStaged) {
    const Value& value = valueAt(row, isStaged);
    return std::holds_alternative<bool>(value) ? std::get<bool>(value) : std::get<double>(value);
}

EXPORT const char* readText(size_t row, bool isStaged) {
    return std::get<std::string>(valueAt(row, isStaged)).c_str();
}

EXPORT void beginStaging() {
    staged() = viewer().scene.settings;
}

EXPORT Status stageBoolean(const char* key, bool value) {
    return staged().set(key, value);
}

EXPORT Status stageNumber(const char* key, double value) {
    return staged().set(key, value);
}

EXPORT Status stageText(const char* key, const char* value) {
    return staged().set(key, std::string(value));
}

EXPORT Status stageOther(const char* key) {
    return staged().set(key, {});
}

/// Stages the good pairs of a link.
EXPORT Json<"StagedLink"> stageLink(const char* link) {
    beginStaging();
    const LinkReading reading = readLink(link, staged());
    JsonWriter json;
    json.beginObject().key("notice").text(describeSkipped(reading)).key("keys").beginArray();
    for (const std::string& key : reading.keys) json.text(key);
    return json.endArray().endObject();
}

/// A link that gives the staged settings when it is read on top of `base`, another link.
EXPORT Text writeStagedLink(const char* base) {
    Settings under;
    readLink(base, under);
    return writeLink(staged(), under);
}

EXPORT Text writeFigureStamp() {
    return writeStamp(viewer().scene.settings);
}

EXPORT void commitStaged() {
    viewer().scene.settings = staged();
}

/// Whether the settings call for a model that has its edges.
EXPORT bool needsEdges() {
    return chooseModelOptions(viewer().scene.settings).withEdges;
}

}  // namespace shadelab::bridge
