#include "app/probe.h"

#include "core/probe/mesh_probe.h"

namespace shadelab {
namespace {

/// Two anchors on one face of a scene are the same point when their coordinates are this close.
constexpr float anchorTolerance = 0.02f;

const ModeDescription& findModeAt(const Frame& frame, float column, bool isOtherSide = false) {
    const ModeDescription* compared = findComparedMode(frame.settings);
    const bool isRight = column >= float(locateDivider(frame.settings, frame.view.size.x));
    return compared && isRight != isOtherSide ? *compared : findMode(frame.settings.text("mode"));
}

std::optional<Probed> explain(Viewer& viewer, const Frame& frame, const ModeDescription& description,
                              const Anchor& anchor) {
    auto explanation = viewer.renderer().mode(description).explain(frame, anchor);
    if (!explanation) return std::nullopt;
    const vec2 place = frame.view.toFractions(frame.view.project(explanation->position));
    return Probed{anchor, &description, std::move(*explanation), place};
}

}  // namespace

std::optional<Probed> probePicture(Viewer& viewer, ivec2 size, vec2 place) {
    const gl::Target unused{GL_RGBA8};
    const Frame frame = viewer.renderer().makeFrame(viewer.scene, {viewer.scene.settings, size}, unused);
    // The picture's far borders belong to its last pixels.
    const vec2 pixel = glm::min(vec2(place.x, 1 - place.y) * vec2(size), vec2(size) - 0.01f);
    const ModeDescription& description = findModeAt(frame, pixel.x);
    const bool isHalved = !description.quadrants(frame.settings).empty();
    const auto anchor = viewer.renderer()
                            .mode(description)
                            .pick(frame, isHalved ? glm::mod(2.0f * pixel, vec2(size)) : pixel);
    return anchor ? explain(viewer, frame, description, *anchor) : std::nullopt;
}

std::optional<Probed> probeAgain(Viewer& viewer, ivec2 size, const Anchor& anchor, bool isOtherSide) {
    const Scene& scene = viewer.scene;
    const gl::Target unused{GL_RGBA8};
    const Frame frame = viewer.renderer().makeFrame(scene, {scene.settings, size}, unused);
    const ModeDescription& description = findMode(scene.settings.text("mode"));
    if (description.usesModel) {
        if (anchor.face >= scene.model.full.triangleCount()) return std::nullopt;
        const vec3 position =
            MeshProbe(scene.model, scene.settings, frame.view).locate({anchor.face, anchor.coordinates});
        return explain(viewer, frame, findModeAt(frame, frame.view.project(position).x, isOtherSide), anchor);
    }

    auto probed = explain(viewer, frame, description, anchor);
    if (!probed) return std::nullopt;
    const auto seen =
        viewer.renderer().mode(description).pick(frame, frame.view.project(probed->explanation.position));
    probed->explanation.isHidden = !seen || seen->face != anchor.face ||
                                   glm::distance(seen->coordinates, anchor.coordinates) > anchorTolerance;
    return probed;
}

}  // namespace shadelab
