#pragma once

#include "io/3mf/package.h"

namespace shadelab::threemf {

/// Turns 3MF's properties into materials, colours at corners and texture coordinates.
class Painter {
public:
    Painter(Package& package, Polygons& polygons) : package_(package), polygons_(polygons) {}

    /// Paints the triangle that was added last. A property that does not exist leaves it bare.
    void paintLast(const ModelFile& file, Paint paint);

private:
    uint32_t addColors(const PropertyGroup& group, const Paint& paint);
    uint32_t addUvs(const Texture& texture, const PropertyGroup& group, const Paint& paint);

    Package& package_;
    Polygons& polygons_;
    std::map<uint32_t, uint32_t> materialOfColor_;
    std::map<const Texture*, uint32_t> materialOfTexture_;
    std::map<std::string, int> textureOfPath_;
    std::map<const PropertyGroup*, uint32_t> firstUvOfGroup_;
};

}  // namespace shadelab::threemf
