#pragma once

#include <GLES3/gl3.h>

#include <optional>
#include <vector>

#include "core/settings.h"

namespace shadelab::inspector {

/// How a texture is stored and shown. inspector_texel.glsl has the same list.
enum class Kind : uint8_t { Glyphs, Image, Table, Color, Normal, Depth, Laplacian, Edges };

/// A texture that someone else owns. A pointer to one is Dear ImGui's ImTextureID.
struct LentTexture {
    std::string name;
    Kind kind = Kind::Image;
    GLuint id = 0;
    ivec2 size{0};
    uint32_t revision = 0;  ///< Differs whenever its texels may.
};

/// What the viewer has drawn, as the page reports it.
struct Subject {
    Settings settings;
    std::vector<LentTexture> textures;
    ivec2 pictureSize{1};
    /// The room that the page has for the window, while it shows it away from the picture.
    std::optional<vec2> dock;
    double frameMs = 0;
    uint32_t triangles = 0;
    bool isDraft = false;
    vec3 baseColor{0};
    std::optional<vec2> pointer;  ///< While it is over the picture: fractions from the lower left.
    std::optional<vec2> pin;      ///< The last point clicked, in the picture or in one of its textures.

    bool shows(std::string_view mode) const {
        return settings.is("mode", mode) || (!settings.is("mode", "fish") && settings.is("compare", mode));
    }
    const LentTexture* find(std::string_view name) const {
        const auto found = std::ranges::find(textures, name, &LentTexture::name);
        return found == textures.end() ? nullptr : &*found;
    }
};

}  // namespace shadelab::inspector
