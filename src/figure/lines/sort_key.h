#pragma once

#include <bit>
#include <cstdint>

namespace shadelab {

/// An integer that sorts by `value`, which isn't negative, and keeps `index` in its low half.
inline std::uint64_t makeSortKey(float value, std::uint32_t index) {
    return std::uint64_t(std::bit_cast<std::uint32_t>(value)) << 32 | index;
}

}  // namespace shadelab
