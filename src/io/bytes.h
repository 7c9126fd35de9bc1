#pragma once

#include <algorithm>
#include <bit>
#include <cstring>

namespace shadelab {

static_assert(std::endian::native == std::endian::little);

/// A value at any alignment.
template <class T>
T loadLittle(const char* bytes) {
    T value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

template <class T>
T loadBig(const char* bytes) {
    char reversed[sizeof(T)];
    std::reverse_copy(bytes, bytes + sizeof(T), reversed);
    return loadLittle<T>(reversed);
}

}  // namespace shadelab
