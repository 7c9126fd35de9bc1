#include "figure/bvh.h"

namespace shadelab {
namespace {

using Items = std::span<Bvh::Item>;

/// Half the surface. The rest keeps the measure useful for flat and thin boxes.
float measureCost(const Bounds& bounds) {
    const vec3 size = bounds.size();
    return size.x * size.y + size.y * size.z + size.z * size.x + 0.01f * glm::dot(size, size);
}

/// Reorders the items, and returns how many go to the first child.
size_t split(Items items, bool mustHalve) {
    constexpr int binCount = 8;
    constexpr size_t fewestToWeigh = 24;
    // A sample chooses the split nearly as well.
    const size_t stride = items.size() / 128 + 1;
    Bounds middles;
    middles.addEach((items.size() - 1) / stride + 1,
                    [&](uint32_t i) { return items[i * stride].bounds.low + items[i * stride].bounds.high; });
    const vec3 size = middles.size();
    const int axis = size.x > std::max(size.y, size.z) ? 0 : size.y > size.z ? 1 : 2;
    const auto middleOf = [axis](const Bvh::Item& item) {
        // GLM's operator[] is a switch, which this inner loop can't afford.
        // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound)
        return (&item.bounds.low.x)[axis] + (&item.bounds.high.x)[axis];
    };
    if (mustHalve || items.size() < fewestToWeigh || size[axis] < 1e-30f) {
        std::ranges::nth_element(items, items.begin() + std::ssize(items) / 2, {}, middleOf);
        return items.size() / 2;
    }

    const float start = middles.low[axis], scale = 0.9999f * binCount / size[axis];
    const auto placeOf = [&](const Bvh::Item& item) { return (middleOf(item) - start) * scale; };
    std::array<Bounds, binCount> bins;
    std::array<size_t, binCount> counts{};
    for (size_t i = 0; i < items.size(); i += stride) {
        const int bin = int(placeOf(items[i]));
        bins[bin].add(items[i].bounds);
        ++counts[bin];
    }
    std::array<float, binCount> costs{};
    Bounds below, above;
    for (size_t i = 0, belowCount = 0, aboveCount = 0; i + 1 < binCount; ++i) {
        below.add(bins[i]);
        above.add(bins[binCount - 1 - i]);
        belowCount += counts[i];
        aboveCount += counts[binCount - 1 - i];
        costs[i] += belowCount > 0 ? float(belowCount) * measureCost(below) : 0;
        costs[binCount - 2 - i] += aboveCount > 0 ? float(aboveCount) * measureCost(above) : 0;
    }
    const auto border = float(std::min_element(costs.begin(), costs.end() - 1) - costs.begin() + 1);
    return std::partition(items.begin(), items.end(),
                          [&](const Bvh::Item& item) { return placeOf(item) < border; }) -
           items.begin();
}

}  // namespace

Bvh::Bvh(std::vector<Item> items) {
    if (items.empty()) return;
    nodes_.reserve(items.size() / 2 + 1);
    nodes_.emplace_back();
    indices_.reserve(items.size());
    build(0, items, 0);
}

Bounds Bvh::build(uint32_t node, std::span<Item> items, uint32_t depth) {
    constexpr uint32_t leafSize = 6;
    const bool isLeaf = items.size() <= leafSize;
    const auto first = uint32_t(isLeaf ? indices_.size() : nodes_.size());
    Bounds bounds;
    if (isLeaf) {
        for (const Item& item : items) {
            bounds.add(item.bounds);
            indices_.push_back(item.index);
        }
    } else {
        // Halving ends within 32 levels.
        const size_t half = split(items, depth + 32 >= deepest);
        nodes_.resize(first + 2);
        bounds = build(first, items.first(half), depth + 1);
        bounds.add(build(first + 1, items.subspan(half), depth + 1));
    }
    // The last term covers the rounding of centre and size.
    nodes_[node] = {bounds.center(), first, bounds.size() / 2.0f + 2e-7f * glm::max(-bounds.low, bounds.high),
                    isLeaf ? uint32_t(items.size()) : 0};
    return bounds;
}

}  // namespace shadelab
