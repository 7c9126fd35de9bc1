#include "figure/notes/hatching.h"

#include <bit>
#include <numbers>

namespace shadelab {
namespace {

/// For each cap the first style that no earlier one near it has. The largest come first, as they get the
/// widest.
std::vector<uint32_t> chooseStyles(const PlacedModel& placed) {
    const auto caps = placed.mesh.caps();
    std::vector<Bvh::Item> items(caps.size());
    for (uint32_t i = 0; i < caps.size(); ++i) {
        items[i].index = i;
        for (const CutEdge& edge : caps[i].edges)
            items[i].bounds.add(edge.from + placed.arrangement.parts[caps[i].body].move);
    }
    const Bvh tree(items);
    std::vector<uint32_t> styles(caps.size());
    for (size_t i = caps.size(); i-- > 0;) {
        const Bvh::Node own{.center = items[i].bounds.center(),
                            .half = items[i].bounds.size() / 2.0f + placed.tolerances.contact};
        uint32_t taken = 0;
        tree.search([&](const Bvh::Node& node) { return node.overlaps(own.center, own.half); },
                    [&](uint32_t other) {
                        if (other > i &&
                            own.overlaps(items[other].bounds.center(), items[other].bounds.size() / 2.0f))
                            taken |= 1u << styles[other];
                        return true;
                    });
        styles[i] = uint32_t(std::countr_one(taken)) % 10;
    }
    return styles;
}

}  // namespace

void addHatching(Strokes& strokes, Sight& sight, float grain) {
    constexpr float spacings[] = {9, 6, 4.2f, 7.5f, 12};
    const PlacedModel& placed = sight.placed();
    const Eye& eye = sight.eye();
    const std::vector<uint32_t> styles = chooseStyles(placed);
    struct Crossing {
        int line;
        float place;
        int winding;
        vec3 flat;
    };
    std::vector<Crossing> crossings;
    for (uint32_t rank = 0; rank < styles.size(); ++rank) {
        const Cap& cap = placed.mesh.caps()[rank];
        const vec3 move = placed.arrangement.parts[cap.body].move;
        if (glm::dot(placed.arrangement.section->normal(), eye.toEye(cap.edges[0].from + move)) < edgeOnSine)
            continue;
        const vec2 along = vec2(1, styles[rank] % 2 == 0 ? 1 : -1) / std::numbers::sqrt2_v<float>;
        const vec2 across = vec2(-along.y, along.x) * eye.pixelsPerUnit() /
                            std::max(spacings[styles[rank] / 2] * grain, 3.0f);
        crossings.clear();
        for (const CutEdge& edge : cap.edges) {
            const vec3 from = eye.flatten(edge.from + move), to = eye.flatten(edge.to + move);
            const float start = glm::dot(vec2(from), across) + 0.37f,
                        end = glm::dot(vec2(to), across) + 0.37f;
            for (int line = int(std::ceil(std::min(start, end))); float(line) < std::max(start, end);
                 ++line) {
                const vec3 flat = glm::mix(from, to, (float(line) - start) / (end - start));
                crossings.push_back({line, glm::dot(vec2(flat), along), start < end ? 1 : -1, flat});
            }
        }
        std::ranges::sort(crossings, {},
                          [](const Crossing& crossing) { return std::pair(crossing.line, crossing.place); });
        vec3 from(0);
        for (int i = 0, winding = 0; i < std::ssize(crossings); ++i) {
            if (i > 0 && crossings[i - 1].line != crossings[i].line) winding = 0;
            if (winding == 0) from = crossings[i].flat;
            winding += crossings[i].winding;
            if (winding != 0) continue;
            const vec3 to = crossings[i].flat;
            for (const vec2 seen : sight.cut(eye.unflatten(from), eye.unflatten(to), rank))
                strokes.add(std::array{eye.toPixels(glm::mix(from, to, seen.x)),
                                       eye.toPixels(glm::mix(from, to, seen.y))},
                            {.pen = Pen::Hatch, .part = cap.body});
        }
    }
}

}  // namespace shadelab
