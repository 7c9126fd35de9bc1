// The probe. Each function takes the picture's size, and replies with JSON: see web/teach/probe.js.

#include "app/probe.h"

#include "core/json.h"
#include "state.h"

namespace shadelab::bridge {
namespace {

/// Leaves the object open.
void writeTerms(JsonWriter& json, const std::vector<Term>& terms) {
    json.beginObject();
    for (const Term& term : terms) {
        json.key(term.name);
        if (term.size > 1) json.beginArray();
        for (int i = 0; i < term.size; ++i) json.number(term.value[i]);
        if (term.size > 1) json.endArray();
    }
}

Json<"Probed | null"> replyProbed(const std::optional<Probed>& probed) {
    if (const auto outcome = viewer().renderer().graphics().programs.takeOutcome(); !outcome)
        return fail(outcome.error());
    if (!probed) return std::string("null");
    const Explanation& explanation = probed->explanation;
    JsonWriter json;
    json.beginObject().key("position").vector(explanation.position).key("normal").vector(explanation.normal);
    json.key("light").vector(explanation.light).key("view").vector(explanation.view);
    writeTerms(json.key("terms"), explanation.terms);
    json.key("total").vector(explanation.total).endObject();
    json.key("color").vector(explanation.color()).key("mode").text(probed->mode->name);
    writeTerms(json.key("details"), explanation.details);
    json.key("clamping")
        .vector(explanation.clamping)
        .key("smoothing")
        .vector(explanation.smoothing)
        .endObject();
    json.key("isHidden").boolean(explanation.isHidden).key("place").vector(probed->place);
    json.key("anchor").beginArray().number(probed->anchor.face);
    json.number(probed->anchor.coordinates.x).number(probed->anchor.coordinates.y).endArray();
    return json.endObject();
}

}  // namespace

EXPORT Json<"Probed | null"> probePlace(int width, int height, float x, float y) {
    return replyProbed(probePicture(viewer(), {width, height}, {x, y}));
}

EXPORT Json<"Probed | null"> probeAnchor(int width, int height, uint32_t face, float u, float v,
                                         bool isOtherSide) {
    return replyProbed(probeAgain(viewer(), {width, height}, {face, {u, v}}, isOtherSide));
}

}  // namespace shadelab::bridge
