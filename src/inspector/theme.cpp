#include "inspector/theme.h"

namespace shadelab::inspector {

void Theme::begin(float density, ivec2 atlasSize, float lineHeight) {
    density_ = density;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    atlas.Flags = ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;
    atlas.TexWidth = atlasSize.x;
    atlas.TexHeight = atlasSize.y;
    atlas.TexUvWhitePixel = 2.0f / vec2(atlasSize);  // The middle of the solid square in its corner.
    for (ImFont*& font : fonts_) {
        font = IM_NEW(ImFont);
        font->ContainerAtlas = &atlas;
        font->FontSize = lineHeight;
        atlas.Fonts.push_back(font);
    }
}

void Theme::setColor(Ink ink, uint32_t rgb) {
    colors_[size_t(ink)] = IM_COL32(rgb >> 16, rgb >> 8 & 255, rgb & 255, 0);
}

void Theme::addGlyph(Face face, uint32_t codePoint, const Rect& cell, float offset, float advance) {
    const ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    const vec2 size = cell.size();
    const vec2 low = vec2(cell.low) / vec2(atlas.TexWidth, atlas.TexHeight);
    const vec2 high = vec2(cell.high) / vec2(atlas.TexWidth, atlas.TexHeight);
    font(face)->AddGlyph(nullptr, ImWchar(codePoint), offset, 0, offset + size.x, size.y, low.x, low.y,
                         high.x, high.y, advance);
}

void Theme::finish() {
    for (ImFont* font : fonts_) font->BuildLookupTable();
    ImGui::GetIO().Fonts->TexReady = true;

    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = style.ItemSpacing = style.FramePadding = {0, 0};
    style.WindowRounding = px(11);
    style.WindowBorderSize = 0;  // The page draws the edge, with its shadow.
    style.FrameRounding = px(6);
    style.ScrollbarSize = px(8);
    style.ScrollbarRounding = px(4);
    const auto paint = [&](ImGuiCol part, Ink ink, float opacity = 1) {
        style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color(ink, opacity));
    };
    paint(ImGuiCol_WindowBg, Ink::Panel);
    paint(ImGuiCol_ScrollbarBg, Ink::Panel, 0);
    paint(ImGuiCol_ScrollbarGrab, Ink::Edge, 0.5f);
    paint(ImGuiCol_ScrollbarGrabHovered, Ink::Edge);
    paint(ImGuiCol_ScrollbarGrabActive, Ink::Accent);
}

ImU32 Theme::color(Ink ink, float opacity) const {
    return colors_[size_t(ink)] | ImU32(std::lround(255 * opacity)) << IM_COL32_A_SHIFT;
}

ImU32 packColor(vec3 color) {
    return ImGui::ColorConvertFloat4ToU32({color.r, color.g, color.b, 1});
}

}  // namespace shadelab::inspector
