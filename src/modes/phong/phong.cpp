#include "modes/equation.h"

namespace shadelab {
namespace {

Equation makePhong(const Settings& settings) {
    return {.file = "phong.glsl",
            .terms = "ambient diffuse specular",
            // Not a uniform: a software renderer would work out the sRGB curves either way.
            .defines = settings.flag("phong.gamma") ? "LINEAR" : "",
            .isPerVertex = settings.is("evaluate", "vertex"),
            .takesShadows = true,
            .setUniforms = [&](gl::Program& program) {
                program.set("ka", settings.flag("phong.ambient") ? settings.number("phong.ka") : 0.0f);
                program.set("kd", settings.flag("phong.diffuse") ? settings.number("phong.kd") : 0.0f);
                setHighlightUniforms(settings, program, settings.flag("phong.specular"));
            }};
}

}  // namespace

extern const ModeKind phongKind = {createEquationMode<makePhong>};

}  // namespace shadelab
