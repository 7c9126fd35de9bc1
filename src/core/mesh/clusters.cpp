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

    Clusterer(const Surface& surface, std::span<const uint32_t> triangles, bool isClosed)
        : surface(surface),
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
    const Surface& surface;
    std::span<const uint32_t> triangles;
    bool isClosed;
    size_t leafTriangles;
    uint32_t placedCount = 0;

    /// Scaled so that a step in any of them costs about as much in culling.
    Traits traitsOf(const Patch& patch) const {
        const vec3 place = patch.box.center() * 0.4f, axis = isClosed ? patch.axis : vec3(0);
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
        Cluster cluster{.firstTriangle = placedCount, .material = patches[0].material};
        Box box;
        vec3 axis(0);
        for (const Patch& patch : patches) {
            const auto own = triangles.subspan(patch.first, patch.count);
            std::ranges::copy(own, &order.triangles[placedCount]);
            placedCount += patch.count;
            cluster.triangleCount += patch.count;
            box.add(patch.box.low);
            box.add(patch.box.high);
            axis += patch.axis * float(patch.count);
        }
        cluster.center = box.center();
        for (const Patch& patch : patches) {
            const vec3 reach = glm::max(patch.box.high - cluster.center, cluster.center - patch.box.low);
            cluster.radius = std::max(cluster.radius, glm::length(reach));
        }
        if (isClosed && glm::length(axis) > 0.5f) fitCone(cluster, glm::normalize(axis));
        order.clusters.push_back(cluster);
    }

    void fitCone(Cluster& cluster, vec3 axis) const {
        constexpr float rounding = 1e-4f;  // Of a packed normal.
        float leastCosine = 1;
        for (const uint32_t triangle :
             std::span(order.triangles).subspan(cluster.firstTriangle, cluster.triangleCount))
            leastCosine = std::min(leastCosine, glm::dot(surface.faces[triangle].normal(), axis));
        leastCosine -= rounding;
        cluster.coneAxis = axis;
        if (leastCosine > 0) cluster.coneSine = std::sqrt(1 - leastCosine * leastCosine);
    }
};

}  // namespace

DrawOrder orderTriangles(const Surface& surface, bool isClosed) {
    Patches patches = growPatches(surface, isClosed);
    Clusterer clusterer(surface, patches.triangles, isClosed);
    for (std::span<Patch> rest = patches.all; !rest.empty();) {
        size_t count = 1;
        while (count < rest.size() && rest[count].material == rest[0].material) ++count;
        clusterer.split(rest.first(count));
        rest = rest.subspan(count);
    }
    return std::move(clusterer.order);
}

}  // namespace shadelab::meshing
