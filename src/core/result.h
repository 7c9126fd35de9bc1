#pragma once

#include <expected>
#include <string>

namespace shadelab {

/// A value, or a sentence for the user that names the cause. Our own bugs assert instead.
template <class T = void>
using Result = std::expected<T, std::string>;

inline std::unexpected<std::string> fail(std::string message) {
    return std::unexpected(std::move(message));
}

}  // namespace shadelab
