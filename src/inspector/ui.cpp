#include "inspector/ui.h"

#include <cstdio>

namespace shadelab::inspector {
namespace {

constexpr float margin = 12;
constexpr float cornerRadius = 5;

/// Adds an item to Dear ImGui's window, and leaves the layout as it was.
bool place(const std::string& name, const Box& box) {
    const ImVec2 cursor = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos(box.low);
    const bool isClicked = ImGui::InvisibleButton(name.c_str(), glm::max(box.size(), 1.0f));
    ImGui::SetCursorScreenPos(cursor);
    return isClicked;
}

Box clip(const Box& box, const ImDrawList& list) {
    const vec2 low = glm::max(box.low, vec2(list.GetClipRectMin()));
    return {low, glm::max(low, glm::min(box.high, vec2(list.GetClipRectMax())))};
}

}  // namespace

Box Box::cell(int index, ivec2 counts, float gap) const {
    const vec2 pitch = (size() + gap) / vec2(counts);
    const vec2 start = low + pitch * vec2(ivec2(index % counts.x, index / counts.x));
    return {glm::round(start), glm::round(start + pitch - gap)};
}

Box Ui::takeRow(float height) const {
    const vec2 cursor = ImGui::GetCursorScreenPos();
    ImGui::Dummy({1, px(height)});
    return {cursor + vec2(px(margin), 0), cursor + vec2(contentWidth - px(margin), px(height))};
}

void Ui::beginGroup(std::string_view name) {
    group = parts.size();
    parts.push_back({.role = "group", .name = std::string(name)});
}

float Ui::measure(std::string_view text, Face face) const {
    const ImFont& font = *theme.font(face);
    return font.CalcTextSizeA(font.FontSize, FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

Box Ui::label(const Box& box, std::string_view text, TextStyle style) const {
    const ImFont* font = theme.font(style.face);
    const vec2 size(measure(text, style.face), font->FontSize);
    const vec2 start = glm::round(box.low + (box.size() - size) * vec2(style.align, 0.5f));
    list().AddText(font, font->FontSize, start, theme.color(style.ink), text.data(),
                   text.data() + text.size());
    return {{start.x + size.x, box.low.y}, box.high};
}

Box Ui::write(const Box& box, std::string_view text, TextStyle style) {
    parts[group].text.append(text) += ' ';
    return label(box, text, style);
}

bool Ui::button(std::string_view name, const Box& box, bool& isHot, std::optional<bool> isOn) {
    parts.push_back({.role = "button", .name = std::string(name), .box = clip(box, list()), .isOn = isOn});
    const bool isClicked = place("button " + parts.back().name, box);
    // A finger stays where it was lifted, so that readings do; it mustn't leave a button lit.
    isHot = ImGui::IsItemHovered() && ImGui::GetIO().MouseSource != ImGuiMouseSource_TouchScreen;
    if (isHot) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    return isClicked;
}

bool Ui::textButton(std::string_view name, const Box& box) {
    bool isHot = false;
    const bool isClicked = button(name, box, isHot);
    if (isHot) list().AddRectFilled(box.low, box.high, theme.color(Ink::AccentSoft), px(cornerRadius));
    label(box, name, {Ink::Accent, Face::Strong, 0.5f});
    return isClicked;
}

Touch Ui::figure(std::string_view name, const Box& box) {
    parts.push_back({.role = "figure", .name = std::string(name), .box = clip(box, list())});
    place("figure " + parts.back().name, box);
    return {.isOver = ImGui::IsItemHovered() || (ImGui::IsItemActive() && ImGui::IsMousePosValid()),
            .isHeld = ImGui::IsItemActive() && ImGui::IsMousePosValid(),
            .isNew = ImGui::IsItemActivated(),
            .pointer = vec2(ImGui::GetMousePos()) + 0.5f};
}

void Ui::image(const LentTexture& texture, const Box& box, vec2 low, vec2 high, ImU32 tint) const {
    // Dear ImGui's own rounded image clamps the coordinates on its soft edge, which upsets their derivatives.
    ImDrawList& list = this->list();
    list.PushTextureID(const_cast<LentTexture*>(&texture));
    const int first = list.VtxBuffer.Size;
    list.AddRectFilled(box.low, box.high, tint, px(cornerRadius));
    for (ImDrawVert& vertex : std::span(list.VtxBuffer.begin() + first, list.VtxBuffer.end()))
        vertex.uv = glm::mix(low, high, (vec2(vertex.pos) - box.low) / box.size());
    list.PopTextureID();
}

void Ui::outline(const Box& box) const {
    list().AddRect(box.low, box.high, theme.color(Ink::Edge, 0.4f), px(cornerRadius));
}

void Ui::swatch(const Box& box, vec3 color) const {
    list().AddRectFilled(box.low, box.high, packColor(color), px(cornerRadius));
    outline(box);
}

void Ui::mark(ImDrawList& list, vec2 center) const {
    list.AddCircle(center, px(4), IM_COL32(29, 27, 36, 255), 0, 3.5f * theme.density());
    list.AddCircle(center, px(4), IM_COL32_WHITE, 0, 1.5f * theme.density());
}

Neighbourhood Ui::read(const LentTexture& texture, ivec2 texel) const {
    return painter ? painter->read(texture, texel, subject.settings) : Neighbourhood{};
}

std::string fixed(double value, int decimals) {
    char digits[48];
    std::snprintf(digits, sizeof digits, "%.*f", decimals, std::abs(value));
    const bool isZero = std::string_view(digits).find_first_not_of("0.") == std::string_view::npos;
    return (value < 0 && !isZero ? "−" : "") + std::string(digits);
}

std::string fixed(vec3 value, int decimals) {
    return fixed(value.x, decimals) + "  " + fixed(value.y, decimals) + "  " + fixed(value.z, decimals);
}

ivec2 findTexel(const LentTexture& texture, vec2 uv) {
    return glm::clamp(ivec2(uv * vec2(texture.size)), ivec2(0), texture.size - 1);
}

Box fitInside(const Box& box, vec2 shape) {
    const vec2 scales = box.size() / shape;
    const vec2 size = glm::max(glm::round(shape * std::min(scales.x, scales.y)), 1.0f);
    const vec2 low = glm::round(box.low + (box.size() - size) / 2.0f);
    return {low, low + size};
}

}  // namespace shadelab::inspector
