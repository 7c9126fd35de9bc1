#include "io/svg.h"

#include <cmath>

namespace shadelab {
namespace {

/// With the strokes' own error and rounding, a path stays within a quarter pixel of the true line.
constexpr float tolerance = 0.18f;

/// To a hundredth. `value` isn't negative.
std::string formatLength(float value) {
    const long hundredths = std::lround(value * 100.0);
    std::string text = std::to_string(hundredths / 100);
    if (hundredths % 100 != 0) text += {'.', char('0' + hundredths / 10 % 10)};
    if (hundredths % 10 != 0) text += char('0' + hundredths % 10);
    return text;
}

std::string formatColor(vec3 color) {
    std::string text = "#";
    for (int channel = 0; channel < 3; ++channel) {
        const long level = std::lround(color[channel] * 255);
        for (const long digit : {level / 16, level % 16}) text += "0123456789abcdef"[digit];
    }
    return text;
}

std::string escapeText(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (c == '&')
            escaped += "&amp;";
        else if (c == '<')
            escaped += "&lt;";
        else if (c == '>')
            escaped += "&gt;";
        else if (uint8_t(c) >= ' ' || c == '\n' || c == '\t')  // XML allows no other control characters.
            escaped += c;
    }
    return escaped;
}

void writePaths(std::string& svg, const Strokes& strokes, Pen pen, const LineStyle& style, vec2 topLeft) {
    const std::string opening = "<path stroke=\"" + formatColor(style[pen].color) + "\" stroke-width=\"" +
                                formatLength(style[pen].width) + "\" d=\"";
    for (const auto& stroke : strokes.all()) {
        if (stroke.pen != pen) continue;
        const auto points = strokes.pointsOf(stroke);
        const bool isLoop = points.front() == points.back();
        svg += opening;
        for (size_t i = 0; i < points.size() - size_t(isLoop); ++i)
            svg += (i == 0 ? "M" : " L") + formatLength(points[i].x - topLeft.x) + ' ' +
                   formatLength(topLeft.y - points[i].y);
        svg += isLoop ? " Z\"/>\n" : "\"/>\n";
    }
}

}  // namespace

std::string writeSvg(const Strokes& strokes, const LineStyle& style, const Rect& area,
                     std::string_view stamp) {
    const Strokes paths = simplifyStrokes(clipStrokes(strokes, area), tolerance);
    const std::string width = std::to_string(area.size().x), height = std::to_string(area.size().y);
    const std::string shared = R"(fill="none" stroke-linecap="round" stroke-linejoin="round")";

    std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" + width + "\" height=\"" + height +
                      "\" viewBox=\"0 0 " + width + ' ' + height + "\">\n";
    svg += "<metadata id=\"shadelab\">" + escapeText(stamp) + "</metadata>\n";
    const auto writeGroup = [&](const std::string& attributes, Pen crease, Pen outline) {
        svg += "<g " + attributes + ' ' + shared + ">\n";
        for (const Pen pen : {crease, outline})
            writePaths(svg, paths, pen, style, vec2(area.low.x, area.high.y));
        svg += "</g>\n";
    };
    // Later paths lie on top.
    if (const PenStyle& hidden = style[Pen::HiddenOutline]; hidden.dash > 0)
        writeGroup(R"(id="hidden" stroke-dasharray=")" + formatLength(hidden.dash) + ' ' +
                       formatLength(hidden.gap) + '"',
                   Pen::HiddenCrease, Pen::HiddenOutline);
    writeGroup(R"(id="visible")", Pen::Crease, Pen::Outline);
    return svg + "</svg>\n";
}

}  // namespace shadelab
