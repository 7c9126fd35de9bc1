#include "modes/light/ground_shadow.h"

#include <glm/gtc/matrix_transform.hpp>

#include "modes/mesh_pass.h"

namespace shadelab {

/// The model is flattened onto the floor along each direction. Each lies a little nearer than the last, so
/// the depth test lets it count once at a texel, however many faces are there.
void GroundShadow::countHiddenSky(const Frame& frame) {
    constexpr int side = 384, directions = 85;  // Each is worth three 255ths.
    constexpr float widestSine = 0.72f;         // The sky reaches 46° from straight up.
    arrangement_ = frame.arrangement();
    const Bounds shown = measureBounds(frame.model, arrangement_);
    gl::Target counts{GL_RGBA8, GL_DEPTH_COMPONENT16};
    for (gl::Target* target : {&hiddenSky_, &counts}) {
        target->cover({ivec2(0), ivec2(side)});
        target->texture().setBlending();
    }
    counts.clear(counts.area());
    ground_.emplace(shown.isEmpty() ? Bounds{vec3(0), vec3(1)} : shown);

    Frame coarse = frame;
    coarse.isDraft = !frame.model.draft.indices.empty();
    const MeshPass pass{.recipe = {.vertex = "depth.vert", .fragment = "caster.frag"},
                        .setUniforms = [](gl::Program& program) { program.set("share", 1.0f / directions); },
                        .pipeline = {.depthTest = GL_LESS, .depthWrite = true, .blend = gl::Blend::Add}};
    const vec2 scale = 1.0f / (ground_->halfSize + ground_->margin);
    for (int i = 0; i < directions; ++i) {
        // An even disc, lifted to the sphere, weighs the sky by the cosine.
        const vec2 place = widestSine * placeOnDisc(i, directions),
                   slope = place / std::sqrt(1 - glm::dot(place, place));
        const mat4 flatten(vec4(scale.x, 0, 0, 0), vec4(-slope * scale, 0, 0), vec4(0, scale.y, 0, 0),
                           vec4(0, 0, 0.9f - 0.02f * float(i), 1));
        drawCasters(coarse, pass, glm::translate(flatten, -ground_->center));
    }
    hiddenSky_.bind(hiddenSky_.area());
    frame.graphics.programs.use({.fragment = "ground_blur.frag"}).set("hiddenSky", counts.texture());
    gl::fillTarget();
}

void GroundShadow::paintUnder(const Frame& frame, vec4 background) {
    if (!ground_ || (!frame.isMoving && arrangement_ != frame.arrangement())) countHiddenSky(frame);
    frame.output.bind(frame.region);
    const mat4 project =
        glm::translate(frame.view.clipFromView(frame.tile()) * frame.view.viewFromWorld, ground_->center);
    const auto dropDepth = [](vec4 column) { return vec3(column.x, column.y, column.w); };
    const mat3 clipFromFloor(dropDepth(project[0]), dropDepth(project[2]), dropDepth(project[3]));
    // Seen from above, x and z are a mirror image of the picture's x and y.
    const bool isSeen = glm::determinant(clipFromFloor) < 0;
    gl::Program& program = frame.graphics.programs.use({.fragment = "ground.frag"});
    program.set("hiddenSky", hiddenSky_.texture()).set("tileSize", vec2(frame.tile().size()));
    program.set("floorFromClip", isSeen ? glm::inverse(clipFromFloor) : mat3(0));
    program.set("floorSize", vec3(ground_->halfSize, ground_->margin));
    program.set("darkness", frame.settings.number("ground")).set("background", background);
    gl::fillTarget({.blend = gl::Blend::Under});
}

}  // namespace shadelab
