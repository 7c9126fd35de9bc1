#include "figure/print/pdf.h"

namespace shadelab {
namespace {

std::string formatAll(std::initializer_list<float> numbers, int decimals) {
    std::string text;
    for (const float number : numbers) text += formatDecimal(number, decimals) + ' ';
    return text;
}

std::string formatColor(vec3 color) {
    return formatAll({color.r, color.g, color.b}, 4);
}

}  // namespace

std::string writePdfPaths(const Page& page) {
    const Drawing& drawing = page.drawing;
    const float scale = page.unitsPerPixel * page.pointsPerUnit;
    std::string pdf = "q " + formatAll({scale, 0, 0, scale, 0, 0}, 7) + "cm 1 J 1 j\n";
    const auto addPath = [&](std::span<const vec2> points, bool isLoop) {
        for (const vec2& point : points)
            pdf += formatAll({point.x - float(page.area.low.x), point.y - float(page.area.low.y)}, 2) +
                   (&point == points.data() ? "m " : "l ");
        if (isLoop) pdf += "h ";
    };
    const auto addFills = [&](bool areNotes) {
        pdf += formatAll({fillRim}, 2) + "w\n";
        for (const Fill& fill : drawing.fills) {
            if (fill.isNote != areNotes) continue;
            pdf += formatColor(fill.color) + "rg " + formatColor(fill.color) + "RG ";
            for (const std::vector<vec2>& ring : fill.rings) addPath(ring, true);
            pdf += areNotes ? "f*\n" : "B*\n";
        }
    };

    addFills(false);
    for (const Pen pen : paintingOrder) {
        if (pen == Pen::Note) addFills(true);
        const PenStyle& style = drawing.style[pen];
        if (std::ranges::find(drawing.strokes.all(), pen, &Strokes::Stroke::pen) ==
            drawing.strokes.all().end())
            continue;
        const bool isDashed = style.dash > 0 && !page.cutsDashes;
        pdf += formatColor(style.color) + "RG " + formatAll({style.width}, 2) + "w [" +
               (isDashed ? formatAll({style.dash, style.gap}, 2) : "") + "] 0 d\n";
        for (const Strokes::Stroke& stroke : drawing.strokes.all()) {
            if (stroke.pen != pen) continue;
            const auto points = drawing.strokes.pointsOf(stroke);
            const bool isLoop = points.front() == points.back();
            addPath(points.first(points.size() - size_t(isLoop)), isLoop);
            pdf += "S\n";
        }
    }
    return pdf + "Q\n";
}

void describePdfPage(JsonWriter& json, const Page& page, const Font& font) {
    const float scale = page.unitsPerPixel * page.pointsPerUnit;
    const auto toPoints = [&](vec2 pixels) {
        return glm::round(dvec2(pixels) * double(scale) * 1000.0) / 1000.0;
    };
    const vec2 corner = page.area.low;
    json.beginObject().key("size").vector(toPoints(page.area.size()));
    json.key("pictureCorner")
        .vector(toPoints(vec2(page.picture.low) - corner))
        .key("pictureSize")
        .vector(toPoints(page.picture.size()));
    json.key("labels").beginArray();
    for (const Label& label : page.drawing.labels) {
        json.beginObject()
            .key("text")
            .text(label.text)
            .key("start")
            .vector(toPoints(font.findStart(label) - corner));
        json.key("size")
            .number(toPoints(vec2(label.size)).x)
            .key("degrees")
            .number(label.degrees)
            .key("color")
            .vector(label.color)
            .endObject();
    }
    json.endArray().endObject();
}

}  // namespace shadelab
