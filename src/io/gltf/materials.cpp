#include "io/gltf/materials.h"

#include "io/colors.h"
#include "io/messages.h"

namespace shadelab::gltf {
namespace {

constexpr int nearestFilter = 9728;

struct BaseColor {
    const cgltf_texture_view& view;
    vec4 factor;
};

BaseColor findBaseColor(const cgltf_material& material) {
    const auto& gloss = material.pbr_specular_glossiness;
    const auto& metal = material.pbr_metallic_roughness;
    const bool isGloss = material.has_pbr_specular_glossiness;
    const float* factor = isGloss ? gloss.diffuse_factor : metal.base_color_factor;
    // Scans and other models with their light baked in are often black, and glow with their picture.
    const float* glow = material.emissive_factor;
    if (factor[0] + factor[1] + factor[2] == 0 && material.emissive_texture.texture)
        return {material.emissive_texture, {glow[0], glow[1], glow[2], 1}};
    return {isGloss ? gloss.diffuse_texture : metal.base_color_texture,
            {factor[0], factor[1], factor[2], factor[3]}};
}

const cgltf_image* findImage(const cgltf_texture* texture) {
    if (!texture) return nullptr;
    return texture->image        ? texture->image
           : texture->webp_image ? texture->webp_image
                                 : texture->basisu_image;
}

Wrap convertWrap(int mode) {
    constexpr int clampToEdge = 33071, mirroredRepeat = 33648;
    return mode == clampToEdge ? Wrap::Clamp : mode == mirroredRepeat ? Wrap::Mirror : Wrap::Repeat;
}

float findAlphaCutoff(const cgltf_material& material, float alphaFactor) {
    // Nothing is blended here, but leaves and decals lose their shape unless clear texels are cut out.
    if (material.alpha_mode == cgltf_alpha_mode_blend) return 0.1f;
    if (material.alpha_mode != cgltf_alpha_mode_mask || !(alphaFactor > 0)) return 0;
    const float cutoff = material.alpha_cutoff / alphaFactor;
    return cutoff > 0 && cutoff <= 1 ? cutoff : 0;
}

/// An embedded image that can't be got at is left empty, and warns when it is decoded.
TextureSource readImage(Document& document, const cgltf_image& image) {
    const std::string_view uri = image.uri ? image.uri : "";
    if (!uri.empty() && !uri.starts_with("data:")) return {readString(image.uri)};
    const std::string name = readString(image.name);
    TextureSource source{name.empty() ? "number " + std::to_string(&image - document.data().images)
                                      : quote(name)};
    source.isEmbedded = true;
    if (!uri.empty())
        source.bytes = decodeDataUri(uri).value_or("");
    else if (image.buffer_view)
        source.bytes = document.read(*image.buffer_view).value_or("");
    return source;
}

}  // namespace

UvSource findUvSource(const cgltf_material* material) {
    if (!material) return {};
    const cgltf_texture_view& view = findBaseColor(*material).view;
    if (!view.texture) return {};
    if (!view.has_transform) return {view.texcoord};
    const cgltf_texture_transform& moved = view.transform;
    const float cosine = std::cos(moved.rotation), sine = std::sin(moved.rotation);
    return {moved.has_texcoord ? moved.texcoord : view.texcoord,
            {vec2(cosine, -sine) * moved.scale[0], vec2(sine, cosine) * moved.scale[1],
             vec2(moved.offset[0], moved.offset[1])}};
}

Result<> readMaterials(Document& document, Polygons& polygons) {
    const cgltf_data& data = document.data();
    std::vector<int> textureOfImage(data.images_count, -1);
    for (const cgltf_material& source : std::span(data.materials, data.materials_count)) {
        const auto [view, factor] = findBaseColor(source);
        Material& material = polygons.materials.emplace_back(Material{toDisplay(factor), true});
        if (!view.texture) continue;
        const cgltf_image* image = findImage(view.texture);
        if (!image)
            polygons.warnings.emplace_back(
                "a texture is not shown: its image is in a format that is not supported.");
        if (!image) continue;

        int& texture = textureOfImage[image - data.images];
        if (texture < 0) {
            texture = int(polygons.textures.size());
            polygons.textures.push_back(readImage(document, *image));
            if (auto room = document.spend(polygons.textures.back().bytes.size()); !room) return room;
        }
        material.texture = texture;
        material.alphaCutoff = findAlphaCutoff(source, factor.a);
        if (const cgltf_sampler* sampler = view.texture->sampler) {
            material.wrapU = convertWrap(sampler->wrap_s);
            material.wrapV = convertWrap(sampler->wrap_t);
            material.isNearest = sampler->mag_filter == nearestFilter;
        }
    }
    return {};
}

}  // namespace shadelab::gltf
