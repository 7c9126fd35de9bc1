#include "core/parts/part_list.h"

#include <cmath>

namespace shadelab {
namespace {

/// Model space is in floats, whose rounding would make 10 read 9.9999997. This keeps what they can tell.
dvec3 dropNoise(dvec3 lengths, double radius) {
    const double steps = std::pow(10.0, 6 - std::floor(std::log10(radius)));
    const dvec3 rounded = glm::round(lengths * steps) / steps;
    const dvec3 rounder = glm::round(lengths * steps / 10.0) * 10.0 / steps;
    return glm::mix(rounded, rounder, glm::lessThan(glm::abs(rounder - lengths), dvec3(2e-7 * radius))) + 0.0;
}

}  // namespace

std::string makePartId(const Model& model, const Part& part) {
    const std::string name(model.names[part.name]);
    return part.repeat == 1 ? name : name + '#' + std::to_string(part.repeat);
}

std::vector<uint32_t> numberKinds(const Model& model) {
    const bool isSplit = model.parts.size() > model.fileParts.size() && !model.fileParts.empty();
    std::vector<uint32_t> kinds(model.parts.size()), kindOfName(model.names.size());
    for (uint32_t i = 0, count = 0; i < kinds.size(); ++i) {
        const Part& part = model.parts[i];
        if (isSplit || part.repeat == 1) kindOfName[part.name] = count++;
        kinds[i] = kindOfName[part.name];
    }
    return kinds;
}

void writeParts(JsonWriter& json, const Model& model) {
    const ModelFacts& facts = model.facts;
    json.beginArray();
    for (const Part& part : model.parts) {
        const dvec3 low = part.bounds.low, high = part.bounds.high;
        // A lone part is the model, whose own figures are not rounded a second time.
        const bool isWhole = model.parts.size() == 1;
        json.beginObject().key("id").text(makePartId(model, part)).key("name").text(model.names[part.name]);
        json.key("triangles").number(part.triangles);
        json.key("size").vector(isWhole ? facts.size : dropNoise((high - low) * facts.radius, facts.radius));
        json.key("center").vector(dropNoise(facts.center + (low + high) * (facts.radius / 2), facts.radius));
        json.endObject();
    }
    json.endArray();
}

void writePartTree(JsonWriter& json, const Model& model) {
    std::vector<uint32_t> bearers(model.names.size());
    json.beginObject().key("groups").beginArray();
    for (const PartGroup& group : model.groups) {
        ++bearers[group.name];
        json.beginObject().key("name").text(model.names[group.name]);
        json.key("group").number(int(group.group)).endObject();
    }
    json.endArray().key("parts").beginArray();
    for (const Part& part : model.parts) ++bearers[part.name];
    for (const Part& part : model.parts) {
        const bool isShared = part.repeat == 1 && (bearers[part.name] > 1 || model.names[part.name].empty());
        json.beginObject().key("pattern").text(makePartId(model, part) + (isShared ? "#1" : ""));
        json.key("group").number(int(part.group)).endObject();
    }
    json.endArray().endObject();
}

void writeMeasurements(JsonWriter& json, const Model& model) {
    const ModelFacts& facts = model.facts;
    json.beginObject().key("triangles").number(facts.triangles).key("vertices").number(facts.vertices);
    json.key("size").vector(facts.size).key("area").number(facts.area).key("fields").beginArray();
    for (const Field& field : model.fields) {
        json.beginObject().key("name").text(model.names[field.name]);
        json.key("min").number(field.least).key("max").number(field.most).endObject();
    }
    json.endArray().endObject();
}

}  // namespace shadelab
