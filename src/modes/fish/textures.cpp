#include "modes/fish/textures.h"

#include "core/fish/maps.h"

namespace shadelab {

void FishTextures::update(const Frame& frame) {
    const FishImages& images = frame.scene.fishImages;
    const auto takeNew = [&](FishImage which) {
        const uint32_t revision = images.revision(which);
        return std::exchange(revisions_[size_t(which)], revision) != revision ? &images[which] : nullptr;
    };
    const auto upload = [&](std::optional<gl::Texture>& texture, const Image& image, float anisotropy,
                            Wrap wrap) {
        texture.emplace(image, std::min(anisotropy, frame.graphics.device.anisotropy)).setWrap(wrap, wrap);
    };

    if (const Image* image = takeNew(FishImage::Color)) {
        upload(color, *image, 8, Wrap::Clamp);
        hasCutout = std::ranges::any_of(image->pixels, [](Rgba8 pixel) { return pixel.a < 128; });
    }
    if (const Image* image = takeNew(FishImage::Height)) {
        upload(height, *image, 1, Wrap::Clamp);
        upload(normals, makeNormalMap(*image), 4, Wrap::Clamp);
    }
    if (const Image* image = takeNew(FishImage::Dunes)) upload(dunes, *image, 4, Wrap::Repeat);
    if (const Image* image = takeNew(FishImage::Environment)) upload(environment, *image, 1, Wrap::Clamp);
    updateTable(frame.settings.number("fish.exponent"));
}

void FishTextures::updateTable(float exponent) {
    if (std::exchange(exponent_, exponent) == exponent) return;
    // Half floats, because phones cannot filter whole ones.
    specularTable.emplace(GL_R16F, ivec2(specularTableSize, 1)).setWrap(Wrap::Clamp, Wrap::Clamp);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, specularTableSize, 1, GL_RED, GL_FLOAT,
                    makeSpecularTable(exponent).data());
}

std::vector<NamedTexture> FishTextures::list() const {
    if (!color) return {};
    return {{"Colour", &*color},        {"Height field", &*height},
            {"Normal map", &*normals},  {"Specular table", &*specularTable},
            {"Floor normals", &*dunes}, {"Environment", &*environment}};
}

}  // namespace shadelab
