// From where the pen is, it goes on to the nearest end of a stroke that is left.

#include <numeric>

#include "figure/bvh.h"
#include "figure/print/page.h"

namespace shadelab {
namespace {

void addInOrder(const Strokes& strokes, std::span<const Strokes::Stroke> own, bool mayTurn, vec2& pen,
                Strokes& ordered) {
    // End 2s is the start of stroke s, and 2s + 1 its other end.
    const auto placeOf = [&](uint32_t end) {
        return end % 2 == 0 ? strokes.pointsOf(own[end / 2]).front() : strokes.pointsOf(own[end / 2]).back();
    };
    std::vector<uint8_t> isDrawn(own.size());
    Bvh tree;
    for (size_t left = own.size(), planted = 0; left > 0; --left) {
        // Drawn strokes slow the search, so the tree is planted anew as they mount up.
        if (planted == 0 || 4 * left < 3 * planted) {
            std::vector<Bvh::Item> items;
            for (uint32_t end = 0; end < 2 * own.size(); end += mayTurn ? 1 : 2)
                if (!isDrawn[end / 2]) items.push_back({{vec3(placeOf(end), 0), vec3(placeOf(end), 0)}, end});
            tree = Bvh(std::move(items));
            planted = left;
        }
        uint32_t nearest = 0xffffffff;
        for (float reach = 2; nearest == 0xffffffff; reach *= 3) {
            float least = reach;
            tree.search([&](const Bvh::Node& node) { return node.overlaps(vec3(pen, 0), vec3(least)); },
                        [&](uint32_t end) {
                            const float distance = glm::distance(placeOf(end), pen);
                            if (!isDrawn[end / 2] && distance < least) least = distance, nearest = end;
                            return true;
                        });
        }
        isDrawn[nearest / 2] = 1;
        const auto points = strokes.pointsOf(own[nearest / 2]);
        for (size_t i = 0; i < points.size(); ++i)
            ordered.extend(points[nearest % 2 == 0 ? i : points.size() - 1 - i]);
        ordered.finish(own[nearest / 2]);
        pen = placeOf(nearest ^ 1);
    }
}

}  // namespace

Strokes orderForPlotter(const Strokes& strokes, const LineStyle& style, bool areDashesCut) {
    const auto layerOf = [](const Strokes::Stroke& stroke) {
        return std::pair(stroke.group, std::ranges::find(paintingOrder, stroke.pen));
    };
    std::vector<Strokes::Stroke> sorted(strokes.all().begin(), strokes.all().end());
    std::ranges::stable_sort(sorted, {}, layerOf);
    Strokes ordered;
    vec2 pen(0);
    for (auto first = sorted.begin(); first != sorted.end();) {
        const auto end = std::ranges::upper_bound(sorted, layerOf(*first), {}, layerOf);
        addInOrder(strokes, {first, end}, areDashesCut || style[first->pen].dash == 0, pen, ordered);
        first = end;
    }
    return ordered;
}

}  // namespace shadelab
