#include "core/mesh/patches.h"

#include <numeric>

namespace shadelab::meshing {
namespace {

// A patch's outer ring of vertices must fit in a vertex cache of 32.
constexpr uint32_t mostTriangles = 128;
constexpr uint32_t leastTriangles = 16;
constexpr float flatCosine = 0.95f;

/// Triangles by material, or nothing if there is but one.
std::vector<uint32_t> sortByMaterial(std::span<const uint32_t> materials) {
    if (materials.empty()) return {};
    std::vector<uint32_t> starts(std::ranges::max(materials) + 2), triangles(materials.size());
    for (const uint32_t material : materials) ++starts[material + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (uint32_t triangle = 0; triangle < materials.size(); ++triangle)
        triangles[starts[materials[triangle]]++] = triangle;
    return triangles;
}

class Grower {
public:
    Grower(const Surface& surface, bool keepsFlat)
        : surface(surface), keepsFlat(keepsFlat), isTaken(surface.faces.size()) {
        patches.triangles.resize(surface.faces.size());
    }

    Patches run() && {
        const std::vector<uint32_t> seeds = sortByMaterial(surface.materials);
        for (uint32_t i = 0; i < isTaken.size(); ++i) {
            const uint32_t seed = seeds.empty() ? i : seeds[i];
            if (!isTaken[seed]) grow(seed);
        }
        for (Patch& patch : patches.all) measure(patch);
        return std::move(patches);
    }

private:
    const Surface& surface;
    bool keepsFlat;
    std::vector<uint8_t> isTaken;
    Patches patches;
    uint32_t takenCount = 0;

    Patch& startPatch(uint32_t material) {
        // Loose triangles share patches, or those would need more memory than the mesh.
        const bool isCrowded = patches.all.size() > 4096 + takenCount / leastTriangles;
        if (isCrowded && patches.all.back().material == material && patches.all.back().count < leastTriangles)
            return patches.all.back();
        return patches.all.emplace_back(Patch{.first = takenCount, .material = material});
    }

    /// Takes `corner`'s triangle, whose other two points the patch already has.
    void take(Patch& patch, uint32_t corner) {
        isTaken[corner / 3] = 1;
        patches.triangles[takenCount++] = corner / 3;
        ++patch.count;
        patch.box.add(surface.positionAt(corner));
        patch.axis += vec3(surface.faces[corner / 3].packedNormal);
    }

    /// Spirals outward, by completing the fan around each vertex in the order that they were met.
    void grow(uint32_t seed) {
        const Topology& topology = surface.topology;
        Patch& patch = startPatch(surface.materialOf(seed));
        uint32_t next = takenCount;
        take(patch, 3 * seed);
        for (const uint32_t corner : {3 * seed + 1, 3 * seed + 2}) patch.box.add(surface.positionAt(corner));

        for (; next < takenCount && patch.count < mostTriangles; ++next) {
            const uint32_t first = 3 * patches.triangles[next];
            for (uint32_t start = first; start < first + 3; ++start) {
                for (uint32_t corner = start; patch.count < mostTriangles;) {
                    const uint32_t opposite = topology.opposites[corner];
                    if (opposite >= Topology::nonManifold || isTaken[opposite / 3]) break;
                    if (topology.creases[corner] || !suits(patch, opposite / 3)) break;
                    take(patch, previousCorner(opposite));
                    corner = nextCorner(opposite);
                }
            }
        }
    }

    bool suits(const Patch& patch, uint32_t triangle) const {
        if (surface.materialOf(triangle) != patch.material) return false;
        if (!keepsFlat || patch.count < leastTriangles) return true;
        const float along = glm::dot(surface.faces[triangle].normal(), patch.axis);
        return along * std::abs(along) >= flatCosine * flatCosine * glm::dot(patch.axis, patch.axis);
    }

    void measure(Patch& patch) const {
        patch.axis /= std::max(glm::length(patch.axis), 1.0f);
        if (!keepsFlat) return;
        float leastCosine = 1;
        for (const uint32_t triangle : std::span(patches.triangles).subspan(patch.first, patch.count))
            leastCosine = std::min(leastCosine, glm::dot(surface.faces[triangle].normal(), patch.axis));
        patch.spread = std::sqrt(2 - 2 * leastCosine);
    }
};

}  // namespace

Patches growPatches(const Surface& surface, bool keepsFlat) {
    return Grower(surface, keepsFlat).run();
}

}  // namespace shadelab::meshing
