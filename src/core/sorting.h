#pragma once

#include <algorithm>

namespace shadelab {

/// For short lists in code that the first picture waits for: std::sort adds 1 KB for each type.
void sortCompactly(auto& values) {
    std::ranges::make_heap(values);
    std::ranges::sort_heap(values);
}

}  // namespace shadelab
