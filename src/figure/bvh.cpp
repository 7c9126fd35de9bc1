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
size_t split(Items items, const Bounds& middles, bool mustHalve) {
    constexpr int binCount = 8;
    constexpr size_t fewestToWeigh = 24;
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
    const auto binOf = [&](const Bvh::Item& item) { return int((middleOf(item) - start) * scale); };
    std::array<Bounds, binCount> bins;
    std::array<size_t, binCount> counts{};
    // A sample chooses the split nearly as well.
    for (size_t i = 0; i < items.size(); i += items.size() / 128 + 1) {
        const int bin = binOf(items[i]);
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
    const auto last = std::min_element(costs.begin(), costs.end() - 1) - costs.begin();
    return std::partition(items.begin(), items.end(),
                          [&](const Bvh::Item& item) { return binOf(item) <= last; }) -
           items.begin();
}

}  // namespace

Bvh::Bvh(std::vector<Item> items) {
    if (items.empty()) return;
    constexpr uint32_t leafSize = 6;
    struct Task {
        uint32_t node, first, count, depth;
    };
    nodes_.reserve(items.size() / 2 + 1);
    nodes_.emplace_back();
    for (std::vector<Task> tasks{{0, 0, uint32_t(items.size()), 0}}; !tasks.empty();) {
        const auto [node, first, count, depth] = tasks.back();
        tasks.pop_back();
        const Items own = std::span(items).subspan(first, count);
        Bounds bounds, middles;
        for (const Item& item : own) {
            bounds.add(item.bounds);
            middles.add(item.bounds.low + item.bounds.high);
        }
        // The last term covers the rounding of centre and size.
        nodes_[node] = {bounds.center(), first,
                        bounds.size() / 2.0f + 2e-7f * glm::max(-bounds.low, bounds.high), count};
        if (count <= leafSize) continue;
        // Halving ends within 32 levels.
        const auto half = uint32_t(split(own, middles, depth + 32 >= deepest)),
                   child = uint32_t(nodes_.size());
        nodes_[node].first = child;
        nodes_[node].count = 0;
        nodes_.resize(child + 2);
        tasks.push_back({child + 1, first + half, count - half, depth + 1});
        tasks.push_back({child, first, half, depth + 1});
    }
    indices_.reserve(items.size());
    for (const Item& item : items) indices_.push_back(item.index);
}

}  // namespace shadelab
