#include "inspector/plot.h"

namespace shadelab::inspector {

Plot::Plot(Ui& ui, std::string_view name, const Box& box, vec2 low, vec2 high)
    : ui_(ui),
      box_(box),
      area_(box.grown(vec2(-ui.px(8)))),
      low_(low),
      high_(high),
      touch_(ui.figure(name, box)) {
    ui.list().AddRectFilled(box.low, box.high, ui.theme.color(Ink::Sunken), ui.px(5));
}

vec2 Plot::locate(vec2 value) const {
    const vec2 fraction = (value - low_) / (high_ - low_);
    // A value beyond the range runs along the box's edge.
    return glm::clamp(area_.at({fraction.x, 1 - fraction.y}), box_.low, box_.high);
}

vec2 Plot::pointed() const {
    const vec2 fraction = (touch_.pointer - area_.low) / area_.size();
    return glm::mix(low_, high_, vec2(fraction.x, 1 - fraction.y));
}

float Plot::chooseX(float step, float resting) const {
    return touch_.isOver ? std::clamp(std::round(pointed().x / step) * step, low_.x, high_.x) : resting;
}

void Plot::stroke(std::span<const ImVec2> points, ImU32 color, float width) const {
    ui_.list().AddPolyline(points.data(), int(points.size()), color, 0, width * ui_.theme.density());
}

void Plot::fill(std::span<const ImVec2> points, ImU32 color) const {
    // Plain quads: soft edges would show as seams between them.
    ImDrawList& list = ui_.list();
    const float base = locate({0, 0}).y;
    const ImVec2 solid = ImGui::GetFontTexUvWhitePixel();
    for (size_t i = 1; i < points.size(); ++i) {
        list.PrimReserve(6, 4);
        list.PrimQuadUV(points[i - 1], points[i], {points[i].x, base}, {points[i - 1].x, base}, solid, solid,
                        solid, solid, color);
    }
}

void Plot::ruleX(float x, ImU32 color) const {
    const float column = std::floor(locate({x, 0}).x);
    ui_.list().AddRectFilled({column, area_.low.y}, {column + ui_.px(1), area_.high.y}, color);
}

void Plot::ruleY(float y, ImU32 color) const {
    const float row = std::floor(locate({0, y}).y);
    ui_.list().AddRectFilled({area_.low.x, row}, {area_.high.x, row + ui_.px(1)}, color);
}

void Plot::dot(vec2 value, ImU32 color, float radius) const {
    ui_.list().AddCircleFilled(locate(value), radius * ui_.theme.density(), color);
}

}  // namespace shadelab::inspector
