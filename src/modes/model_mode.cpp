#include "modes/model_mode.h"

#include <cmath>

namespace shadelab {
namespace {

MeshProbe makeProbe(const Frame& frame) {
    return {frame.scene.model, frame.settings, frame.view};
}

/// The texture's share of the base colour. Only the GPU knows how it blurs a distant texture.
vec3 readTexel(const Frame& frame, const MeshPoint& point) {
    if (!point.texel) return vec3(1);
    return drawPoint(frame, point, {.recipe = {.vertex = "per_pixel.vert", .fragment = "probe_texel.frag"}})
        .value_or(*point.texel);
}

}  // namespace

std::optional<Anchor> ModelMode::pick(const Frame& frame, vec2 pixel) {
    const auto place = makeProbe(frame).cast(pixel);
    if (!place) return std::nullopt;
    return Anchor{place->triangle, place->weights};
}

std::optional<Explanation> ModelMode::explain(const Frame& frame, const Anchor& anchor) {
    if (anchor.face >= frame.scene.model.full.triangleCount()) return std::nullopt;
    const MeshPoint point = makeProbe(frame).describe({anchor.face, anchor.coordinates});
    Explanation explanation = read(frame, point);
    explanation.color = glm::clamp(explanation.color, 0.0f, 1.0f);
    explanation.isHidden = point.isHidden;
    return explanation;
}

Explanation ModelMode::read(const Frame& frame, const MeshPoint& point) {
    const Surface& s = point.surface;
    return {s.position, s.normal, s.light, s.view, frame.settings.color("background")};
}

Explanation beginExplanation(const Surface& s) {
    Explanation explanation{s.position, s.normal, s.light, s.view, vec3(0)};
    explanation.details.emplace_back("base", s.color);
    return explanation;
}

float shine(const Settings& settings, const Surface& s) {
    const float NoL = glm::dot(s.normal, s.light);
    const float cosine = settings.flag("phong.blinn") ? glm::dot(s.normal, glm::normalize(s.light + s.view))
                                                      : glm::dot(2 * NoL * s.normal - s.light, s.view);
    return NoL > 0 && cosine > 0 ? std::pow(cosine, settings.number("phong.exponent")) : 0;
}

Explanation evaluate(const Frame& frame, const MeshPoint& point, Equation equation, bool isPerVertex) {
    const vec3 texel = readTexel(frame, point);
    const auto evaluateAt = [&](Surface s) {
        s.color *= texel;
        return equation(frame.settings, s);
    };
    Explanation explanation = evaluateAt(point.surface);
    if (!isPerVertex) return explanation;

    static constexpr std::string_view colorNames[] = {"color1", "color2", "color3"};
    static constexpr std::string_view placeNames[] = {"corner1", "corner2", "corner3"};
    explanation.details.emplace_back("perPixel", glm::min(explanation.color, 1.0f));
    explanation.details.emplace_back("weights", point.weights);
    explanation.color = vec3(0);
    for (Term& term : explanation.terms) std::ranges::fill(term.values, 0.0f);
    for (int corner = 0; corner < 3; ++corner) {
        const Explanation part = evaluateAt(point.corners[corner]);
        const float weight = point.weights[corner];
        // Under a texture the shaders clamp after blending: see per_vertex.vert.
        const vec3 color = point.texel ? part.color : glm::min(part.color, 1.0f);
        explanation.color += weight * color;
        for (size_t term = 0; term < part.terms.size(); ++term)
            for (size_t i = 0; i < part.terms[term].values.size(); ++i)
                explanation.terms[term].values[i] += weight * part.terms[term].values[i];
        explanation.details.emplace_back(colorNames[corner], color);
        explanation.details.emplace_back(placeNames[corner],
                                         frame.view.toFractions(frame.view.project(part.position)));
    }
    return explanation;
}

std::optional<vec3> drawPoint(const Frame& frame, const MeshPoint& point, const MeshPass& pass) {
    const vec2 exact = frame.view.project(point.surface.position);
    const ivec2 low = glm::floor(exact);
    const Rect pixel = Rect{low, low + 1}.within(frame.view.picture());
    if (point.isHidden || pixel.isEmpty()) return std::nullopt;

    Frame centered = frame;
    centered.view.center += vec2(low) + 0.5f - exact;
    // Derivatives are taken in aligned blocks of 2×2 pixels, and gl_FragCoord counts from the target's
    // corner.
    const ivec2 block = low / 2 * 2;
    const Rect area{pass.recipe.userCode.contains("gl_FragCoord") ? ivec2(0) : block, block + 2};
    gl::Target target{GL_RGBA8, GL_DEPTH_COMPONENT32F};
    target.cover(area);
    target.clear(pixel, frame.background());
    drawModel(centered, pass, area, pixel);
    Rgba8 color;
    target.read(pixel, &color, 1);
    return vec3(color) / 255.0f;
}

}  // namespace shadelab
