#include "core/mesh/patches.h"

#include <numeric>

namespace shadelab::meshing {
namespace {

// A patch's outer ring of vertices must fit in a vertex cache of 32.
constexpr uint32_t mostTriangles = 128;
constexpr uint32_t leastTriangles = 16;
constexpr int flatDot = int(0.94 * 32767 * 32767);  // Between packed normals 20° apart.

/// Spirals outward from `seed`, by completing the fan around each vertex in the order that they were met.
/// Each triangle goes into `queue` as the corner at its new vertex. Returns how many did.
uint32_t grow(const WeldedMesh& welded, std::span<const uint32_t> batches, uint32_t seed, uint32_t room,
              bool keepsFlat, uint32_t* queue, uint8_t* isTaken) {
    const uint32_t* const opposites = welded.topology.opposites.data();
    const uint8_t* const creases = welded.topology.creases.data();
    const Face* const faces = welded.faces.data();
    glm::ivec3 axis(0);  // Once the patch is large enough to judge by, its mean normal, packed.
    uint32_t count = 1;
    queue[0] = 3 * seed + 2;
    isTaken[seed] = 1;

    // The seed brings three vertices, so `next` starts early.
    for (int next = -2; next < int(count) && count < room; ++next) {
        for (uint32_t corner = next < 0 ? queue[0] + next : queue[next]; count < room;) {
            const uint32_t opposite = opposites[corner], triangle = opposite / 3;
            if (opposite >= Topology::nonManifold || isTaken[triangle] || creases[corner]) break;
            if (!batches.empty() && batches[triangle] != batches[seed]) break;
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
void extend(Patch& patch, const WeldedMesh& welded, std::span<uint32_t> queue) {
    patch.bounds.addEach(2, [&](uint32_t i) { return welded.positionAt(queue[0] - 1 - i); });
    patch.bounds.addEach(queue.size(), [&](uint32_t i) { return welded.positionAt(queue[i]); });
    glm::ivec3 axis(0);
    for (uint32_t& entry : queue) axis += welded.faces[entry /= 3].packedNormal;
    patch.count += queue.size();
    patch.axis = vec3(axis) / std::max(glm::length(vec3(axis)), 1.0f);
    patch.spread = std::sqrt(2 - 2 * findLeastCosine(welded, queue, patch.axis));
}

}  // namespace

float findLeastCosine(const WeldedMesh& welded, std::span<const uint32_t> triangles, vec3 axis) {
    constexpr int one = 32767 * 32767;
    const glm::ivec3 packed = axis * 32767.0f;
    int least = one;
    for (const uint32_t triangle : triangles) {
        const glm::ivec3 product = packed * glm::ivec3(welded.faces[triangle].packedNormal);
        least = std::min(least, product.x + product.y + product.z);
    }
    return float(least) / float(one);
}

std::vector<uint32_t> sortByKey(std::span<const uint32_t> keys) {
    if (keys.empty()) return {};
    std::vector<uint32_t> starts(std::ranges::max(keys) + 2), sorted(keys.size());
    for (const uint32_t key : keys) ++starts[key + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (uint32_t i = 0; i < keys.size(); ++i) sorted[starts[keys[i]]++] = i;
    return sorted;
}

Patches growPatches(const WeldedMesh& welded, std::span<const uint32_t> batches, bool keepsFlat) {
    const size_t count = welded.faces.size();
    const std::vector<uint32_t> seeds = sortByKey(batches);
    std::vector<uint8_t> isTaken(count);
    Patches patches{.triangles = std::vector<uint32_t>(count)};
    std::vector<Patch>& all = patches.all;
    uint32_t takenCount = 0;
    forEachIndex(count, [&](uint32_t i) {
        const uint32_t seed = seeds.empty() ? i : seeds[i], batch = batches.empty() ? 0 : batches[seed];
        if (isTaken[seed]) return;
        // Loose triangles share patches, or those would need more memory than the mesh.
        const bool isCrowded = all.size() > 4096 + takenCount / leastTriangles;
        if (!isCrowded || all.back().batch != batch || all.back().count >= leastTriangles)
            all.push_back({.first = takenCount, .batch = batch});
        uint32_t* const queue = &patches.triangles[takenCount];
        const uint32_t grown =
            grow(welded, batches, seed, mostTriangles - all.back().count, keepsFlat, queue, isTaken.data());
        extend(all.back(), welded, {queue, grown});
        takenCount += grown;
    });
    return patches;
}

}  // namespace shadelab::meshing
