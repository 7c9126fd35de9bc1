#pragma once

// Values on a surface, and their colours.

#include <optional>

#include "core/model.h"
#include "core/settings.h"

namespace shadelab {

/// What the `field` settings make of a model's field.
struct ShownField {
    size_t index = 0;
    float low = 0, high = 1;  ///< The values at the ends of the colour map. They differ.
    std::string_view colors;

    /// At a share of the way along the map.
    vec3 colorAlong(float share) const;
    vec3 colorOf(float value) const;
};

inline constexpr vec3 missingValueColor(0.5f);

/// Nothing if `field` is empty, or names none of the model's.
std::optional<ShownField> findShownField(const Model& model, const Settings& settings);

}  // namespace shadelab
