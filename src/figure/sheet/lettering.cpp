#include "figure/sheet/lettering.h"

#include "core/numbers.h"
#include "figure/notes/balloons.h"

namespace shadelab {
namespace {

using enum Label::Anchor;

// Digits 2.5 mm high, the least that ISO 3098 allows on these papers.
constexpr float textSize = 2.5f / digitHeight, captionSize = 2.3f;

std::string formatDigits(double value, int digits) {
    if (value == 0) return "0";
    const double steps = std::pow(10.0, std::max(digits - 1 - std::floor(std::log10(value)), 0.0));
    return formatNumber(std::round(value * steps) / steps);
}

}  // namespace

std::string formatLength(double length) {
    return formatDigits(length, length < 10 ? 3 : 4);
}

std::string formatScale(double scale) {
    return scale < 1 ? "1:" + formatDigits(1 / scale, 4) : formatDigits(scale, 4) + ":1";
}

void Lettering::write(std::string text, vec2 place, float size, Label::Anchor anchor, float room,
                      float degrees) {
    constexpr size_t mostBytes = 400;
    size = std::clamp(room / font_.measure(text), std::min(size, captionSize), size);
    if (text.size() > mostBytes || font_.measure(text) * size > 1.001f * room) {
        text.resize(std::min(text.size(), mostBytes));
        // Each turn drops one letter, with all its bytes.
        do {
            while (text.size() > 1 && (text.back() & 0xc0) == 0x80) text.pop_back();
            text.pop_back();
        } while (!text.empty() && font_.measure(text + "…") * size > room);
        text += "…";
    }
    drawing_.labels.push_back({std::move(text), corner_ + place * scale_, size * scale_, degrees,
                               drawing_.style[Pen::Note].color, anchor});
}

void Lettering::draw(std::span<const vec2> points, Pen pen) {
    for (const vec2 point : points) drawing_.strokes.extend(corner_ + point * scale_);
    drawing_.strokes.finish({pen});
}

void Lettering::drawBox(vec2 low, vec2 high, Pen pen) {
    draw(std::array{low, vec2(high.x, low.y), high, vec2(low.x, high.y), low}, pen);
}

void Lettering::addDimension(const Extent& box, int axis, const std::string& text) {
    constexpr float offset = 8, gap = 1, overshoot = 1.5f, arrow = 2.8f;
    const vec2 along = axis == 0 ? vec2(1, 0) : vec2(0, 1), out = axis == 0 ? vec2(0, -1) : vec2(-1, 0);
    const float length = box.high[axis] - box.low[axis], width = font_.measure(text) * textSize;
    const vec2 from = box.low + offset * out, to = from + length * along;
    // Where there is no room between the extension lines, the arrows stand outside, and the number beyond
    // one.
    const bool isTight = length < std::max(2 * arrow + 1, width + 2);
    draw(from - along * (isTight ? 2 * arrow : 0), to + along * (isTight ? arrow + width + 2 : 0));
    for (const auto& [tip, inward] : {std::pair(from, along), std::pair(to, -along)}) {
        draw(tip - (offset - gap) * out, tip + overshoot * out);
        const vec2 base = tip + inward * (isTight ? -arrow : arrow);
        Fill head{.rings = {{tip, base + out * arrow / 6.0f, base - out * arrow / 6.0f}},
                  .color = drawing_.style[Pen::Note].color,
                  .isNote = true};
        for (vec2& point : head.rings[0]) point = corner_ + point * scale_;
        drawing_.fills.push_back(std::move(head));
    }
    const vec2 middle = isTight ? to + along * (arrow + 1 + width / 2) : (from + to) / 2.0f;
    write(text, middle + (axis == 0 ? -out : out), textSize, Middle, INFINITY, axis == 0 ? 0 : 90);
}

void Lettering::addBorder(vec2 paper) {
    drawBox(vec2(sheetMargin), paper - sheetMargin, Pen::Frame);
}

/// ISO 5456-2: a cut cone from the side, and from its narrow end.
void Lettering::addProjectionSymbol(vec2 center, bool isThirdAngle) {
    constexpr float large = 3.2f, small = 1.6f;
    const vec2 cone = center + vec2(isThirdAngle ? 4.6f : -4.6f, 0), end = 2.0f * center - cone;
    const vec2 narrow = cone - vec2(large, 0), wide = cone + vec2(large, 0);
    draw(std::array{narrow + vec2(0, small), wide + vec2(0, large), wide - vec2(0, large),
                    narrow - vec2(0, small), narrow + vec2(0, small)},
         Pen::Note);
    for (const float radius : {large, small}) {
        std::vector<vec2> circle = makeCircle(end, radius);
        circle.push_back(circle[0]);
        draw(circle, Pen::Note);
    }
    draw(center - vec2(9.2f, 0), center + vec2(9.2f, 0), Pen::Hatch);
    draw(end - vec2(0, 4.4f), end + vec2(0, 4.4f), Pen::Hatch);
}

void Lettering::addTitleBlock(vec2 corner, const std::string& title, const std::string& scale,
                              std::string_view unit, bool isThirdAngle) {
    constexpr float padding = 2;
    const vec2 low = corner - vec2(titleBlockSize.x, 0);
    draw(std::array{low, low + vec2(0, titleBlockSize.y), low + titleBlockSize}, Pen::Frame);
    struct Cell {
        std::string caption, text;
        float width, size;
    };
    vec2 at = low;
    for (const Cell& cell :
         {Cell{"TITLE", title, 84, 6}, Cell{"SCALE", scale, 22, 5}, Cell{"UNIT", std::string(unit), 16, 5},
          Cell{isThirdAngle ? "THIRD ANGLE" : "FIRST ANGLE", "", 28, 0}}) {
        if (at != low) draw(at, at + vec2(0, titleBlockSize.y));
        write(cell.caption, at + vec2(padding, titleBlockSize.y - 3.8f), captionSize, Start);
        if (!cell.text.empty())
            write(cell.text, at + vec2(padding, 4.6f), cell.size, Start, cell.width - 2 * padding);
        at.x += cell.width;
    }
    addProjectionSymbol(corner + vec2(-14, 6.8f), isThirdAngle);
}

void Lettering::addPartList(vec2 corner, std::span<const PartRow> rows, size_t rowsPerColumn) {
    constexpr float numberWidth = 10, countWidth = 11, size = 3;
    for (; !rows.empty(); corner.x -= partListWidth) {
        const auto own = rows.first(std::min(rows.size(), rowsPerColumn));
        rows = rows.subspan(own.size());
        const vec2 low = corner - vec2(partListWidth, 0),
                   high = corner + vec2(0, partRowHeight * float(own.size() + 1));
        drawBox(low, high, Pen::Note);
        for (const float x : {low.x + numberWidth, high.x - countWidth}) draw({x, low.y}, {x, high.y});
        for (size_t i = 0; i <= own.size(); ++i) {
            const float y = high.y - partRowHeight * float(i + 1), baseline = y + 1.45f,
                        height = i == 0 ? captionSize : size;
            if (i < own.size()) draw({low.x, y}, {high.x, y});
            write(i == 0 ? "NO." : std::to_string(own[i - 1].number), {low.x + numberWidth / 2, baseline},
                  height, Middle, numberWidth - 1);
            write(i == 0 ? "PART" : own[i - 1].name, {low.x + numberWidth + 1.5f, baseline}, height, Start,
                  partListWidth - numberWidth - countWidth - 3);
            write(i == 0 ? "QTY" : std::to_string(own[i - 1].count), {high.x - countWidth / 2, baseline},
                  height, Middle, countWidth - 1);
        }
    }
}

}  // namespace shadelab
