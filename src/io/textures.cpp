#include "io/textures.h"

#include "io/colors.h"
#include "io/image/shrink.h"

namespace shadelab {
namespace {

uint32_t materialOf(const SourceMesh& mesh, size_t triangle) {
    return mesh.materialOfTriangle.empty() ? 0 : mesh.materialOfTriangle[triangle];
}

/// Keeps the items that some material points to, and points the materials at their new places.
template <class T>
std::vector<T> keepNamed(std::vector<T>& items, std::vector<Material>& materials) {
    std::vector<T> kept;
    std::vector<int> placeOf(items.size(), -1);
    for (Material& material : materials) {
        if (material.texture < 0) continue;
        int& place = placeOf[material.texture];
        if (place < 0) {
            place = int(kept.size());
            kept.push_back(std::move(items[material.texture]));
        }
        material.texture = place;
    }
    return kept;
}

/// A material whose faces have vertex colours has a colour, even if it states none itself.
void settleVertexColors(SourceMesh& mesh) {
    if (mesh.colors.empty()) return;
    for (size_t corner = 0; corner < mesh.indices.size(); corner += 3)
        if (mesh.colors[mesh.indices[corner]] != noColor)
            mesh.materials[materialOf(mesh, corner / 3)].hasColor = true;
    for (Rgba8& color : mesh.colors) color.a = 255;
}

/// Preparing a mesh is quicker when its triangles need no sorting by material.
void settleOnlyMaterial(SourceMesh& mesh) {
    const std::vector<uint32_t>& used = mesh.materialOfTriangle;
    if (used.empty() || std::ranges::count(used, used[0]) != std::ssize(used)) return;
    mesh.materials = {Material(mesh.materials[used[0]])};
    mesh.materialOfTriangle = std::vector<uint32_t>();
}

std::string describeSize(ivec2 size) {
    return std::to_string(size.x) + " × " + std::to_string(size.y);
}

}  // namespace

TextureSet::TextureSet(FileMesh& file, int longestSide, uint64_t pixelBudget)
    : file_(file), longestSide_(longestSide), pixelBudget_(pixelBudget) {
    SourceMesh& mesh = file.mesh;
    settleOnlyMaterial(mesh);
    if (file.textures.empty()) return;
    std::vector<uint8_t> isUsed(mesh.materials.size());
    for (size_t triangle = 0; triangle < mesh.indices.size() / 3; ++triangle)
        isUsed[materialOf(mesh, triangle)] = true;
    for (size_t i = 0; i < isUsed.size(); ++i)
        if (!isUsed[i]) mesh.materials[i].texture = -1;
    file.textures = keepNamed(file.textures, mesh.materials);

    if (mesh.uvs.empty() && !file.textures.empty()) {
        file.warnings.push_back("it has no texture coordinates, so " + file.textures[0].reference +
                                " can't be shown on it.");
        file.textures.clear();
        for (Material& material : mesh.materials) material.texture = -1;
    }
    images_.resize(file.textures.size());
    originalSizes_.resize(file.textures.size());
}

void TextureSet::add(size_t index, Image image) {
    originalSizes_[index] = image.size;
    images_[index] = shrinkToFit(std::move(image), longestSide_);
    pixelCount_ += images_[index].pixels.size();
    while (pixelCount_ > std::max<uint64_t>(pixelBudget_, images_.size())) {
        Image& largest =
            *std::ranges::max_element(images_, {}, [](const Image& i) { return i.pixels.size(); });
        pixelCount_ -= largest.pixels.size();
        largest = halve(largest);
        pixelCount_ += largest.pixels.size();
    }
}

void TextureSet::finish() {
    std::vector<uint8_t> mostAlpha(images_.size());
    for (size_t i = 0; i < images_.size(); ++i) {
        for (const Rgba8 pixel : images_[i].pixels) mostAlpha[i] = std::max(mostAlpha[i], pixel.a);
        if (images_[i].size == originalSizes_[i]) continue;
        file_.warnings.push_back("the texture " + file_.textures[i].reference + " was scaled down from " +
                                 describeSize(originalSizes_[i]) + " to " + describeSize(images_[i].size) +
                                 " to fit this device's limits and memory.");
    }
    SourceMesh& mesh = file_.mesh;
    for (Material& material : mesh.materials) {
        if (material.texture >= 0 && images_[material.texture].pixels.empty()) material.texture = -1;
        material.hasColor |= material.texture >= 0;
        // What would be wholly invisible is shown opaque.
        if (material.texture < 0 || mostAlpha[material.texture] < 255 * material.alphaCutoff)
            material.alphaCutoff = 0;
    }
    mesh.textures = keepNamed(images_, mesh.materials);
    for (vec2& uv : mesh.uvs)
        if (!std::isfinite(uv.x + uv.y)) uv = vec2(0);
    settleVertexColors(mesh);
}

}  // namespace shadelab
