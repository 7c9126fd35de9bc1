#include "app/probe.h"

#include "core/probe/mesh_probe.h"
#include "core/sides.h"

namespace shadelab {
namespace {

/// Two anchors on one face of a scene are the same point when their coordinates are this close.
constexpr float anchorTolerance = 0.02f;

/// One side of the picture on screen, ready to be probed.
class ProbedSide {
public:
    /// The side that holds `pixel`, or else the other one.
    ProbedSide(Viewer& viewer, ivec2 size, vec2 pixel, bool isOther)
        : isRight_(findComparedMode(viewer.scene.settings) &&
                   (pixel.x >= float(locateDivider(viewer.scene.settings, size.x))) != isOther),
          settings_(isRight_ ? makeRightSide(viewer.scene.settings) : viewer.scene.settings),
          description(isRight_ ? *findComparedMode(settings_) : findMode(settings_.text("mode"))),
          frame(viewer.renderer().makeFrame(viewer.scene, {settings_, size}, unused_, isRight_)) {}

private:
    bool isRight_;
    Settings settings_;
    gl::Target unused_{GL_RGBA8};

public:
    const ModeDescription& description;
    Frame frame;
};

bool isSheet(const Scene& scene) {
    return !scene.settings.is("sheet", "off") && findMode(scene.settings.text("mode")).usesModel;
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
    // The picture's far borders belong to its last pixels.
    const vec2 pixel = glm::min(vec2(place.x, 1 - place.y) * vec2(size), vec2(size) - 0.01f);
    ProbedSide side(viewer, size, pixel, false);
    const ModeDescription& description = side.description;
    Frame& frame = side.frame;
    if (isSheet(viewer.scene)) {
        const std::vector<Viewport>& viewports = viewer.scene.screenPainting.viewports;
        const auto under = std::ranges::find_if(viewports, [&](const Viewport& viewport) {
            return !viewport.area.within({ivec2(pixel), ivec2(pixel) + 1}).isEmpty();
        });
        if (under == viewports.end()) return std::nullopt;
        frame.view = makeView(*under, size);
    }
    const bool isHalved = !description.quadrants(frame.settings).empty();
    const auto anchor = viewer.renderer()
                            .mode(description)
                            .pick(frame, isHalved ? glm::mod(2.0f * pixel, vec2(size)) : pixel);
    return anchor ? explain(viewer, frame, description, *anchor) : std::nullopt;
}

std::optional<Probed> probeAgain(Viewer& viewer, ivec2 size, const Anchor& anchor, bool isOtherSide) {
    // A point shows in several of a sheet's views, so it can't be followed.
    if (isSheet(viewer.scene)) return std::nullopt;
    const ProbedSide left(viewer, size, vec2(-1), false);
    const ModeDescription& description = left.description;
    const Frame& frame = left.frame;
    if (description.usesModel) {
        const MeshProbe probe(frame.model, frame.settings, frame.arrangement(), frame.view);
        const MeshPlace place{anchor.face, anchor.coordinates};
        if (!probe.isShown(place)) return std::nullopt;
        const vec2 pixel = frame.view.project(probe.locate(place));
        const ProbedSide side(viewer, size, pixel, isOtherSide);
        if (&side.frame.model == &frame.model) return explain(viewer, side.frame, side.description, anchor);
        // That side has a mesh of its own, whose triangles may come in another order.
        const auto same = viewer.renderer().mode(side.description).pick(side.frame, pixel);
        auto probed = same ? explain(viewer, side.frame, side.description, *same) : std::nullopt;
        if (probed) probed->anchor = anchor;
        return probed;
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
