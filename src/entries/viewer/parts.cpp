// What the parts tree and its handles need to know.

#include "core/json.h"
#include "core/parts/part_list.h"
#include "core/probe/mesh_probe.h"
#include "state.h"

namespace shadelab::bridge {

EXPORT size_t countParts() {
    return viewer().scene.model.parts.size();
}

EXPORT Json<"PartTree"> describePartTree() {
    const Model& model = viewer().scene.model;
    const auto numberOf = [](uint32_t group) { return group == noGroup ? -1.0 : double(group); };
    JsonWriter json;
    json.beginObject().key("groups").beginArray();
    for (const PartGroup& group : model.groups)
        json.beginObject()
            .key("name")
            .text(model.names[group.name])
            .key("group")
            .number(numberOf(group.group))
            .endObject();
    json.endArray().key("parts").beginArray();
    for (const Part& part : model.parts) {
        json.beginObject().key("id").text(makePartId(model, part)).key("name").text(model.names[part.name]);
        json.key("group").number(numberOf(part.group)).endObject();
    }
    return json.endArray().endObject();
}

/// One number a part: 1 if it is hidden, 2 if it is a ghost, and otherwise 0. Cutting it away doesn't count.
EXPORT Buffer describePartStates() {
    Settings whole = viewer().scene.settings;
    whole.reset("section");
    std::string states;
    for (const Placement& part : arrange(viewer().scene.model, whole).parts)
        states += char(part.isHidden ? 1 : 2 * int(part.isGhost));
    return states;
}

/// A sentence for each setting whose patterns match no part.
EXPORT Json<"string[]"> describeUnmatched() {
    JsonWriter json;
    json.beginArray();
    for (const std::string& warning : viewer().arrangement().unmatched) json.text(warning);
    return json.endArray();
}

/// The part at a place, in fractions of the picture from its top left, or -1. Ghosts count where nothing else
/// is.
EXPORT int pickPart(int width, int height, float x, float y) {
    const Scene& scene = viewer().scene;
    const View view = viewer().arrangement().makeView(scene.settings, {width, height});
    const MeshProbe probe(scene.model, scene.settings, viewer().arrangement(), view);
    for (const Layer layer : {Layer::Opaque, Layer::Ghosts})
        if (const auto place = probe.cast(vec2(x, 1 - y) * vec2(view.size), layer))
            return int(probe.findPart(*place));
    return -1;
}

/// Where a part is in the picture. A `part` of -1 stands for the middle of the section's plane.
EXPORT Json<"Handle"> locateHandle(int width, int height, int part) {
    const Model& model = viewer().scene.model;
    const Arrangement& arrangement = viewer().arrangement();
    const View view = arrangement.makeView(viewer().scene.settings, {width, height});
    Bounds bounds{-model.facts.halfExtent, model.facts.halfExtent};
    if (part >= 0)
        bounds = model.parts[part].bounds;
    else if (const auto& plane = arrangement.section)
        bounds.low[plane->axis] = bounds.high[plane->axis] = plane->at;
    const mat4 viewFromPart =
        view.viewFromWorld * (part >= 0 ? arrangement.worldFromPart(part) : arrangement.worldFromModel);
    const auto place = [&](vec3 position) {
        return view.toFractions(view.project(viewFromPart * vec4(position, 1)));
    };

    constexpr float step = 0.01f;
    JsonWriter json;
    json.beginObject().key("center").vector(place(bounds.center())).key("corners").beginArray();
    for (int corner = 0; corner < 8; ++corner) json.vector(place(bounds.corner(corner)));
    json.endArray().key("axes").beginArray();
    for (int axis = 0; axis < 3; ++axis)
        json.vector(dvec2(place(bounds.center() + step * mat3(1)[axis]) - place(bounds.center())) /
                    (step * model.facts.radius));
    json.endArray().key("move").vector(part >= 0 ? dvec3(arrangement.parts[part].own) * model.facts.radius
                                                 : dvec3(0));
    return json.endObject();
}

}  // namespace shadelab::bridge
