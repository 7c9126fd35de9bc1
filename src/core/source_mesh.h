#pragma once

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
    int texture = -1;       ///< Index into the textures, or -1.
    float alphaCutoff = 0;  ///< Texels with less alpha than this are holes.
};

/// Triangles as a reader or a built-in shape makes them: not welded, with any winding and normals.
struct SourceMesh {
    /// Finite, and in the file's axes, but moved and scaled (in doubles) to lie about the origin with a
    /// size near 1, where floats are exact enough. Vertices that no triangle uses are ignored.
    std::vector<vec3> positions;
    double unit = 1;  ///< The length, in the file's units, of 1 in `positions`.

    // Each of these is empty, or has one entry a position.
    std::vector<vec3> normals;  ///< Any length. Zero or not finite where the file has none.
    std::vector<vec2> uvs;
    std::vector<Rgba8> colors;

    std::vector<uint32_t> indices;  ///< Three a triangle, all in range.

    std::vector<Material> materials{Material{}};
    std::vector<uint32_t> materialOfTriangle;  ///< Empty when all use the first.
    std::vector<Image> textures;

    bool isZUp = false;  ///< What `model.up=auto` means for this file.
};

}  // namespace shadelab
