#pragma once

// One .model file of a 3MF, by the 3MF Core Specification 1.3 and its Materials and Production extensions.

#include <map>

#include "io/3mf/xml.h"
#include "io/polygons.h"

namespace shadelab::threemf {

/// A component of an object, or an item of the build.
struct Placement {
    std::string path;  ///< Of the file that has the object. Empty for this one.
    uint32_t object = noIndex;
    dmat4 outerFromObject{1};
};

/// An item of a `PropertyGroup` for each corner of a triangle.
struct Paint {
    uint32_t group = noIndex;
    uint32_t items[3]{};
};

struct Object {
    std::string name;
    bool isShown = true;  ///< False for what only steers a printer.
    Paint paint;
    std::vector<dvec3> positions;
    std::vector<uint32_t> corners;
    std::vector<Paint> paints;  ///< One a triangle, up to the last that has its own.
    std::vector<Placement> components;
};

/// Colours, places in a texture, or layers of other groups, of which only the first is kept.
struct PropertyGroup {
    std::vector<Rgba8> colors;
    uint32_t texture = noIndex;
    std::vector<vec2> uvs;
    uint32_t firstLayer = noIndex;
    std::vector<uint32_t> itemsOfFirstLayer;
};

struct Texture {
    std::string path;
    Material material;  ///< Its wrapping and filter.
};

struct ModelFile {
    double millimetresPerUnit = 1;
    std::map<uint32_t, Object> objects;
    std::map<uint32_t, PropertyGroup> groups;
    std::map<uint32_t, Texture> textures;
    std::vector<Placement> build;
    bool hasBeams = false;
};

/// `noIndex` for anything but a whole number.
uint32_t readIndex(std::string_view text);

Result<ModelFile> readModelFile(const ZipMember& member, const std::function<void(size_t)>& onBytes);

}  // namespace shadelab::threemf
