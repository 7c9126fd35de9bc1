#pragma once

// What the files of rows share.

#include "core/setting.h"
#include "core/text_rules.h"

namespace shadelab::table {

using enum SettingType;

inline constexpr std::string_view meshModes = "phong gooch toon lines custom physical";
inline constexpr std::string_view shadedModes = "phong gooch toon custom physical";
inline constexpr std::string_view litModes = "phong gooch toon fish custom physical";

}  // namespace shadelab::table
