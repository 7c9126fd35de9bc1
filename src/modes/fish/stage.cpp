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
                            std::span<const Term> terms, std::span<const Term> details) const {
    const mat3 turn(frame.view.viewFromWorld);
    const mat3 axes = turn * worldFromTangent;
    Explanation explanation;
    explanation.position = frame.view.viewFromWorld * vec4(position, 1);
    explanation.normal = glm::normalize(axes * tangentNormal);
    explanation.light = turn * toLight;
    explanation.view = frame.view.toViewer(explanation.position);
    vec3 total(0);
    for (const Term& term : terms) total += term.value;
    explanation.setTotal(total);
    explanation.terms.assign(terms.begin(), terms.end());
    explanation.details = {{"tangent", glm::normalize(axes[0])},
                           {"binormal", glm::normalize(axes[1])},
                           {"geometricNormal", glm::normalize(axes[2])},
                           {"tangentNormal", tangentNormal}};
    explanation.details.insert(explanation.details.end(), details.begin(), details.end());
    return explanation;
}

View centerOn(View view, vec2 pixel) {
    view.center += 0.5f - pixel;
    return view;
}

}  // namespace shadelab
