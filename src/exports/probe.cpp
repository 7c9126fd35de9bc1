// The probe. Each function takes the picture's size, and replies with JSON: see web/teach/probe.js.

#include "app/probe.h"

#include "core/json.h"
#include "exports/bridge.h"

namespace shadelab {
namespace {

void writeTerms(JsonWriter& json, const std::vector<Term>& terms) {
    json.beginObject();
    for (const Term& term : terms) {
        json.key(term.name);
        if (term.values.size() > 1) json.beginArray();
        for (const float value : term.values) json.number(value);
        if (term.values.size() > 1) json.endArray();
    }
    json.endObject();
}

const char* replyProbed(const std::optional<Probed>& probed) {
    if (!probed) return "null";
    const Reading& reading = probed->reading;
    JsonWriter json;
    json.beginObject().key("position").vector(reading.position).key("normal").vector(reading.normal);
    json.key("light").vector(reading.light).key("view").vector(reading.view);
    writeTerms(json.key("terms"), reading.terms);
    json.key("color").vector(reading.color).key("mode").text(probed->kind->name);
    writeTerms(json.key("details"), reading.details);
    json.key("isHidden").boolean(reading.isHidden).key("place").vector(probed->place);
    json.key("anchor").beginArray().number(probed->anchor.part);
    json.number(probed->anchor.coordinates.x).number(probed->anchor.coordinates.y).endArray();
    return reply(json.endObject().str());
}

}  // namespace

EXPORT const char* probePlace(int width, int height, float x, float y) {
    return replyProbed(probePicture(viewer(), {width, height}, {x, y}));
}

EXPORT const char* probeAnchor(int width, int height, uint32_t part, float u, float v, bool isOtherSide) {
    return replyProbed(probeAgain(viewer(), {width, height}, {part, {u, v}}, isOtherSide));
}

}  // namespace shadelab
