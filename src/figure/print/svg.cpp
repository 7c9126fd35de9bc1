#include "figure/print/svg.h"

namespace shadelab {
namespace {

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

class SvgWriter {
public:
    explicit SvgWriter(const Page& page) : page_(page), drawing_(page.drawing) {}

    std::string write(std::string_view stamp, std::string_view pictureUrl) && {
        const std::string width = length(float(page_.area.size().x)),
                          height = length(float(page_.area.size().y));
        const char* unit = page_.isSheet() ? "mm" : "";
        svg_ = R"(<svg xmlns="http://www.w3.org/2000/svg")";
        add("width", width + unit).add("height", height + unit).add("viewBox", "0 0 " + width + ' ' + height);
        svg_ += ">\n<metadata id=\"shadelab\">" + escapeText(stamp) + "</metadata>\n";
        writeFills(pictureUrl);
        if (page_.isSheet()) {
            for (size_t group = 1; group < drawing_.groups.size(); ++group) {
                open("g").add("id", drawing_.groups[group]).svg_ += ">\n";
                writeView("class", uint8_t(group));
                svg_ += "</g>\n";
            }
        } else {
            writeView("id", 0);
        }
        writeNotes();
        return std::move(svg_) + "</svg>\n";
    }

private:
    std::string length(float pixels) const {
        return formatDecimal(double(pixels) * page_.unitsPerPixel, page_.isSheet() ? 3 : 2);
    }
    std::string x(float pixels) const { return length(pixels - float(page_.area.low.x)); }
    std::string y(float pixels) const { return length(float(page_.area.high.y) - pixels); }
    std::string dashesOf(Pen pen) const {
        return length(drawing_.style[pen].dash) + ' ' + length(drawing_.style[pen].gap);
    }

    SvgWriter& open(std::string_view tag) {
        svg_.append("<").append(tag);
        return *this;
    }
    SvgWriter& add(std::string_view name, std::string_view value) {
        svg_.append(" ").append(name).append("=\"").append(value) += '"';
        return *this;
    }
    SvgWriter& openLines(std::string_view attribute, std::string_view name) {
        return open("g").add(attribute, name);
    }
    void beginLines() { svg_ += " fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n"; }

    std::string pathOf(std::span<const vec2> points, bool isLoop) const {
        std::string path;
        for (const vec2 point : points) path += (path.empty() ? "M" : " L") + x(point.x) + ' ' + y(point.y);
        return isLoop ? path + " Z" : path;
    }
    std::string listOf(std::span<const vec2> points) const {
        std::string list;
        for (const vec2 point : points) list += (list.empty() ? "" : " ") + x(point.x) + ',' + y(point.y);
        return list;
    }

    void writeFills(std::string_view pictureUrl) {
        if (pictureUrl.empty() && std::ranges::all_of(drawing_.fills, &Fill::isNote)) return;
        open("g")
            .add("id", "fill")
            .add("fill-rule", "evenodd")
            .add("stroke-linejoin", "round")
            .add("stroke-width", length(fillRim))
            .svg_ += ">\n";
        if (!pictureUrl.empty()) {
            const Rect& picture = page_.picture;
            open("image").add("x", x(float(picture.low.x))).add("y", y(float(picture.high.y)));
            add("width", length(float(picture.size().x)))
                .add("height", length(float(picture.size().y)))
                .add("preserveAspectRatio", "none");
            // Drawing programs still want the older name.
            add("xmlns:xlink", "http://www.w3.org/1999/xlink").add("xlink:href", pictureUrl).svg_ += "/>\n";
        }
        for (const Fill& fill : drawing_.fills) {
            if (fill.isNote) continue;
            std::string path;
            for (const std::vector<vec2>& ring : fill.rings)
                path += (path.empty() ? "" : " ") + pathOf(ring, true);
            open("path")
                .add("fill", formatColor(fill.color))
                .add("stroke", formatColor(fill.color))
                .add("d", path)
                .svg_ += "/>\n";
        }
        svg_ += "</g>\n";
    }

    /// The paper's own lines are no part of any view, so on a sheet all of group 0 are notes.
    bool isNote(const Strokes::Stroke& stroke) const {
        return stroke.pen >= Pen::Note || (page_.isSheet() && stroke.group == 0);
    }

    /// Later groups lie on top.
    void writeView(std::string_view attribute, uint8_t group) {
        const auto writeLayer = [&](std::string_view name, bool isAlways, const auto& holds) {
            const auto isOwn = [&](const Strokes::Stroke& stroke) {
                return stroke.group == group && !isNote(stroke) && holds(stroke.pen);
            };
            const auto first = std::ranges::find_if(drawing_.strokes.all(), isOwn);
            if (!isAlways && first == drawing_.strokes.all().end()) return;
            openLines(attribute, name);
            const Pen pen = name == "hidden"   ? Pen::HiddenOutline
                            : name == "trails" ? Pen::Trail
                                               : Pen::Outline;
            if (drawing_.style[pen].dash > 0 && !page_.cutsDashes) add("stroke-dasharray", dashesOf(pen));
            beginLines();
            for (const Strokes::Stroke& stroke : drawing_.strokes.all()) {
                if (!isOwn(stroke)) continue;
                const auto points = drawing_.strokes.pointsOf(stroke);
                const bool isLoop = points.front() == points.back();
                open("path")
                    .add("class", nameKind(stroke.pen))
                    .addPen(stroke.pen)
                    .add("d", pathOf(points.first(points.size() - size_t(isLoop)), isLoop))
                    .svg_ += "/>\n";
            }
            svg_ += "</g>\n";
        };
        writeLayer("hatching", false, [](Pen pen) { return pen == Pen::Hatch; });
        writeLayer("hidden", drawing_.style[Pen::HiddenOutline].dash > 0, isHidden);
        writeLayer("visible", true, [](Pen pen) { return isLineOfModel(pen) && !isHidden(pen); });
        writeLayer("trails", false, [](Pen pen) { return pen == Pen::Trail; });
    }

    SvgWriter& addPen(Pen pen) {
        return add("stroke", formatColor(drawing_.style[pen].color))
            .add("stroke-width", length(drawing_.style[pen].width));
    }

    void writeNotes() {
        if (drawing_.labels.empty()) return;
        openLines("id", "notes")
            .add("font-family", "Arimo, 'Liberation Sans', Arial, Helvetica, sans-serif")
            .beginLines();
        for (const Fill& fill : drawing_.fills)
            if (fill.isNote)
                open("polygon")
                    .add("fill", formatColor(fill.color))
                    .add("points", listOf(fill.rings[0]))
                    .svg_ += "/>\n";
        for (const Strokes::Stroke& stroke : drawing_.strokes.all())
            if (isNote(stroke))
                open("polyline")
                    .addPen(stroke.pen)
                    .add("points", listOf(drawing_.strokes.pointsOf(stroke)))
                    .svg_ += "/>\n";
        for (const Label& label : drawing_.labels) {
            const std::string atX = x(label.position.x), atY = y(label.position.y);
            open("text")
                .add("x", atX)
                .add("y", atY)
                .add("font-size", length(label.size))
                .add("fill", formatColor(label.color));
            if (label.anchor != Label::Anchor::Start)
                add("text-anchor", label.anchor == Label::Anchor::Middle ? "middle" : "end");
            if (label.degrees != 0)
                add("transform", "rotate(" + formatDecimal(-label.degrees, 2) + ' ' + atX + ' ' + atY + ')');
            svg_ += '>' + escapeText(label.text) + "</text>\n";
        }
        svg_ += "</g>\n";
    }

    const Page& page_;
    const Drawing& drawing_;
    std::string svg_;
};

}  // namespace

std::string writeSvg(const Page& page, std::string_view stamp, std::string_view pictureUrl) {
    return SvgWriter(page).write(stamp, pictureUrl);
}

}  // namespace shadelab
