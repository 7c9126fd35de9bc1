#pragma once

#include <string>
#include <vector>

#include "core/image.h"

namespace shadelab {

enum class Wrap : uint8_t { Repeat, Clamp, Mirror };

/// The base colour is `color` × vertex colour × texture, all display (sRGB) values.
struct Material {
    vec3 color{1};
    bool hasColor = false;  ///< False when the file gave these faces no colour of any kind.
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    bool isNearest = false;  ///< The texture is magnified without blending, as pixel art wants.
    int texture = -1;        ///< Index into the textures, or -1.
    float alphaCutoff = 0;   ///< Texels with less alpha than this are holes.
};

inline constexpr uint32_t noGroup = 0xffffffff;

/// A part, or a group of them such as a subassembly, in the file's tree.
struct SourceNode {
    std::string name;          ///< As the file has it, in UTF-8. Preparation makes it fit for patterns.
    uint32_t group = noGroup;  ///< The one that holds it. A group comes after its holder.
};

/// Numbers on the surface. They need not be finite.
struct SourceField {
    std::string name;
    bool isPerTriangle = false;
    std::vector<float> values;  ///< One a position, or one a triangle.
};

/// Triangles as a reader or a built-in shape makes them: not welded, with any winding and normals.
struct SourceMesh {
    /// Finite, and in the file's axes, but moved and scaled (in doubles) to lie about the origin with a
    /// size near 1, where floats are exact enough. Vertices that no triangle uses are ignored.
    std::vector<vec3> positions;
    double unit = 1;  ///< The length, in the file's units, of 1 in `positions`.
    dvec3 origin{0};  ///< In the file, a position is `origin + unit * position`.

    // Each of these is empty, or has one entry a position.
    std::vector<vec3> normals;  ///< Any length. Zero or not finite where the file has none.
    std::vector<vec2> uvs;
    std::vector<Rgba8> colors;

    std::vector<uint32_t> indices;  ///< Three a triangle, all in range.

    std::vector<Material> materials{Material{}};
    std::vector<uint32_t> materialOfTriangle;  ///< Empty when all use the first.
    std::vector<Image> textures;

    /// In the file's order. Those without triangles are ignored. None stands for one without a name.
    std::vector<SourceNode> parts;
    std::vector<SourceNode> groups;
    std::vector<uint32_t> partOfTriangle;  ///< In any order. Empty when all are in the first.

    /// Which face of a CAD solid each triangle is from: any number but 0, distinct within its part, or 0 for
    /// a triangle that is from none. May be empty.
    std::vector<uint32_t> cadFaceOfTriangle;
    /// One a triangle, or empty if the file has only triangles. Bit k is set if the edge from corner k to the
    /// next only cuts a polygon up, and is none of the polygon's own.
    std::vector<uint8_t> diagonals;

    std::vector<SourceField> fields;

    bool isZUp = false;             ///< What `model.up=auto` means for this file.
    double millimetresPerUnit = 1;  ///< What `model.unit=auto` means: 1000 for a file in metres.
};

}  // namespace shadelab
