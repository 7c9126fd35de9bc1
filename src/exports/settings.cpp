// Settings change all together or not at all: JavaScript stages values on a copy, then commits it.

#include "core/json.h"
#include "exports/bridge.h"

namespace shadelab {
namespace {

Settings& staged() {
    static Settings copy;
    return copy;
}

const Value& valueAt(size_t row, bool isStaged) {
    return (isStaged ? staged() : viewer().scene.settings).at(row);
}

}  // namespace

EXPORT const char* describeSchema() {
    return reply(describeSettings());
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

EXPORT const char* stageBoolean(const char* key, bool value) {
    return replyError(staged().set(key, value));
}

EXPORT const char* stageNumber(const char* key, double value) {
    return replyError(staged().set(key, value));
}

EXPORT const char* stageText(const char* key, const char* value) {
    return replyError(staged().set(key, std::string(value)));
}

EXPORT const char* stageOther(const char* key) {
    return replyError(staged().set(key, {}));
}

EXPORT const char* stageLinkText(const char* key, const char* text) {
    return replyError(staged().parse(key, text));
}

EXPORT void commitStaged() {
    viewer().scene.settings = staged();
}

/// What a model must be prepared with to suit the staged settings.
EXPORT const char* describeModelOptions() {
    const ModelOptions options = chooseModelOptions(staged());
    JsonWriter json;
    json.beginObject()
        .key("normals")
        .number(int(options.normals))
        .key("crease")
        .number(options.creaseDegrees);
    return reply(json.key("withEdges").boolean(options.withEdges).endObject().str());
}

}  // namespace shadelab
