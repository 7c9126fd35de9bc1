#pragma once

// Browsers start WebAssembly in a quick, slow compiler, and swap a hot function for optimised code only at
// its next call. A long loop that runs once would so stay at half speed to its end; cut into calls, it
// doesn't.

#include "core/geometry.h"

namespace shadelab {

constexpr size_t batchSize = 4096;

/// Calls `body(begin, end)` on successive ranges that cover 0 to `count`.
template <size_t size = batchSize, class Body>
void forBatches(size_t count, const Body& body) {
    // Volatile, or the optimiser would inline it again. The copy keeps captured values in registers.
    void (*volatile call)(const Body&, uint32_t, uint32_t) = [](const Body& shared, uint32_t begin,
                                                                uint32_t end) {
        Body own = shared;
        own(begin, end);
    };
    for (size_t begin = 0; begin < count; begin += size) call(body, begin, std::min(begin + size, count));
}

/// Calls `body(index)` for each index from 0 up to `count`, in order.
template <size_t size = batchSize, class Body>
void forEachIndex(size_t count, const Body& body) {
    forBatches<size>(count, [body](uint32_t begin, uint32_t end) {
        for (uint32_t index = begin; index < end; ++index) body(index);
    });
}

}  // namespace shadelab
