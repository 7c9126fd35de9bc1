#include "core/lines/finder.h"

#include "core/lines/occlusion.h"
#include "core/lines/tidy.h"

namespace shadelab {
namespace {

// In device pixels.
constexpr float fineness = 0.06f;   ///< How far a stroke may stray from the line that it draws.
constexpr float coincident = 0.2f;  ///< Edges nearer than this are one line.

// In grains (see Strokes::Stroke).
constexpr float sameSilhouette = 1;
constexpr float widestGap = 3.5f;

/// One stroke for each visible part of a segment and, if wanted, each hidden part.
Strokes cutSegments(std::span<const Segment> segments, const Visibility& visibility, const View& view,
                    float zoom, bool wantsHidden) {
    // Counted from the picture's middle, so that a wider picture rounds alike and gets the very same strokes.
    const vec2 origin = view.center - vec2(view.size) / 2.0f;
    Strokes strokes;
    for (uint32_t i = 0; i < segments.size(); ++i) {
        const Segment& segment = segments[i];
        const vec2 from = origin + vec2(segment.from) * view.pixelsPerUnit;
        const vec2 to = origin + vec2(segment.to) * view.pixelsPerUnit;
        // A grain is a pixel of 800. Zooming in magnifies it only where the mesh is too rough to show more.
        const float grain = std::clamp(0.7f * segment.roughness * view.pixelsPerUnit, view.widthScale(),
                                       view.widthScale() * zoom);
        const auto add = [&](float start, float end, Pen pen) {
            // Rounding leaves crumbs where a line touches a corner.
            if (end - start < 1 && (end - start) * glm::distance(from, to) < fineness) return;
            strokes.extend(glm::mix(from, to, start));
            strokes.extend(glm::mix(from, to, end));
            strokes.finish({pen, segment.isTraced ? grain : 0});
        };
        const Pen hiddenPen = segment.isCrease ? Pen::HiddenCrease : Pen::HiddenOutline;
        float reached = 0;
        visibility.visitParts(i, [&](float start, float end) {
            if (wantsHidden) add(reached, start, hiddenPen);
            add(start, end, segment.isCrease ? Pen::Crease : Pen::Outline);
            reached = end;
        });
        if (wantsHidden) add(reached, 1, hiddenPen);
    }
    return strokes;
}

}  // namespace

SegmentFilter filterSegments(const LineStyle& style, const View& view, const DepthBox& window) {
    return {.window = {(window.low - view.center) / view.pixelsPerUnit,
                       (window.high - view.center) / view.pixelsPerUnit, view.eyeDistance},
            .wantsOutlines = style.uses(Pen::Outline),
            .wantsCreases = style.uses(Pen::Crease),
            .wantsHidden = style.uses(Pen::HiddenOutline) || style.uses(Pen::HiddenCrease)};
}

Drawing drawLines(const Model& model, bool isDraft, const Settings& settings, const View& view,
                  const Progress& progress) {
    const Mesh& mesh = isDraft ? model.draft : model.full;
    const ModelFacts& facts = model.facts;
    const LineStyle style(settings, view.widthScale());
    const float zoom = std::max(settings.number("camera.zoom"), 1.0f);
    // The margin keeps a line that the picture's border cuts short from passing for a speckle.
    const float margin = 2 * style.reach() + largestHair * zoom * view.widthScale();
    const SegmentFilter filter =
        filterSegments(style, view, DepthBox{vec2(0), vec2(view.size)}.grown(margin));

    progress("Finding lines", 0);
    const Eye eye(view, worldFromModel(settings, facts));
    const std::vector<Segment> segments = findSegments(mesh, facts.isClosed, eye, filter);
    Strokes strokes = cutSegments(segments, findVisibility(segments, mesh, facts.isClosed, eye, progress),
                                  view, zoom, filter.wantsHidden);

    progress("Chaining lines", 0.8f);
    strokes = simplifyStrokes(smoothStrokes(joinStrokes(strokes, {})), fineness);
    strokes = removeOverlaps(strokes, {coincident, sameSilhouette});
    strokes = joinStrokes(strokes, {coincident, widestGap});
    strokes = joinStrokes(mendTips(strokes), {coincident, 2 * sameSilhouette});
    // A draft's or a preview's sharp edges are often accidents of its making.
    const bool isSimplified = isDraft || 3 * mesh.triangleCount() < facts.triangles;
    strokes = removeSpeckles(strokes, view.widthScale(), !isSimplified);
    strokes.move(vec2(view.size) / 2.0f);
    return {.style = style, .strokes = std::move(strokes)};
}

}  // namespace shadelab
