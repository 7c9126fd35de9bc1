#include "modes/equation.h"

namespace shadelab {
namespace {

Equation makePhysical(const Settings& settings) {
    return {.file = "physical.glsl",
            .terms = "C D V F diffuse specular ambient fill",
            .takesShadows = true,
            .setUniforms = [&](gl::Program& program) {
                program.set("roughness", settings.number("physical.roughness"));
                program.set("metallic", settings.number("physical.metallic"));
                program.set("light", settings.number("physical.light"));
                program.set("ambientLight", settings.number("physical.ambient"));
                program.set("fillLight", settings.number("physical.fill"));
            }};
}

}  // namespace

extern const ModeKind physicalKind = {createEquationMode<makePhysical>};

}  // namespace shadelab
