#include "modes/equation.h"

#include "core/text.h"
#include "modes/probe_row.h"

namespace shadelab {
namespace {

MeshPass makePass(const Equation& equation) {
    MeshPass pass{.setUniforms = equation.setUniforms};
    if (equation.isPerVertex) {
        pass.recipe = {equation.file + " per_vertex.vert", "per_vertex.frag", equation.defines};
    } else {
        pass.recipe = {"per_pixel.vert", equation.file + " per_pixel.frag", equation.defines + " PER_PIXEL"};
    }
    return pass;
}

/// Gouraud's blend, of the corners' explanations.
void blendCorners(const Frame& frame, const Equation& equation, const MeshPoint& point, vec3 texel,
                  Explanation& blend) {
    static constexpr std::string_view colorNames[] = {"color1", "color2", "color3"};
    static constexpr std::string_view placeNames[] = {"corner1", "corner2", "corner3"};
    blend.details.emplace_back("perPixel", blend.color());
    blend.details.emplace_back("weights", point.weights);
    for (Term& term : blend.terms) term.value = vec3(0);
    vec3 total(0), clamping(0);
    for (int index = 0; index < 3; ++index) {
        Surface s = point.corners[index];
        s.color *= texel;
        const Explanation corner = explainSurface(frame, equation, s);
        const float weight = point.weights[index];
        total += weight * corner.total;
        clamping += weight * corner.clamping;
        for (size_t term = 0; term < corner.terms.size(); ++term)
            blend.terms[term].value += weight * corner.terms[term].value;
        blend.details.emplace_back(colorNames[index], point.texel ? corner.total : corner.color());
        blend.details.emplace_back(placeNames[index], frame.view.toFractions(frame.view.project(s.position)));
    }
    blend.setTotal(total);
    // Only under a texture do the shaders clamp after blending: see per_vertex.vert.
    if (!point.texel) blend.clamping = clamping;
}

}  // namespace

Equation addShadows(const Frame& frame, Equation equation) {
    if (!equation.takesShadows) return equation;
    const std::string defines = frame.gpuModel.depthMaps.prepare(frame);
    if (defines.empty()) return equation;
    equation.file += " shadows.glsl";
    equation.defines += defines;
    equation.setUniforms = [&frame, setOwn = equation.setUniforms](gl::Program& program) {
        setOwn(program);
        frame.gpuModel.depthMaps.bind(frame, program);
    };
    return equation;
}

void drawEquation(const Frame& frame, const Equation& equation) {
    drawModelAlone(frame, makePass(equation));
}

Explanation explainSurface(const Frame& frame, const Equation& equation, const Surface& s) {
    gl::ProgramRecipe recipe{.fragment = equation.file + " probe_terms.frag",
                             .defines = equation.defines + " REPORT_TERMS="};
    for (const std::string_view name : split(equation.terms, ' '))
        recipe.defines.append("report(").append(name) += ");";

    const ProbeRow row(equation.terms, 1);
    gl::Program& program = frame.graphics.programs.use(recipe);
    program.set("probed.position", s.position).set("probed.normal", s.normal).set("probed.light", s.light);
    program.set("probed.view", s.view).set("probed.color", s.color);
    equation.setUniforms(program);
    gl::fillTarget();

    Explanation explanation = beginExplanation(s);
    explanation.terms = row.read();
    if (explanation.terms.empty()) return explanation;
    explanation.setTotal(explanation.terms.back().value);
    explanation.terms.pop_back();
    return explanation;
}

Explanation explainPoint(const Frame& frame, const Equation& equation, const MeshPoint& point) {
    const vec3 texel = readTexel(frame, point);
    Surface s = point.surface;
    s.color *= texel;
    Explanation explanation = explainSurface(frame, equation, s);
    if (equation.isPerVertex) blendCorners(frame, equation, point, texel, explanation);
    return explanation;
}

}  // namespace shadelab
