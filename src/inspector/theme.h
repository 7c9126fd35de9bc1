#pragma once

#include <imgui.h>

#include <array>
#include <cmath>

#include "core/geometry.h"

namespace shadelab::inspector {

// Both are in the order of the lists in web/inspector/theme.js.
enum class Ink : uint8_t { Panel, Raised, Sunken, Line, Edge, Text, Muted, Accent, AccentSoft, Count };
enum class Face : uint8_t { Text, Strong, Title, Tiny, Count };

/// The page's colours and type. Dear ImGui works in the canvas's pixels, so that both stay sharp at any
/// density.
class Theme {
public:
    /// Forgets the glyphs, which the page then draws afresh into an atlas of `atlasSize`.
    void begin(float density, ivec2 atlasSize, float lineHeight);
    void setColor(Ink ink, uint32_t rgb);
    /// `cell` is the glyph's place in the atlas, and `offset` that of the cell from the pen.
    void addGlyph(Face face, uint32_t codePoint, const Rect& cell, float offset, float advance);
    void finish();

    ImU32 color(Ink ink, float opacity = 1) const;
    ImFont* font(Face face) const { return fonts_[size_t(face)]; }
    float density() const { return density_; }
    /// CSS pixels as whole pixels of the canvas.
    float px(float length) const { return std::round(length * density_); }

private:
    std::array<ImU32, size_t(Ink::Count)> colors_{};
    std::array<ImFont*, size_t(Face::Count)> fonts_{};
    float density_ = 1;
};

/// Clamped, as the picture's colours are.
ImU32 packColor(vec3 color);

}  // namespace shadelab::inspector
