#pragma once

// The uniforms that a user's shader declares, which the page turns into controls:
//
//     uniform float shine;  // 1 to 200 = 24
//     uniform vec3 tint;    // #ff8800

#include <optional>
#include <string>
#include <vector>

#include "core/geometry.h"

namespace shadelab {

struct UserUniform {
    std::string name;
    std::string_view type;  ///< float, int, bool, vec2, vec3 or vec4.
    vec4 value{0};
    std::optional<vec2> range;
};

/// Each has its value from `values`, which is as `custom.values`, or else from its comment.
std::vector<UserUniform> listUniforms(std::string_view source, std::string_view values);

}  // namespace shadelab
