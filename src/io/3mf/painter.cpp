#include "io/3mf/painter.h"

#include <bit>

#include "io/colors.h"
#include "io/paths.h"
#include "io/unicode.h"

namespace shadelab::threemf {
namespace {

bool isWithin(const Paint& paint, size_t count) {
    return std::ranges::max(paint.items) < count;
}

}  // namespace

uint32_t Painter::addColors(const PropertyGroup& group, const Paint& paint) {
    // Each material is a draw call, so a scan's many colours go to the corners instead.
    constexpr size_t mostMaterials = 256;
    const Rgba8 a = group.colors[paint.items[0]], b = group.colors[paint.items[1]],
                c = group.colors[paint.items[2]];
    const bool isPlain = a == b && a == c && group.colors.size() <= mostMaterials;
    if (isPlain && a == noColor) return 0;
    if (!isPlain) {
        polygons_.cornerColors.resize(polygons_.corners.size() - 3, noColor);
        polygons_.cornerColors.insert(polygons_.cornerColors.end(), {a, b, c});
    }
    const Rgba8 color = isPlain ? a : Rgba8(255);
    const auto [entry, isNew] =
        materialOfColor_.try_emplace(std::bit_cast<uint32_t>(color), polygons_.materials.size());
    if (isNew) polygons_.materials.push_back({vec3(color) / 255.0f, true});
    return entry->second;
}

uint32_t Painter::addUvs(const Texture& texture, const PropertyGroup& group, const Paint& paint) {
    const auto [firstUv, isNewGroup] = firstUvOfGroup_.try_emplace(&group, polygons_.uvs.size());
    if (isNewGroup) polygons_.uvs.insert(polygons_.uvs.end(), group.uvs.begin(), group.uvs.end());
    polygons_.uvOfCorner.resize(polygons_.corners.size() - 3, noIndex);
    for (const uint32_t item : paint.items) polygons_.uvOfCorner.push_back(firstUv->second + item);

    const auto [material, isNew] = materialOfTexture_.try_emplace(&texture, polygons_.materials.size());
    if (!isNew) return material->second;
    const auto [image, isNewImage] = textureOfPath_.try_emplace(texture.path, polygons_.textures.size());
    if (isNewImage) {
        Result<std::string> bytes = package_.readFile(texture.path);
        const std::string name = toValidUtf8(baseName(texture.path));
        if (bytes)
            polygons_.textures.push_back({.reference = name, .isEmbedded = true, .bytes = std::move(*bytes)});
        else
            polygons_.warnings.push_back("the texture " + name + " is not shown: " + bytes.error());
        if (!bytes) image->second = -1;
    }
    polygons_.materials.emplace_back(texture.material).texture = image->second;
    return material->second;
}

void Painter::paintLast(const ModelFile& file, Paint paint) {
    auto group = file.groups.find(paint.group);
    if (group != file.groups.end() && isWithin(paint, group->second.itemsOfFirstLayer.size())) {
        for (uint32_t& item : paint.items) item = group->second.itemsOfFirstLayer[item];
        group = file.groups.find(group->second.firstLayer);
    }
    if (group == file.groups.end()) return;
    const PropertyGroup& properties = group->second;
    const auto texture = file.textures.find(properties.texture);
    uint32_t material = 0;
    if (isWithin(paint, properties.colors.size()))
        material = addColors(properties, paint);
    else if (texture != file.textures.end() && isWithin(paint, properties.uvs.size()))
        material = addUvs(texture->second, properties, paint);
    polygons_.materialOfFace.resize(polygons_.faceCount - 1, 0);
    polygons_.materialOfFace.push_back(material);
}

}  // namespace shadelab::threemf
