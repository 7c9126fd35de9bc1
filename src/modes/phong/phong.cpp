#include "modes/equation.h"

namespace shadelab {
namespace {

Equation makePhong(const Settings& settings) {
    return {.file = "phong.glsl",
            .terms = "ambient diffuse specular",
            .isPerVertex = settings.is("evaluate", "vertex"),
            .takesShadows = true,
            .setUniforms = [&](gl::Program& program) {
                program.set("isLinear", settings.flag("phong.gamma"));
                program.set("ka", settings.flag("phong.ambient") ? settings.number("phong.ka") : 0.0f);
                program.set("kd", settings.flag("phong.diffuse") ? settings.number("phong.kd") : 0.0f);
                setHighlightUniforms(settings, program, settings.flag("phong.specular"));
            }};
}

}  // namespace

extern const ModeKind phongKind = {createEquationMode<makePhong>};

}  // namespace shadelab
