#pragma once

#include "core/fish/images.h"
#include "modes/mode.h"

namespace shadelab {

class FishTextures {
public:
    /// Uploads whatever has changed. The images must be complete.
    void update(const Frame& frame);

    std::vector<NamedTexture> list() const;

    std::optional<gl::Texture> color, height, normals, dunes, environment, specularTable;
    bool hasCutout = false;  ///< Whether the colour image's alpha cuts anything away.

private:
    void updateTable(float exponent);

    std::array<uint32_t, 4> revisions_{};
    float exponent_ = 0;
};

}  // namespace shadelab
