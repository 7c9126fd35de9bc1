#include "core/drawing/pen.h"

#include "core/settings.h"

namespace shadelab {

LineStyle::LineStyle(const Settings& settings, float widthScale) {
    const auto toPixels = [&](float width) { return width > 0 ? std::max(width * widthScale, 1.0f) : 0; };
    const float outline = settings.number("lines.width"), crease = settings.number("lines.creaseWidth");
    const vec3 color = settings.color("lines.color"), creaseColor = settings.color("lines.creaseColor");
    LineStyle& style = *this;
    style[Pen::Outline] = {toPixels(outline), color};
    style[Pen::Crease] = {toPixels(crease), creaseColor};
    style[Pen::Outer] = {toPixels(settings.number("lines.outerWidth")), color};
    style[Pen::Tangent] = {toPixels(settings.number("lines.tangentWidth")), creaseColor};
    if (settings.number("lines.detail") > 0) style[Pen::Detail] = style[Pen::Crease];
    if (settings.flag("wireframe"))
        style[Pen::Wire] = {toPixels(settings.number("wireframe.width")), settings.color("wireframe.color")};

    const float thin = toPixels(0.75f);
    style[Pen::GhostOutline] = style[Pen::GhostCrease] = {thin, vec3(0.6f)};
    style[Pen::Hatch] = {thin, color};
    style[Pen::Note] = {toPixels(1), color};
    style[Pen::Trail] = {toPixels(1), color, 10 * toPixels(1), 5 * toPixels(1)};
    if (settings.flag("show.normals")) style[Pen::Needle] = {toPixels(1.75f), vec3(0.1f, 0.3f, 0.9f)};
    style[Pen::Frame] = {toPixels(2.5f), color};
    if (!settings.is("lines.hidden", "dashed")) return;

    // As in drafting, hidden outlines are half as wide as visible ones.
    const float widest = toPixels(std::max({outline / 2, crease, 1.25f}));
    const float dash = 5 * widest, gap = 4.5f * widest;
    style[Pen::HiddenOutline] = {toPixels(outline / 2), color, dash, gap};
    style[Pen::HiddenCrease] = {toPixels(crease), creaseColor, dash, gap};
    style[Pen::HiddenTangent] = {style[Pen::Tangent].width, creaseColor, dash, gap};
}

float LineStyle::reach() const {
    return std::ranges::max(pens, {}, &PenStyle::width).width / 2 + 1;
}

}  // namespace shadelab
