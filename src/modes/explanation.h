#pragma once

#include <string_view>
#include <vector>

#include "core/geometry.h"

namespace shadelab {

/// A point that stays on its surface while camera, light and animation change.
struct Anchor {
    uint32_t face = 0;    ///< A triangle of the full mesh; or, for the fish, which of its surfaces.
    vec2 coordinates{0};  ///< Barycentric weights of the second and third corner; or the surface's own.
};

/// A number (one value), or a vector or colour.
struct Term {
    std::string_view name;
    std::vector<float> values;

    Term(std::string_view name, float value) : name(name), values{value} {}
    Term(std::string_view name, vec2 value) : name(name), values{value.x, value.y} {}
    Term(std::string_view name, vec3 value) : name(name), values{value.x, value.y, value.z} {}
};

/// A mode's equation at one point. Vectors are in view space.
struct Explanation {
    vec3 position, normal, light, view;
    vec3 color;                 ///< The total, clamped: the pixel.
    std::vector<Term> terms;    ///< The equation's named terms.
    std::vector<Term> details;  ///< What went into them, such as n·l and the base colour.
    bool isHidden = false;      ///< Behind another surface, so that the pixel is not this point's.
};

}  // namespace shadelab
