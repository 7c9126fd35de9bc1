#pragma once

#include "core/json.h"
#include "core/model.h"

namespace shadelab {

/// Its name, with `#2`, `#3`… for repeats.
std::string makePartId(const Model& model, const Part& part);

/// For each part, its kind, counted from 0 as kinds first appear. Parts of one name are one kind, and share a
/// palette colour and a balloon. Solids that were split apart have no names of their own, so each is a kind.
std::vector<uint32_t> numberKinds(const Model& model);

/// What `parts()` gives: `[{id, name, triangles, size, center}]`, in the file's units and axes.
void writeParts(JsonWriter& json, const Model& model);

/// The file's tree: `{groups: [{name, group}], parts: [{pattern, group}]}`. `group` is the holder's place in
/// `groups`, or -1. `pattern` matches that part alone, which the id of a name's first bearer doesn't.
void writePartTree(JsonWriter& json, const Model& model);

/// What `open` gives, warnings aside: `{triangles, vertices, size, area, fields: [{name, min, max}]}`.
void writeMeasurements(JsonWriter& json, const Model& model);

}  // namespace shadelab
