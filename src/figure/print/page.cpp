#include "figure/print/page.h"

#include "core/drawing/painting.h"
#include "core/framing.h"

namespace shadelab {
namespace {

/// With the strokes' own error and rounding, a path stays within a quarter pixel of the true line.
constexpr float tolerance = 0.18f;
constexpr float sheetPixelsPerMillimetre = 10;

/// Sutherland and Hodgman 1974.
std::vector<vec2> clipRing(std::vector<vec2> ring, const Rect& area) {
    for (int side = 0; side < 4; ++side) {
        const auto inside = [&](vec2 point) {
            return side < 2 ? point[side] - float(area.low[side])
                            : float(area.high[side - 2]) - point[side - 2];
        };
        std::vector<vec2> kept;
        for (size_t i = 0; i < ring.size(); ++i) {
            const vec2 here = ring[i], next = ring[(i + 1) % ring.size()];
            if (inside(here) >= 0) kept.push_back(here);
            if ((inside(here) >= 0) != (inside(next) >= 0))
                kept.push_back(glm::mix(here, next, inside(here) / (inside(here) - inside(next))));
        }
        ring = std::move(kept);
    }
    return ring;
}

void simplifyFill(Fill& fill, const Rect& area) {
    Strokes rings;
    for (const std::vector<vec2>& whole : fill.rings) {
        std::vector<vec2> ring = clipRing(whole, area);
        if (ring.empty()) continue;
        ring.push_back(ring[0]);
        rings.add(ring, {});
    }
    rings = simplifyStrokes(rings, fill.isNote ? 0.01f : tolerance);
    fill.rings.clear();
    for (const Strokes::Stroke& ring : rings.all())
        if (const auto points = rings.pointsOf(ring); points.size() > 3)
            fill.rings.emplace_back(points.begin(), points.end() - 1);
}

void warnOfPaleLines(Drawing& drawing) {
    constexpr float palest = 0.92f;
    const auto isPale = [&](const Strokes::Stroke& stroke) {
        return glm::dot(drawing.style[stroke.pen].color, vec3(0.3f, 0.6f, 0.1f)) > palest;
    };
    if (std::ranges::any_of(drawing.strokes.all(), isPale))
        drawing.warnings.emplace_back(
            "Some lines are white or nearly so, and will be invisible on a white page. Give the figure a "
            "fill, or darken them.");
}

}  // namespace

Page makePage(Illustrator& illustrator, const Settings& settings, ivec2 size, const Font& font,
              const Progress& progress) {
    const bool isSheet = !settings.is("sheet", "off");
    if (isSheet) size = measurePaper(settings) * sheetPixelsPerMillimetre + 0.5f;
    Page page{.drawing = drawFigure(illustrator, settings, size, Medium::Vectors, font, progress),
              .area = {ivec2(0), size},
              .picture = {ivec2(0), size},
              .unitsPerPixel = isSheet ? 1 / sheetPixelsPerMillimetre : 1,
              .pointsPerUnit = 72 / (isSheet ? 25.4f : settings.number("export.dpi")),
              .cutsDashes = settings.is("export.dashes", "cut")};
    Drawing& drawing = page.drawing;
    if (settings.flag("export.crop"))
        page.area = measureDrawing(settings, size, illustrator.model(), boundNotes(drawing, font));

    progress("Writing", 0.95f);
    drawing.strokes = simplifyStrokes(clipStrokes(drawing.strokes, page.area), tolerance);
    if (page.cutsDashes) drawing.strokes = dashStrokes(drawing.strokes, drawing.style);
    drawing.strokes = orderForPlotter(drawing.strokes, drawing.style, page.cutsDashes);
    for (Fill& fill : drawing.fills) simplifyFill(fill, page.area);
    std::erase_if(drawing.fills, [](const Fill& fill) { return fill.rings.empty(); });
    if (settings.is("export.fill", "none")) warnOfPaleLines(drawing);
    return page;
}

std::string formatDecimal(double value, int decimals) {
    const long long steps = std::llround(value * std::pow(10.0, decimals));
    std::string digits = std::to_string(std::abs(steps));
    digits.insert(0, std::max(decimals + 1 - int(digits.size()), 0), '0');
    digits.insert(digits.size() - decimals, 1, '.');
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.ends_with('.')) digits.pop_back();
    return steps < 0 ? '-' + digits : digits;
}

}  // namespace shadelab
