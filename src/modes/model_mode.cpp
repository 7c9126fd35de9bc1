#include "modes/model_mode.h"

namespace shadelab {
namespace {

MeshProbe makeProbe(const Frame& frame) {
    return {frame.model, frame.settings, frame.arrangement(), frame.view};
}

}  // namespace

std::optional<Anchor> ModelMode::pick(const Frame& frame, vec2 pixel) {
    const auto place = makeProbe(frame).cast(pixel);
    if (!place) return std::nullopt;
    return Anchor{place->triangle, place->weights};
}

std::optional<Explanation> ModelMode::explain(const Frame& frame, const Anchor& anchor) {
    if (!makeProbe(frame).isShown({anchor.face, anchor.coordinates})) return std::nullopt;
    const MeshPoint point = makeProbe(frame).describe({anchor.face, anchor.coordinates});
    Explanation explanation = read(frame, point);
    explanation.isHidden = point.isHidden;
    if (point.value) explanation.terms.emplace_back("value", *point.value);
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

vec3 readTexel(const Frame& frame, const MeshPoint& point) {
    if (!point.texel) return vec3(1);
    return drawPoint(frame, point, {.recipe = {.vertex = "per_pixel.vert", .fragment = "probe_texel.frag"}})
        .value_or(*point.texel);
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
    target.cover(area, frame.needsStencil());
    target.clear(pixel, frame.background());
    drawModel(centered, pass, area, pixel);
    Rgba8 color;
    target.read(pixel, &color, 1);
    return vec3(color) / 255.0f;
}

}  // namespace shadelab
