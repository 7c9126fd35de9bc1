#pragma once

// What GL, SVG and PDF paint. Coordinates are a picture's pixels, from its lower left corner.

#include <span>
#include <string>
#include <vector>

#include "core/camera.h"
#include "core/drawing/strokes.h"

namespace shadelab {

/// A shape of one colour. A point is inside if an odd number of its rings go round it.
struct Fill {
    std::vector<std::vector<vec2>> rings;  ///< A ring doesn't repeat its first point.
    vec3 color{0};
    float opacity = 1;
    uint32_t part = noPart;
    uint8_t group = 0;
    bool isNote = false;  ///< A balloon's disc or an arrowhead, rather than a piece of the model.
};

/// In ems.
inline constexpr float digitHeight = 0.69f;

/// One line of text.
struct Label {
    enum class Anchor : uint8_t { Start, Middle, End };

    std::string text;   ///< UTF-8.
    vec2 position{0};   ///< Of the anchor, on the baseline.
    float size = 0;     ///< The font's em.
    float degrees = 0;  ///< Anticlockwise, about the anchor.
    vec3 color{0};
    Anchor anchor = Anchor::Start;
    uint8_t group = 0;
};

/// One of a sheet's views, for those that shade it.
struct Viewport {
    Camera camera;
    vec2 center{0};  ///< As in View.
    float pixelsPerUnit = 0;
    Rect area;  ///< Holds the model.
};

/// It is painted in this order: the model's fills, strokes in `paintingOrder` with the notes' fills just
/// before Pen::Note, and labels.
struct Drawing {
    LineStyle style;
    Strokes strokes;  ///< They may run outside the picture.
    std::vector<Fill> fills;
    std::vector<Label> labels;
    /// The names that each item's `group` picks from, such as a sheet's views. The first is for the rest.
    std::vector<std::string> groups{""};
    std::vector<std::string> warnings;

    Rect paper;  ///< Empty unless it is a sheet.
    std::vector<Viewport> viewports;

    /// Adds the items and warnings of `other`, moved by `offset`, to the group of that name.
    void add(const Drawing& other, vec2 offset = vec2(0), const std::string& group = "");
};

}  // namespace shadelab
