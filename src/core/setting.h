#pragma once

#include <limits>
#include <string_view>

namespace shadelab {

enum class SettingType : unsigned char {
    Boolean,
    Number,
    Whole,
    Choice,
    Color,    ///< #rrggbb, or one of the choices.
    Model,    ///< One of the choices, or a URL.
    Profile,  ///< The fish's shape table.
    Shader,
    Text,  ///< What the row's rule accepts, or one of the choices.
};

/// The form of a Text setting. The common ones are in text_rules.h.
struct TextRule {
    std::string_view allowed;  ///< Completes "The key must be…".
    bool (*accepts)(std::string_view text);
};

struct Range {
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();
};

/// One row of the settings table.
struct Setting {
    std::string_view key;
    SettingType type;
    double number = 0;         ///< The default of a boolean or a number.
    std::string_view text;     ///< The default of the other types.
    std::string_view choices;  ///< "value:Label|value:Label".
    const TextRule* rule = nullptr;
    Range range;
    double leastAboveZero =
        0;            ///< Where 0 stands for "automatic", and the values just above it make no sense.
    Range slider;     ///< The span of its slider, where `range` has no ends.
    double step = 0;  ///< Of its slider; any value in range can be set.
    std::string_view unit;
    std::string_view label;
    std::string_view help;
    std::string_view group;
    std::string_view modes;  ///< Those that use it, between spaces. Empty for all.
    std::string_view when;   ///< What must hold for it to have any effect: see web/ui/relevance.js.
    bool isAdvanced = false;
};

}  // namespace shadelab
