#pragma once

// Steps on strokes in the picture, for the lines that are no part of the view graph.

#include "core/drawing/strokes.h"

namespace shadelab {

/// Irons a mesh's jitter out of a line. Its ends stay, and no point moves by more than half of `grain`.
std::vector<vec2> smoothLine(std::span<const vec2> points, float grain);

struct Tolerance {
    float pixels = 0;
    float grains = 0;

    float of(const Strokes::Stroke& stroke) const { return std::max(pixels, grains * stroke.grain); }
};

/// Chains strokes of one pen whose ends are within `reach`, the nearest and straightest first. With no
/// reach at all, smooth contours are kept apart from edges.
Strokes joinStrokes(const Strokes& strokes, Tolerance reach);

/// What is left of `strokes` once all is cut out that runs along one of `above`, a stroke of an earlier pen,
/// a longer stroke or an earlier part of itself.
Strokes removeOverlaps(const Strokes& strokes, const Strokes& above, Tolerance tolerance);

}  // namespace shadelab
