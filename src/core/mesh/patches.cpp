#include "core/mesh/patches.h"

#include <numeric>

namespace shadelab::meshing {
namespace {

// A patch's outer ring of vertices must fit in a vertex cache of 32.
constexpr uint32_t mostTriangles = 128;
constexpr uint32_t leastTriangles = 16;
constexpr int flatDot = int(0.94 * 32767 * 32767);  // Between packed normals 20° apart.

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

/// Spirals outward from `seed`, by completing the fan around each vertex in the order that they were met.
/// Each triangle goes into `queue` as the corner at its new vertex. Returns how many did.
uint32_t grow(const Surface& surface, uint32_t seed, uint32_t room, bool keepsFlat, uint32_t* queue,
              uint8_t* isTaken) {
    const uint32_t* const opposites = surface.topology.opposites.data();
    const uint8_t* const creases = surface.topology.creases.data();
    const uint32_t* const materials = surface.materials.empty() ? nullptr : surface.materials.data();
    const Face* const faces = surface.faces.data();
    glm::ivec3 axis(0);  // Once the patch is large enough to judge by, its mean normal, packed.
    uint32_t count = 1;
    queue[0] = 3 * seed + 2;
    isTaken[seed] = 1;

    // The seed brings three vertices, so `next` starts early.
    for (int next = -2; next < int(count) && count < room; ++next) {
        for (uint32_t corner = next < 0 ? queue[0] + next : queue[next]; count < room;) {
            const uint32_t opposite = opposites[corner], triangle = opposite / 3;
            if (opposite >= Topology::nonManifold || isTaken[triangle] || creases[corner]) break;
            if (materials && materials[triangle] != materials[seed]) break;
            if (keepsFlat) {
                const glm::ivec3 normal(faces[triangle].packedNormal);
                if (count <= leastTriangles) {
                    axis += normal;
                    if (count == leastTriangles) axis = vec3(axis) * (32767 / (glm::length(vec3(axis)) + 1));
                } else if (normal.x * axis.x + normal.y * axis.y + normal.z * axis.z < flatDot) {
                    break;
                }
            }
            isTaken[triangle] = 1;
            queue[count++] = previousCorner(opposite);
            corner = nextCorner(opposite);
        }
    }
    return count;
}

/// Adds what `grow` queued to the patch, and turns the queue's corners into triangles.
void extend(Patch& patch, const Surface& surface, std::span<uint32_t> queue) {
    Box box = patch.box;
    glm::ivec3 axis(0);
    box.add(surface.positionAt(queue[0] - 2));
    box.add(surface.positionAt(queue[0] - 1));
    for (uint32_t& entry : queue) {
        box.add(surface.positionAt(entry));
        entry /= 3;
        axis += surface.faces[entry].packedNormal;
    }
    patch.box = box;
    patch.count += queue.size();
    patch.axis = vec3(axis) / std::max(glm::length(vec3(axis)), 1.0f);
    float leastDot = 32767;
    for (const uint32_t triangle : queue)
        leastDot = std::min(leastDot, glm::dot(vec3(surface.faces[triangle].packedNormal), patch.axis));
    patch.spread = std::sqrt(2 - 2 * leastDot / 32767);
}

}  // namespace

Patches growPatches(const Surface& surface, bool keepsFlat) {
    const size_t count = surface.faces.size();
    const std::vector<uint32_t> seeds = sortByMaterial(surface.materials);
    std::vector<uint8_t> isTaken(count);
    Patches patches{.triangles = std::vector<uint32_t>(count)};
    std::vector<Patch>& all = patches.all;
    uint32_t takenCount = 0;
    forEachIndex(count, [&](uint32_t i) {
        const uint32_t seed = seeds.empty() ? i : seeds[i], material = surface.materialOf(seed);
        if (isTaken[seed]) return;
        // Loose triangles share patches, or those would need more memory than the mesh.
        const bool isCrowded = all.size() > 4096 + takenCount / leastTriangles;
        if (!isCrowded || all.back().material != material || all.back().count >= leastTriangles)
            all.push_back({.first = takenCount, .material = material});
        uint32_t* const queue = &patches.triangles[takenCount];
        const uint32_t grown =
            grow(surface, seed, mostTriangles - all.back().count, keepsFlat, queue, isTaken.data());
        extend(all.back(), surface, {queue, grown});
        takenCount += grown;
    });
    return patches;
}

}  // namespace shadelab::meshing
