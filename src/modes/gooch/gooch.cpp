#include "modes/equation.h"

namespace shadelab {
namespace {

Equation makeGooch(const Settings& settings) {
    return {
        .file = "gooch.glsl",
        .terms = "t cool warm blend highlight silhouette",
        .defines = settings.is("gooch.silhouette", "threshold") ? "THRESHOLD" : "",
        .isPerVertex = settings.is("evaluate", "vertex"),
        .setUniforms = [&](gl::Program& program) {
            program.set("blue", settings.number("gooch.blue")).set("yellow", settings.number("gooch.yellow"));
            program.set("alpha", settings.number("gooch.alpha")).set("beta", settings.number("gooch.beta"));
            program.set("isSwapped", settings.flag("gooch.swap"));
            program.set("epsilon", settings.number("gooch.epsilon"));
            program.set("antialias", settings.flag("antialias"));
            setHighlightUniforms(settings, program, settings.flag("gooch.highlight"));
        }};
}

}  // namespace

extern const ModeKind goochKind = {createEquationMode<makeGooch>};

}  // namespace shadelab
