#pragma once

#include <array>
#include <string_view>

#include "core/geometry.h"

namespace shadelab {

class Settings;

/// What a stroke stands for, and whether it is hidden. Where two coincide, the earlier pen wins.
enum class Pen : uint8_t {
    Outer,  ///< The outline round the whole drawing, if it has a width of its own.
    Outline,
    Crease,
    Tangent,
    Detail,
    Wire,
    GhostOutline,
    GhostCrease,
    HiddenOutline,
    HiddenCrease,
    HiddenTangent,
    // The rest aren't lines of the model.
    Hatch,
    Trail,
    Needle,  ///< A normal.
    Note,    ///< Thin: leaders, balloons, dimensions and a table's rules.
    Frame,   ///< A sheet's border.
};

inline constexpr size_t penCount = size_t(Pen::Frame) + 1;

/// From the bottom up.
inline constexpr std::array<Pen, penCount> paintingOrder = {
    Pen::Hatch,       Pen::HiddenTangent, Pen::HiddenCrease, Pen::HiddenOutline,
    Pen::GhostCrease, Pen::GhostOutline,  Pen::Wire,         Pen::Detail,
    Pen::Tangent,     Pen::Crease,        Pen::Outline,      Pen::Outer,
    Pen::Trail,       Pen::Needle,        Pen::Note,         Pen::Frame};

inline bool isHidden(Pen pen) {
    return pen >= Pen::HiddenOutline && pen <= Pen::HiddenTangent;
}

inline bool isLineOfModel(Pen pen) {
    return pen < Pen::Hatch;
}

/// The `class` of its paths in an SVG.
inline std::string_view nameKind(Pen pen) {
    constexpr std::array<std::string_view, penCount> names = {
        "outline", "outline", "crease",  "tangent", "detail", "wire",   "outline", "crease",
        "outline", "crease",  "tangent", "hatch",   "trail",  "normal", "note",    "frame"};
    return names[size_t(pen)];
}

/// In model radii.
inline constexpr float longestNeedle = 0.16f;

/// Lengths are in pixels. Ends and joins are round.
struct PenStyle {
    float width = 0;  ///< 0 for a pen that isn't used.
    vec3 color{0};
    float dash = 0;  ///< Between the centres of the round ends. 0 for a solid line.
    float gap = 0;

    bool operator==(const PenStyle&) const = default;
};

/// The look of every pen in one picture.
struct LineStyle {
    LineStyle() = default;
    /// `widthScale` is the pixels that a width of 1 in the settings takes: View::widthScale, but for sheets.
    LineStyle(const Settings& settings, float widthScale);

    const PenStyle& operator[](Pen pen) const { return pens[size_t(pen)]; }
    PenStyle& operator[](Pen pen) { return pens[size_t(pen)]; }
    bool uses(Pen pen) const { return (*this)[pen].width > 0; }
    /// How far from a stroke's centre line a pixel may be inked.
    float reach() const;

    bool operator==(const LineStyle&) const = default;

    std::array<PenStyle, penCount> pens;
};

}  // namespace shadelab
