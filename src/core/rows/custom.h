#pragma once

#include "core/rows/common.h"

namespace shadelab::table {

inline constexpr std::string_view startingShader =
    R"(// Phong's model, written out.
vec3 shade(Surface s) {
  float ka = 0.1, kd = 0.4, ks = 0.4;
  float exponent = 24.0;

  float NoL = dot(s.normal, s.light);
  vec3 r = 2.0 * NoL * s.normal - s.light;
  float RoV = max(dot(r, s.view), 0.0);

  vec3 ambient = ka * s.color;
  vec3 diffuse = kd * s.color * max(NoL, 0.0);
  float specular = ks * pow(RoV, exponent);
  if (NoL <= 0.0) specular = 0.0;
  return ambient + diffuse + specular;
}
)";

// clang-format off
inline constexpr Setting customRows[] = {
    {.key = "custom.source", .type = Shader, .text = startingShader,
     .label = "Shader", .help = "GLSL ES 3.00 that defines vec3 shade(Surface s).", .group = "Shader", .modes = "custom"},
    {.key = "custom.values", .type = Text, .rule = &uniformValuesRule,
     .label = "Uniforms", .help = "name=value;… for the shader's own uniforms. One that isn't named takes its comment's value.",
     .group = "Shader", .modes = "custom", .isAdvanced = true},
};
// clang-format on

}  // namespace shadelab::table
