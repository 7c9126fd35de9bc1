#include "app/probe.h"

#include "core/probe/mesh_probe.h"

namespace shadelab {
namespace {

/// Two anchors on one face of a scene are the same point when their coordinates are this close.
constexpr float anchorTolerance = 0.02f;

const ModeKind& findModeAt(const Frame& frame, float column, bool isOtherSide = false) {
    const ModeKind* compared = findComparedMode(frame.settings);
    const bool isRight = column >= float(locateDivider(frame.settings, frame.view.size.x));
    return compared && isRight != isOtherSide ? *compared : findMode(frame.settings.text("mode"));
}

std::optional<Probed> explain(Viewer& viewer, const Frame& frame, const ModeKind& kind,
                              const Anchor& anchor) {
    auto explanation = viewer.renderer().mode(kind).explain(frame, anchor);
    if (!explanation) return std::nullopt;
    const vec2 place = frame.view.toFractions(frame.view.project(explanation->position));
    return Probed{anchor, &kind, std::move(*explanation), place};
}

}  // namespace

std::optional<Probed> probePicture(Viewer& viewer, ivec2 size, vec2 place) {
    const gl::Target unused{GL_RGBA8};
    const Frame frame = viewer.renderer().makeFrame(viewer.scene, {viewer.scene.settings, size}, unused);
    // The picture's far borders belong to its last pixels.
    const vec2 pixel = glm::min(vec2(place.x, 1 - place.y) * vec2(size), vec2(size) - 0.01f);
    const ModeKind& kind = findModeAt(frame, pixel.x);
    const auto anchor = viewer.renderer().mode(kind).pick(frame, pixel);
    return anchor ? explain(viewer, frame, kind, *anchor) : std::nullopt;
}

std::optional<Probed> probeAgain(Viewer& viewer, ivec2 size, const Anchor& anchor, bool isOtherSide) {
    const Scene& scene = viewer.scene;
    const gl::Target unused{GL_RGBA8};
    const Frame frame = viewer.renderer().makeFrame(scene, {scene.settings, size}, unused);
    const ModeKind& kind = findMode(scene.settings.text("mode"));
    if (kind.usesModel) {
        if (anchor.face >= scene.model.full.triangleCount()) return std::nullopt;
        const vec3 position =
            MeshProbe(scene.model, scene.settings, frame.view).locate({anchor.face, anchor.coordinates});
        return explain(viewer, frame, findModeAt(frame, frame.view.project(position).x, isOtherSide), anchor);
    }

    auto probed = explain(viewer, frame, kind, anchor);
    if (!probed) return std::nullopt;
    const auto seen =
        viewer.renderer().mode(kind).pick(frame, frame.view.project(probed->explanation.position));
    probed->explanation.isHidden = !seen || seen->face != anchor.face ||
                                   glm::distance(seen->coordinates, anchor.coordinates) > anchorTolerance;
    return probed;
}

}  // namespace shadelab
