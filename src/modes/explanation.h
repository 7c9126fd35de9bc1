#pragma once

#include <string_view>
#include <vector>

#include "core/geometry.h"

namespace shadelab {

/// A point that stays on its surface while camera, light and animation change.
struct Anchor {
    uint32_t face = 0;    ///< A triangle of the full mesh, or one of the surfaces of a mode's own scene.
    vec2 coordinates{0};  ///< Barycentric weights of the second and third corner; or the surface's own.
};

/// A number, a vector or a colour.
struct Term {
    std::string_view name;
    vec3 value;
    int size;  ///< How many of the components count.

    Term(std::string_view name, float value) : name(name), value(value), size(1) {}
    Term(std::string_view name, vec2 value) : name(name), value(value, 0), size(2) {}
    Term(std::string_view name, vec3 value, int size = 3) : name(name), value(value), size(size) {}
};

/// A mode's equation at one point. Vectors are in view space. The pixel is total + clamping + smoothing.
struct Explanation {
    vec3 position, normal, light, view;
    vec3 total;                 ///< The equation's own value.
    vec3 clamping{0};           ///< What keeping colours between 0 and 1 adds to it.
    vec3 smoothing{0};          ///< What antialiasing then adds.
    std::vector<Term> terms;    ///< Named as in the mode's equation.json.
    std::vector<Term> details;  ///< What went into them, such as the base colour.
    bool isHidden = false;      ///< Behind another surface, so that the pixel is not this point's.

    void setTotal(vec3 value) {
        total = value;
        clamping = glm::clamp(value, 0.0f, 1.0f) - value;
    }
    vec3 color() const { return glm::clamp(total + clamping + smoothing, 0.0f, 1.0f); }
};

}  // namespace shadelab
