#pragma once

// What a draughtsman adds to the views. Lengths are millimetres on the paper, from its lower left corner.

#include "core/parts/extent.h"
#include "figure/font.h"

namespace shadelab {

inline constexpr float sheetMargin = 10;
inline constexpr vec2 titleBlockSize(150, 18);
inline constexpr float dimensionRoom = 11;
inline constexpr float partRowHeight = 5, partListWidth = 66;

struct PartRow {
    uint32_t number, count;
    std::string name;
};

class Lettering {
public:
    /// `corner` is the paper's, in the drawing's pixels.
    Lettering(Drawing& drawing, const Font& font, vec2 corner, float pixelsPerMillimetre)
        : drawing_(drawing), font_(font), corner_(corner), scale_(pixelsPerMillimetre) {}

    /// Shrinks, and then shortens, text that is wider than `room`.
    void write(std::string text, vec2 place, float size, Label::Anchor anchor, float room = INFINITY,
               float degrees = 0);

    /// Of a box's width, below it, or of its height, to its left.
    void addDimension(const Extent& box, int axis, const std::string& text);
    void addBorder(vec2 paper);
    /// `corner` is its lower right one.
    void addTitleBlock(vec2 corner, const std::string& title, const std::string& scale, std::string_view unit,
                       bool isThirdAngle);
    /// Likewise. It runs on in further columns to the left.
    void addPartList(vec2 corner, std::span<const PartRow> rows, size_t rowsPerColumn);

private:
    void draw(std::span<const vec2> points, Pen pen);
    void draw(vec2 from, vec2 to, Pen pen = Pen::Note) { draw(std::array{from, to}, pen); }
    void drawBox(vec2 low, vec2 high, Pen pen);
    void addProjectionSymbol(vec2 center, bool isThirdAngle);

    Drawing& drawing_;
    const Font& font_;
    vec2 corner_;
    float scale_;
};

/// With as many decimals as a workshop would want of a length that size.
std::string formatLength(double length);

/// Such as 1:2 or 5:1.
std::string formatScale(double scale);

}  // namespace shadelab
