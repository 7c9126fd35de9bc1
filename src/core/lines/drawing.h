#pragma once

#include <array>

#include "core/lines/segments.h"
#include "core/lines/strokes.h"
#include "core/progress.h"
#include "core/view.h"

namespace shadelab {

/// The lines.* settings, in pixels of one picture.
struct LineStyle {
    LineStyle(const Settings& settings, const View& view);

    float widthOf(Pen pen) const { return widths[size_t(pen)]; }
    vec3 colorOf(Pen pen) const { return isCrease(pen) ? creaseColor : color; }
    /// How far from a stroke's centre line a pixel may be inked.
    float reach() const { return std::ranges::max(widths) / 2 + 1; }

    std::array<float, 4> widths{};  ///< 0 for a pen that isn't used.
    vec3 color;
    vec3 creaseColor;
    float dash = 0;  ///< Between the centres of the round ends.
    float gap = 0;
};

/// Asks for the segments that `style` draws inside `window`, which is in pixels.
SegmentFilter filterSegments(const LineStyle& style, const View& view, const Box& window);

/// The line drawing of a model that has its edges: each line once, cut where it is hidden, and chained.
/// Screen, PNG and SVG all draw these same strokes. They may run outside the picture.
Strokes drawLines(const Model& model, bool isDraft, const Settings& settings, const View& view,
                  const Progress& progress = ignoreProgress);

}  // namespace shadelab
