#pragma once

#include <algorithm>

namespace shadelab {

/// For code that the first picture waits for: a heap sort is slower than std::sort, which adds 1 KB a type.
void sortCompactly(auto& values) {
    std::ranges::make_heap(values);
    std::ranges::sort_heap(values);
}

}  // namespace shadelab
