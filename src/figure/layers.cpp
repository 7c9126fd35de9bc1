#include "figure/layers.h"

#include <cmath>

#include "figure/figure.h"
#include "figure/patches.h"

namespace shadelab {
namespace {

class Layout {
public:
    Layout(const Drawing& drawing, ivec2 size)
        : drawing_(drawing),
          strokes_(dashStrokes(clipStrokes(drawing.strokes, {ivec2(0), size}, drawing.style.reach()),
                               drawing.style)),
          painting_{.size = size} {}

    Painting finish(const Curves& guides) && {
        addFills(false);
        for (const Pen pen : paintingOrder) {
            if (pen == Pen::Note) addFills(true);
            if (drawing_.style.uses(pen))
                for (const bool isFixed : {false, true}) addStrokes(pen, isFixed);
        }
        for (const Curves::Curve& curve : guides.all)
            addGuide(curve, std::span(guides.points).subspan(curve.first, curve.count));
        painting_.firstOfPatches = pointCount();
        for (const auto& [low, high] : findInkedPatches(painting_))
            addRing({{low, {high.x, low.y}, high, {low.x, high.y}}});
        return std::move(painting_);
    }

private:
    bool isInLegend(uint8_t group) const { return drawing_.groups[group] == "legend"; }
    uint32_t pointCount() const { return uint32_t(painting_.points.size()); }

    void addStrokes(Pen pen, bool isFixed) {
        const uint32_t first = pointCount();
        for (const Strokes::Stroke& stroke : strokes_.all()) {
            if (stroke.pen != pen || isInLegend(stroke.group) != isFixed) continue;
            for (const vec2 point : strokes_.pointsOf(stroke)) painting_.points.emplace_back(point, 0, 1);
            painting_.points.back().w = 0;
        }
        const PenStyle& style = drawing_.style[pen];
        addLayer({.first = first,
                  .color = {style.color, 1},
                  .width = style.width,
                  .pen = pen,
                  .isFixed = isFixed});
    }

    void addRing(std::span<const vec2> ring) {
        if (ring.empty()) return;
        const auto start = float(pointCount());
        for (const vec2 point : ring) painting_.points.emplace_back(point, start, 1);
        painting_.points.emplace_back(ring[0], start, 0);
    }

    void addFills(bool areNotes) {
        for (const Fill& fill : drawing_.fills) {
            if (fill.isNote != areNotes) continue;
            const uint32_t first = pointCount();
            for (const std::vector<vec2>& ring : fill.rings) addRing(ring);
            addLayer({.first = first,
                      .color = vec4(fill.color, 1) * fill.opacity,
                      .isFixed = isInLegend(fill.group)});
        }
    }

    /// Gives it the points from its first on.
    void addLayer(Painting::Layer layer) {
        layer.count = pointCount() - layer.first;
        if (layer.count == 0) return;
        vec2 low(INFINITY), high(-INFINITY);
        for (const vec4 point : std::span(painting_.points).subspan(layer.first)) {
            low = glm::min(low, vec2(point));
            high = glm::max(high, vec2(point));
        }
        const float reach = layer.reach();
        layer.bounds = {glm::floor(glm::clamp(low - reach, vec2(0), vec2(painting_.size))),
                        glm::ceil(glm::clamp(high + reach, vec2(0), vec2(painting_.size)))};
        if (!layer.bounds.isEmpty()) painting_.layers.push_back(layer);
    }

    void addGuide(const Curves::Curve& curve, std::span<const vec3> points) {
        std::vector<Painting::Guide>& guides = painting_.guides;
        if (guides.empty() || guides.back().part != curve.part || guides.back().pen != curve.pen)
            guides.push_back({.first = pointCount(), .part = curve.part, .pen = curve.pen});
        for (const vec3 point : points) painting_.points.emplace_back(point, 1);
        painting_.points.back().w = 0;
        guides.back().count += curve.count;
    }

    const Drawing& drawing_;
    Strokes strokes_;
    Painting painting_;
};

}  // namespace

Painting layOutPainting(Drawing drawing, ivec2 size, const Curves& guides, const Font& font) {
    const Rect notes = boundNotes(drawing, font);
    for (const Label& label : drawing.labels) drawing.fills.push_back(font.outline(label));
    Painting painting = Layout(drawing, size).finish(guides);
    painting.notes = notes;
    painting.paper = drawing.paper;
    painting.viewports = drawing.viewports;
    return painting;
}

}  // namespace shadelab
