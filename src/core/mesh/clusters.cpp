// Patches are gathered into clusters by a k-d tree over where they lie and which way they face. Its leaves,
// in order, are the clusters, so that neighbours in the list tend to be culled together.

#include <array>
#include <cmath>

#include "core/mesh/patches.h"

namespace shadelab::meshing {
namespace {

constexpr size_t wantedClusters = 1200;
constexpr size_t leastLeafTriangles = 96;

using Traits = std::array<float, 7>;

class Clusterer {
public:
    DrawOrder order;

    Clusterer(const WeldedMesh& welded, std::span<const uint32_t> triangles, bool isClosed)
        : welded(welded),
          triangles(triangles),
          isClosed(isClosed),
          leafTriangles(std::max(triangles.size() / wantedClusters, leastLeafTriangles)) {
        order.triangles.resize(triangles.size());
    }

    void split(std::span<Patch> patches, int depth = 0) {
        size_t count = 0;
        for (const Patch& patch : patches) count += patch.count;
        if (count <= leafTriangles || patches.size() == 1) return addCluster(patches);
        // Halving by number bounds the depth, whatever the input.
        constexpr int mostUnevenDepth = 32;
        size_t middle = depth < mostUnevenDepth ? partition(patches) : 0;
        if (middle == 0 || middle == patches.size()) middle = patches.size() / 2;
        split(patches.first(middle), depth + 1);
        split(patches.subspan(middle), depth + 1);
    }

private:
    const WeldedMesh& welded;
    std::span<const uint32_t> triangles;
    bool isClosed;
    size_t leafTriangles;
    uint32_t placedCount = 0;

    /// Scaled so that a step in any of them costs about as much in culling.
    Traits traitsOf(const Patch& patch) const {
        const vec3 place = patch.bounds.center() * 0.4f, axis = isClosed ? patch.axis : vec3(0);
        return {place.x, place.y, place.z, axis.x, axis.y, axis.z, isClosed ? 2 * patch.spread : 0};
    }

    /// Parts the patches at the mean of the trait that varies most, and returns how many come first.
    size_t partition(std::span<Patch> patches) const {
        std::array<double, Traits().size()> sums{}, squares{};
        for (const Patch& patch : patches) {
            const Traits traits = traitsOf(patch);
            for (size_t i = 0; i < traits.size(); ++i) {
                sums[i] += traits[i];
                squares[i] += double(traits[i]) * traits[i];
            }
        }
        for (size_t i = 0; i < sums.size(); ++i) squares[i] -= sums[i] * sums[i] / double(patches.size());
        const size_t widest = std::ranges::max_element(squares) - squares.begin();
        const double mean = sums[widest] / double(patches.size());
        return std::partition(patches.begin(), patches.end(),
                              [&](const Patch& patch) { return traitsOf(patch)[widest] < mean; }) -
               patches.begin();
    }

    void addCluster(std::span<const Patch> patches) {
        const uint32_t sample = triangles[patches[0].first];
        Cluster cluster{.firstTriangle = placedCount,
                        .material = welded.materialOf(sample),
                        .part = welded.partOf(sample),
                        .isWall = welded.isTwoSided(sample)};
        Bounds bounds;
        vec3 axis(0);
        for (const Patch& patch : patches) {
            const auto own = triangles.subspan(patch.first, patch.count);
            std::ranges::copy(own, &order.triangles[placedCount]);
            placedCount += patch.count;
            cluster.triangleCount += patch.count;
            bounds.add(patch.bounds);
            axis += patch.axis * float(patch.count);
        }
        cluster.center = bounds.center();
        for (const Patch& patch : patches) {
            const vec3 reach =
                glm::max(patch.bounds.high - cluster.center, cluster.center - patch.bounds.low);
            cluster.radius = std::max(cluster.radius, glm::length(reach));
        }
        if (isClosed && glm::length(axis) > 0.5f) fitCone(cluster, glm::normalize(axis));
        order.clusters.push_back(cluster);
    }

    void fitCone(Cluster& cluster, vec3 axis) const {
        constexpr float rounding = 1e-4f;
        const auto own = std::span(order.triangles).subspan(cluster.firstTriangle, cluster.triangleCount);
        const float leastCosine = findLeastCosine(welded, own, axis) - rounding;
        cluster.coneAxis = axis;
        if (leastCosine > 0) cluster.coneSine = std::sqrt(1 - leastCosine * leastCosine);
    }
};

/// Numbers each triangle's part, material and being a wall, in the order in which they are to be drawn: each
/// part whole, and parts of one material together.
std::vector<uint32_t> numberBatches(const WeldedMesh& welded) {
    const TriangleTags& tags = welded.tags;
    if (tags.parts.empty() && tags.twoSided.empty()) return tags.materials;
    const size_t count = welded.faces.size();
    const size_t partCount = tags.parts.empty() ? 1 : std::ranges::max(tags.parts) + 1;
    std::vector<uint32_t> leadingMaterials(partCount), placeOfPart(partCount);
    forEachIndex(count, [&](uint32_t i) { leadingMaterials[welded.partOf(i)] = welded.materialOf(i); });
    const std::vector<uint32_t> parts = sortByKey(leadingMaterials);
    for (uint32_t place = 0; place < partCount; ++place) placeOfPart[parts[place]] = place;

    const auto keyOf = [&](uint32_t i) {
        return uint64_t(placeOfPart[welded.partOf(i)]) << 32 | welded.materialOf(i) << 1 |
               welded.isTwoSided(i);
    };
    // Files keep such triangles together, so there are few runs to sort.
    std::vector<uint64_t> keys;
    forEachIndex(count, [&](uint32_t i) {
        if (keys.empty() || keys.back() != keyOf(i)) keys.push_back(keyOf(i));
    });
    std::ranges::sort(keys);
    std::vector<uint32_t> batches(count);
    forEachIndex(count, [&](uint32_t i) {
        const bool isInRun = i > 0 && keyOf(i - 1) == keyOf(i);
        batches[i] = isInRun ? batches[i - 1] : std::ranges::lower_bound(keys, keyOf(i)) - keys.begin();
    });
    return batches;
}

}  // namespace

DrawOrder orderTriangles(const WeldedMesh& welded, bool isClosed) {
    Patches patches = growPatches(welded, numberBatches(welded), isClosed);
    Clusterer clusterer(welded, patches.triangles, isClosed);
    for (std::span<Patch> rest = patches.all; !rest.empty();) {
        size_t count = 1;
        while (count < rest.size() && rest[count].batch == rest[0].batch) ++count;
        clusterer.split(rest.first(count));
        rest = rest.subspan(count);
    }
    return std::move(clusterer.order);
}

}  // namespace shadelab::meshing
