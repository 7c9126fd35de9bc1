#pragma once

#include <functional>
#include <string_view>

namespace shadelab {

/// Told the stage that a long job is in, in words for the user, and how much of the call is done (0 to 1).
using Progress = std::function<void(std::string_view stage, float fraction)>;

inline void ignoreProgress(std::string_view /*stage*/, float /*fraction*/) {}

}  // namespace shadelab
