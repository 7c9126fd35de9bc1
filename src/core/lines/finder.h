#pragma once

#include "core/drawing/drawing.h"
#include "core/lines/segments.h"
#include "core/progress.h"
#include "core/view.h"

namespace shadelab {

/// Asks for the segments that `style` draws inside `window`, which is in pixels.
SegmentFilter filterSegments(const LineStyle& style, const View& view, const DepthBox& window);

/// The line drawing of a model that has its edges: each line once, cut where it is hidden, and chained.
Drawing drawLines(const Model& model, bool isDraft, const Settings& settings, const View& view,
                  const Progress& progress = ignoreProgress);

}  // namespace shadelab
