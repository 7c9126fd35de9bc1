#pragma once

#include <vector>

#include "core/geometry.h"

namespace shadelab::meshing {

inline uint32_t hashWords(uint32_t a, uint32_t b, uint32_t c) {
    // Floats of round numbers differ only in their high bits, which each shift brings down again.
    uint64_t hash = (uint64_t(a) << 32 | b) * 0x9e3779b97f4a7c15;
    hash = (hash ^ hash >> 32 ^ c) * 0xd6e8feb86659fd93;
    return uint32_t(hash >> 32);
}

/// A hash set of numbers that stand for keys kept elsewhere, so that a slot takes only four bytes.
class IdTable {
public:
    static constexpr uint32_t none = 0xffffffff;

    explicit IdTable(size_t mostIds) : slots(2 * mostIds + 1, none) {}

    /// The slot of an id that `matches`, or else the free slot, holding `none`, where it belongs.
    uint32_t& find(uint32_t hash, auto&& matches) {
        size_t slot = findHome(hash);
        while (slots[slot] != none && !matches(slots[slot]))
            if (++slot == slots.size()) slot = 0;
        return slots[slot];
    }

    /// Brings the slot into the cache. WebAssembly has no prefetch, but a run of these loads overlaps.
    void touch(uint32_t hash) { touched = slots[findHome(hash)]; }

private:
    size_t findHome(uint32_t hash) const { return size_t(uint64_t(hash) * slots.size() >> 32); }

    std::vector<uint32_t> slots;
    volatile uint32_t touched = 0;
};

}  // namespace shadelab::meshing
