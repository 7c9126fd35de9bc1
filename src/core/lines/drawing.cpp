#include "core/lines/drawing.h"

#include "core/lines/occlusion.h"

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
    Strokes strokes;
    for (uint32_t i = 0; i < segments.size(); ++i) {
        const Segment& segment = segments[i];
        const vec2 from = view.center + vec2(segment.from) * view.pixelsPerUnit;
        const vec2 to = view.center + vec2(segment.to) * view.pixelsPerUnit;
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

LineStyle::LineStyle(const Settings& settings, const View& view)
    : color(settings.color("lines.color")), creaseColor(settings.color("lines.creaseColor")) {
    const auto toPixels = [&](float width) {
        return width > 0 ? std::max(width * view.widthScale(), 1.0f) : 0;
    };
    const float outline = settings.number("lines.width"), crease = settings.number("lines.creaseWidth");
    widths = {toPixels(outline), toPixels(crease)};
    if (!settings.is("lines.hidden", "dashed")) return;

    // As in drafting, hidden outlines are half as wide as visible ones.
    widths[size_t(Pen::HiddenOutline)] = toPixels(outline / 2);
    widths[size_t(Pen::HiddenCrease)] = toPixels(crease);
    const float widest = toPixels(std::max({outline / 2, crease, 1.25f}));
    dash = 5 * widest;
    gap = 4.5f * widest;
}

Strokes drawLines(const Mesh& mesh, const ModelFacts& facts, const Settings& settings, const View& view,
                  const Progress& progress) {
    const LineStyle style(settings, view);
    const float zoom = std::max(settings.number("camera.zoom"), 1.0f);
    // The margin keeps a line that the picture's border cuts short from passing for a speckle.
    const float margin = std::ranges::max(style.widths) + largestHair * zoom * view.widthScale();
    const Box window{(-margin - view.center) / view.pixelsPerUnit,
                     (vec2(view.size) + margin - view.center) / view.pixelsPerUnit, eyeDistance};
    const bool wantsHidden = style.dash > 0;

    progress("Finding lines", 0);
    const Eye eye(view, worldFromModel(settings, facts));
    const std::vector<Segment> segments =
        findSegments(mesh, facts.isClosed, eye,
                     {window, style.widthOf(Pen::Outline) > 0, style.widthOf(Pen::Crease) > 0, wantsHidden});
    Strokes strokes = cutSegments(segments, findVisibility(segments, mesh, facts.isClosed, eye, progress),
                                  view, zoom, wantsHidden);

    progress("Chaining lines", 0.8f);
    strokes = simplifyStrokes(smoothStrokes(joinStrokes(strokes, {})), fineness);
    strokes = removeOverlaps(strokes, {coincident, sameSilhouette});
    strokes = joinStrokes(strokes, {coincident, widestGap});
    return removeSpeckles(strokes);
}

}  // namespace shadelab
