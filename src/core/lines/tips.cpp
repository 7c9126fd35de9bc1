// A silhouette ends against a nearer line, or in the open where its fold of the surface fades out. On a bumpy
// surface the open ends leave gaps in one line and whiskers on another. Distances here are in grains.

#include <optional>

#include "core/lines/line_index.h"

namespace shadelab {
namespace {

/// Strokes' ends, numbered as two for each stroke, its start first.
class Tips {
public:
    explicit Tips(const Strokes& strokes) : strokes_(strokes), lines_(strokes), tree_(listBoxes()) {}

    /// The open end that this one points at, if that points back.
    std::optional<uint32_t> findFacing(uint32_t tip) const {
        constexpr float widestGap = 15, leastCosine = 0.8f;
        if (!isOpen(tip)) return {};
        std::optional<uint32_t> best;
        float bestGap = widestGap * ownerOf(tip).grain;
        visitNear(placeOf(tip), bestGap, [&](uint32_t other) {
            const vec2 step = placeOf(other) - placeOf(tip);
            const float gap = glm::length(step);
            if (other == tip || gap >= bestGap || ownerOf(other).pen != ownerOf(tip).pen) return;
            if (std::min(glm::dot(headingOf(tip), step), -glm::dot(headingOf(other), step)) <=
                leastCosine * gap)
                return;
            best = other;
            bestGap = gap;
        });
        return best;
    }

    /// The length of the whisker at this end, or 0. That is the stretch from an open end to the first line
    /// that it meets, if the stretch is short or clings to a longer line all the way.
    float measureWhisker(uint32_t tip) const {
        constexpr float longestStub = 6, meeting = 0.6f, clinging = 5;
        if (!isOpen(tip)) return 0;
        const Strokes::Stroke& stroke = ownerOf(tip);
        const float grain = stroke.grain, whole = strokes_.lengthOf(stroke);
        // What is left of a scrap may be needed to join two other lines.
        const bool isScrap = measureSize(strokes_.pointsOf(stroke)) < largestSpeckle * grain;
        const float stub = isScrap ? whole : longestStub * grain;
        bool clings = true;
        const float stride = grain / 2;
        for (int step = 0; step * stride < std::min(whole, largestHair * grain); ++step) {
            const float along = step * stride;
            const vec2 point = walk(tip, along);
            if (lines_.isTouched(stroke, point, meeting * grain, largestCrumb * grain)) return along;
            clings = clings && lines_.isTouched(stroke, point, clinging * grain, largestHair * grain);
            if (!clings && along > stub) return measureBarb(tip);
        }
        return clings && whole < largestHair * grain ? whole : measureBarb(tip);
    }

    vec2 placeOf(uint32_t tip) const { return pointAt(tip, 0); }

private:
    const Strokes::Stroke& ownerOf(uint32_t tip) const { return strokes_.all()[tip / 2]; }

    /// Counted from the tip.
    vec2 pointAt(uint32_t tip, uint32_t index) const {
        const auto points = strokes_.pointsOf(ownerOf(tip));
        return points[tip % 2 == 0 ? index : points.size() - 1 - index];
    }

    vec2 walk(uint32_t tip, float distance) const {
        for (uint32_t i = 1; i < ownerOf(tip).count; ++i) {
            const vec2 from = pointAt(tip, i - 1), to = pointAt(tip, i);
            const float length = glm::distance(from, to);
            if (distance < length) return glm::mix(from, to, distance / length);
            distance -= length;
        }
        return placeOf(tip ^ 1);
    }

    /// Out of the stroke.
    vec2 headingOf(uint32_t tip) const {
        const vec2 step = placeOf(tip) - walk(tip, 6 * ownerOf(tip).grain);
        return step / std::max(glm::length(step), 1e-6f);
    }

    bool isOpen(uint32_t tip) const {
        constexpr float touching = 1.5f;
        const Strokes::Stroke& stroke = ownerOf(tip);
        return stroke.grain > 0 && placeOf(tip) != placeOf(tip ^ 1) &&
               strokes_.lengthOf(stroke) > largestCrumb * stroke.grain &&
               !lines_.isTouched(stroke, placeOf(tip), touching * stroke.grain, largestCrumb * stroke.grain);
    }

    /// At a cusp the silhouette turns back on itself, and its first step into hiding may show.
    float measureBarb(uint32_t tip) const {
        const float longestBarb = 4 * ownerOf(tip).grain;
        const vec2 inner = walk(tip, 3 * longestBarb);
        float barb = 0, along = 0, farthest = glm::distance(placeOf(tip), inner);
        for (uint32_t i = 1; i + 1 < ownerOf(tip).count; ++i) {
            along += glm::distance(pointAt(tip, i - 1), pointAt(tip, i));
            if (along > longestBarb) break;
            if (const float distance = glm::distance(pointAt(tip, i), inner); distance > farthest) {
                farthest = distance;
                barb = along;
            }
        }
        return barb;
    }

    /// In a thicket of ends, only the first few.
    void visitNear(vec2 point, float reach, auto&& visit) const {
        int left = 32;
        const DepthBox around = DepthBox::around(point, point).grown(reach);
        tree_.search([&](const DepthBox& box) { return around.covers(box); },
                     [&](const BoxTree::Item& item) {
                         visit(item.index);
                         return --left > 0;
                     });
    }

    std::vector<BoxTree::Item> listBoxes() const {
        std::vector<BoxTree::Item> items;
        for (uint32_t tip = 0; tip < 2 * strokes_.all().size(); ++tip)
            if (isOpen(tip)) items.push_back({DepthBox::around(placeOf(tip), placeOf(tip)), tip});
        return items;
    }

    const Strokes& strokes_;
    LineIndex lines_;
    BoxTree tree_;
};

}  // namespace

Strokes mendTips(const Strokes& strokes) {
    const Tips tips(strokes);
    Strokes mended;
    for (uint32_t i = 0; i < strokes.all().size(); ++i) {
        const Strokes::Stroke& stroke = strokes.all()[i];
        vec2 whiskers(0);
        for (const uint32_t tip : {2 * i, 2 * i + 1}) {
            const auto facing = tips.findFacing(tip);
            if (!facing || tips.findFacing(*facing) != tip) {
                whiskers[int(tip % 2)] = tips.measureWhisker(tip);
            } else if (tip < *facing) {
                mended.extend(tips.placeOf(tip));
                mended.extend(tips.placeOf(*facing));
                mended.finish(stroke);
            }
        }
        const float length = strokes.lengthOf(stroke);
        const float cuts[] = {whiskers.x, whiskers.y > 0 ? length - whiskers.y : 2 * length};
        if (whiskers.x + whiskers.y < length) mended.addParts(strokes.pointsOf(stroke), cuts, stroke);
    }
    return mended;
}

}  // namespace shadelab
