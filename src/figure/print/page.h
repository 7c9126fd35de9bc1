#pragma once

#include "core/progress.h"
#include "figure/figure.h"

namespace shadelab {

/// A figure as a vector file holds it: clipped, simplified, and in the order that a pen should draw it.
struct Page {
    Drawing drawing;
    Rect area;     ///< What the file shows of the drawing.
    Rect picture;  ///< What a shaded picture under it covers.
    /// A sheet is measured in millimetres, and anything else in pixels.
    float unitsPerPixel = 1;
    float pointsPerUnit = 0.75f;
    bool cutsDashes = false;

    bool isSheet() const { return !drawing.paper.isEmpty(); }
};

/// The paper decides a sheet's size, and `size` anything else's.
Page makePage(Illustrator& illustrator, const Settings& settings, ivec2 size, const Font& font,
              const Progress& progress = ignoreProgress);

/// The same strokes, grouped by group and pen, and within those turned and ordered so that the pen travels
/// little. One whose dashes are yet to be cut is never turned, as that would move them.
Strokes orderForPlotter(const Strokes& strokes, const LineStyle& style, bool areDashesCut);

/// Two abutting shapes each cover half of the pixels between them, which lets the paper show. A rim this
/// wide, in pixels, closes that.
inline constexpr float fillRim = 0.8f;

/// To the nearest step of a power of ten, without trailing zeros.
std::string formatDecimal(double value, int decimals);

}  // namespace shadelab
