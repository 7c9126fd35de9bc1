#pragma once

#include <array>

#include "core/lines/strokes.h"
#include "core/progress.h"
#include "core/view.h"

namespace shadelab {

/// The lines.* settings, in pixels of one picture.
struct LineStyle {
    LineStyle(const Settings& settings, const View& view);

    float widthOf(Pen pen) const { return widths[size_t(pen)]; }
    vec3 colorOf(Pen pen) const { return pen == Pen::Crease || pen == Pen::HiddenCrease ? creaseColor : color; }

    std::array<float, 4> widths{};  ///< 0 for a pen that isn't used.
    vec3 color;
    vec3 creaseColor;
    float dash = 0;  ///< Between the centres of the round ends.
    float gap = 0;

    bool operator==(const LineStyle&) const = default;
};

/// The line drawing of a mesh that has its edges: each line once, cut where it is hidden, and chained.
/// Screen, PNG and SVG all draw these same strokes. They may run outside the picture.
Strokes drawLines(const Mesh& mesh, const ModelFacts& facts, const Settings& settings, const View& view,
                  const Progress& progress = ignoreProgress);

}  // namespace shadelab
