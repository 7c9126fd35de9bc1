#pragma once

#include "io/file_mesh.h"
#include "io/limits.h"

namespace shadelab {

/// Collects a file's images as they are decoded, and keeps them within what the device can hold.
class TextureSet {
public:
    /// Forgets the textures that no triangle shows, so that their files are not asked for.
    TextureSet(FileMesh& file, int longestSide, uint64_t pixelBudget = mostTexturePixels);

    /// `index` is into `FileMesh::textures`.
    void add(size_t index, Image image);

    /// Settles every material's colour. One whose image was never added keeps its own.
    void finish();

private:
    FileMesh& file_;
    int longestSide_;
    uint64_t pixelBudget_, pixelCount_ = 0;
    std::vector<Image> images_;
    std::vector<ivec2> originalSizes_;
};

}  // namespace shadelab
