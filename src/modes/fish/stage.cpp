#include "modes/fish/stage.h"

#include "core/fish/swim.h"

namespace shadelab {
namespace {

/// Only the live picture eases. An export has its own settings, and must be the picture that they describe.
float findSpeed(const Frame& frame) {
    const bool isLive = &frame.settings == &frame.scene.settings;
    return isLive ? frame.scene.swimmer.speed(frame.settings) : frame.settings.number("fish.speed");
}

}  // namespace

FishStage::FishStage(const Frame& frame, const FishTextures& textures)
    : frame(frame),
      textures(textures),
      profile(*parseProfile(frame.settings.text("fish.profile"))),
      amplitude(findAmplitude(findSpeed(frame))),
      place(frame.settings.number("fish.x"), 0, frame.settings.number("fish.z")),
      toLight(directionFromDegrees(frame.settings.exact("light.azimuth"),
                                   frame.settings.exact("light.elevation"))) {
    for (const vec2 row : profile) largestRow = glm::max(largestRow, row);
    const vec3 toEye = vec3(0, 0, 1) * mat3(frame.view.viewFromWorld);
    eye = frame.view.isPerspective ? vec4(frame.view.eyeDistance * toEye, 1) : vec4(toEye, 0);
}

gl::Program& FishStage::use(const gl::ProgramRecipe& recipe) const {
    const Settings& settings = frame.settings;
    return frame.graphics.programs.use(recipe)
        .set("place", place)
        .set("amplitude", amplitude)
        .set("waves", settings.number("fish.waves"))
        .set("phase", settings.number("fish.phase"))
        .set("bump", settings.number("fish.bump"))
        .set("worldToLight", toLight);
}

Explanation FishStage::read(vec3 position, const mat3& worldFromTangent, vec3 tangentNormal,
                            std::vector<Term> terms) const {
    const mat3 turn(frame.view.viewFromWorld);
    const mat3 axes = turn * worldFromTangent;
    Explanation explanation;
    explanation.position = frame.view.viewFromWorld * vec4(position, 1);
    explanation.normal = glm::normalize(axes * tangentNormal);
    explanation.light = turn * toLight;
    explanation.view = frame.view.toViewer(explanation.position);
    vec3 total(0);
    for (const Term& term : terms) total += vec3(term.values[0], term.values[1], term.values[2]);
    explanation.color = glm::clamp(total, 0.0f, 1.0f);
    explanation.terms = std::move(terms);
    explanation.details = {{"tangent", glm::normalize(axes[0])},
                           {"binormal", glm::normalize(axes[1])},
                           {"geometricNormal", glm::normalize(axes[2])},
                           {"tangentNormal", tangentNormal}};
    return explanation;
}

void ProbeRow::begin(int count) {
    target_.cover({{0, 0}, {count, 1}});
    target_.clear(target_.area());
}

std::vector<vec3> ProbeRow::finish() const {
    std::vector<glm::uvec4> pixels(target_.area().size().x);
    glReadPixels(0, 0, GLsizei(pixels.size()), 1, GL_RGBA_INTEGER, GL_UNSIGNED_INT, pixels.data());
    if (!pixels[0].a) return {};
    std::vector<vec3> values;
    values.reserve(pixels.size());
    for (const glm::uvec4& pixel : pixels) values.push_back(glm::uintBitsToFloat(glm::uvec3(pixel)));
    return values;
}

View centerOn(View view, vec2 pixel) {
    view.center += 0.5f - pixel;
    return view;
}

}  // namespace shadelab
