#pragma once

#include <numeric>
#include <vector>

#include "core/geometry.h"

namespace shadelab::meshing {

/// Union-find with path halving. A set is named by its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(size_t count) : parents(count) { std::iota(parents.begin(), parents.end(), 0); }

    uint32_t find(uint32_t member) {
        while (parents[member] != member) member = parents[member] = parents[parents[member]];
        return member;
    }

    void join(uint32_t a, uint32_t b) {
        if (parents[a] == parents[b]) return;
        a = find(a);
        b = find(b);
        parents[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<uint32_t> parents;
};

}  // namespace shadelab::meshing
