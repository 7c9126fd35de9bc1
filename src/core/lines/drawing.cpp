#include "core/lines/drawing.h"

#include "core/lines/occlusion.h"

namespace shadelab {
namespace {

// In device pixels.
constexpr float fineness = 0.06f;   ///< How far a stroke may stray from the line that it draws.
constexpr float coincident = 0.2f;  ///< Edges nearer than this are one line.

// In pixels of a picture whose shorter side is 800.
constexpr float tracingError = 1;
constexpr float widestGap = 2.5f;
constexpr float longestSpeckle = 7;

/// One stroke for each visible part of a segment and, if wanted, each hidden part.
Strokes cutSegments(std::span<const Segment> segments, const Visibility& visibility, const View& view, bool wantsHidden) {
    Strokes strokes;
    for (uint32_t i = 0; i < segments.size(); ++i) {
        const Segment& segment = segments[i];
        const vec2 from = view.center + vec2(segment.from) * view.pixelsPerUnit;
        const vec2 to = view.center + vec2(segment.to) * view.pixelsPerUnit;
        const auto add = [&](float start, float end, Pen pen) {
            // Rounding leaves crumbs where a line touches a corner.
            if (end - start < 1 && (end - start) * glm::distance(from, to) < fineness) return;
            strokes.extend(glm::mix(from, to, start));
            strokes.extend(glm::mix(from, to, end));
            strokes.finish({pen, segment.isTraced});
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

/// Whether a stroke is the silhouette of a mere bump. A small round loop is a small object, and stays.
bool isSpeckle(const Strokes& strokes, const Strokes::Stroke& stroke, float longest) {
    if (!stroke.isTraced) return false;
    const float length = strokes.lengthOf(stroke);
    const auto points = strokes.pointsOf(stroke);
    if (points.front() != points.back()) return length < longest;
    if (length > 2 * longest) return false;
    float twiceArea = 0;
    for (size_t i = 2; i < points.size(); ++i) {
        const vec2 a = points[i - 1] - points[0], b = points[i] - points[0];
        twiceArea += a.x * b.y - a.y * b.x;
    }
    constexpr float leastRoundness = 0.08f;  // A circle has 1 / 2π.
    return std::abs(twiceArea) < leastRoundness * length * length;
}

}  // namespace

LineStyle::LineStyle(const Settings& settings, const View& view)
    : color(settings.color("lines.color")), creaseColor(settings.color("lines.creaseColor")) {
    const auto toPixels = [&](float width) { return width > 0 ? std::max(width * view.widthScale(), 1.0f) : 0; };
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
    const float k = view.widthScale();
    // The margin keeps a line that the picture's border cuts short from passing for a speckle.
    const float margin = std::ranges::max(style.widths) + 2 * longestSpeckle * k;
    const Box window{(-margin - view.center) / view.pixelsPerUnit,
                     (vec2(view.size) + margin - view.center) / view.pixelsPerUnit, eyeDistance};
    const bool wantsHidden = style.dash > 0;

    progress("Finding lines", 0);
    const Eye eye(view, worldFromModel(settings, facts));
    const std::vector<Segment> segments =
        findSegments(mesh, facts.isClosed, eye,
                     {window, style.widthOf(Pen::Outline) > 0, style.widthOf(Pen::Crease) > 0, wantsHidden});
    Strokes strokes = cutSegments(segments, findVisibility(segments, mesh, facts.isClosed, eye, progress), view, wantsHidden);

    progress("Chaining lines", 0.8f);
    const Tolerance reach{coincident, std::max(widestGap * k, coincident)};
    strokes = simplifyStrokes(joinStrokes(strokes, {}), fineness);
    strokes = removeOverlaps(strokes, {coincident, std::max(tracingError * k, coincident)});
    strokes = joinStrokes(strokes, reach);
    strokes.removeIf([&](const Strokes::Stroke& stroke) { return isSpeckle(strokes, stroke, longestSpeckle * k); });
    return strokes;
}

}  // namespace shadelab
