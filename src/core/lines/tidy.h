#pragma once

#include "core/drawing/strokes.h"
#include "core/lines/box_tree.h"

namespace shadelab {

/// Irons the mesh's jitter out of smooth silhouettes. No point moves by more than half the stroke's grain.
Strokes smoothStrokes(const Strokes& strokes);

struct Tolerance {
    float pixels = 0;
    float grains = 0;

    float of(const Strokes::Stroke& stroke) const { return std::max(pixels, grains * stroke.grain); }
};

/// Chains strokes of one pen whose ends are within `reach`, the nearest and straightest first. With no
/// reach at all, smooth silhouettes are kept apart from edges.
Strokes joinStrokes(const Strokes& strokes, Tolerance reach);

/// Cuts out whatever runs along a stroke of an earlier pen, a longer stroke or an earlier part of itself.
Strokes removeOverlaps(const Strokes& strokes, Tolerance tolerance);

// Sizes of the scraps that bumps leave, in grains.
inline constexpr float largestHair = 40;     ///< Beside a longer line.
inline constexpr float largestSpeckle = 14;  ///< In the open.
inline constexpr float largestCrumb = 3;     ///< Anywhere.

/// Bridges short gaps in smooth silhouettes with new strokes, and trims their whiskers.
Strokes mendTips(const Strokes& strokes);

/// Leaves out the short silhouettes of mere bumps. Strokes that follow edges are measured in `edgeGrain`, and
/// unless they are trusted, judged like the rest.
Strokes removeSpeckles(const Strokes& strokes, float edgeGrain, bool trustsEdges);

}  // namespace shadelab
