#include "figure/notes/balloons.h"

#include <numbers>
#include <utility>

#include "core/parts/part_list.h"

namespace shadelab {
namespace {

constexpr size_t mostBalloons = 100;
constexpr uint32_t none = 0xffffffff;

struct Balloon {
    uint32_t kind = 0;
    float size = 0;             ///< Of its part.
    std::vector<vec2> anchors;  ///< Points well inside what is seen of that kind.
    vec2 anchor{0}, center{0};
};

/// Looks at a grid of pixels, and takes for each kind those farthest from anything else.
void findAnchors(std::span<Balloon> balloons, std::span<const uint32_t> kinds, const Sight& sight,
                 const Extent& area) {
    constexpr int cells = 160;
    const float side = std::max(area.high.x - area.low.x, area.high.y - area.low.y) / cells;
    const ivec2 size = ivec2((area.high - area.low) / side) + 3;
    const auto placeOf = [&](int cell) {
        return area.low + (vec2(ivec2(cell % size.x, cell / size.x)) - 0.5f) * side;
    };
    std::vector<uint32_t> seen(size_t(size.x) * size.y, none);
    std::vector<int> depths(seen.size());
    const int first = size.x + 1, end = int(seen.size()) - first;
    for (int cell = first; cell < end; ++cell)
        if (const Sight::Hit hit = sight.cast(placeOf(cell));
            hit.triangle != noTriangle && cell % size.x > 0 && cell % size.x < size.x - 1)
            seen[cell] = kinds[sight.placed().mesh.partOf(hit.triangle)];
    const auto depthAt = [&](int cell, int other) { return seen[other] == seen[cell] ? depths[other] : 0; };
    for (int cell = first; cell < end; ++cell)
        depths[cell] = 1 + std::min(depthAt(cell, cell - 1), depthAt(cell, cell - size.x));
    std::vector<int> deepest(balloons.size());
    for (int cell = end - 1; cell >= first; --cell) {
        depths[cell] =
            std::min({depths[cell], 1 + depthAt(cell, cell + 1), 1 + depthAt(cell, cell + size.x)});
        if (seen[cell] != none) deepest[seen[cell]] = std::max(deepest[seen[cell]], depths[cell]);
    }
    constexpr int deepEnough = 8;
    for (int cell = first; cell < end; ++cell)
        if (seen[cell] != none && depths[cell] >= std::min(deepest[seen[cell]], deepEnough))
            balloons[seen[cell]].anchors.push_back(placeOf(cell));
}

/// For a part that is too small for the grid, or a ghost: the middle of one of its faces that is seen.
std::optional<vec2> findSmallAnchor(const Sight& sight, uint32_t part) {
    constexpr uint32_t mostTries = 64;
    const PlacedModel& placed = sight.placed();
    const Mesh& mesh = placed.model.full;
    const PartRange& range = mesh.parts[part];
    const Placement& placement = placed.arrangement.parts[part];
    for (uint32_t k = 0; k < range.triangleCount; k += range.triangleCount / mostTries + 1) {
        vec3 middle(0);
        for (const uint32_t vertex : std::span(mesh.indices).subspan(3 * size_t(range.firstTriangle + k), 3))
            middle += mesh.positions[vertex] / 3.0f;
        if (placement.isCut && placed.arrangement.section->beyond(middle) > 0) continue;
        const vec3 flat = sight.eye().flatten(middle + placement.move);
        const Sight::Hit hit = sight.cast(sight.eye().toPixels(flat));
        const bool isSeen = placement.isGhost
                                ? hit.depth < flat.z
                                : hit.triangle != noTriangle && placed.mesh.partOf(hit.triangle) == part;
        if (isSeen) return sight.eye().toPixels(flat);
    }
    return {};
}

/// Places on rings round the convex hull of all that is shown, nearest ring first.
std::vector<std::pair<vec2, int>> listPlaces(const Sight& sight, const Extent& room, float radius) {
    constexpr int sides = 48, rings = 4;
    std::array<vec2, sides> normals{};
    std::array<float, sides> reaches{};
    for (int i = 0; i < sides; ++i)
        normals[i] =
            vec2(std::cos(2 * std::numbers::pi * i / sides), std::sin(2 * std::numbers::pi * i / sides));
    reaches.fill(-INFINITY);
    const auto add = [&](vec3 position) {
        const vec2 pixel = sight.eye().toPixels(sight.eye().flatten(position));
        for (int i = 0; i < sides; ++i) reaches[i] = std::max(reaches[i], glm::dot(pixel, normals[i]));
    };
    const PlacedModel& placed = sight.placed();
    for (const vec3 position : placed.mesh.positions()) add(position);
    forEachShownTriangle(
        placed.model.full, placed.arrangement, Layer::Ghosts, [&](uint32_t triangle, uint32_t part) {
            for (uint32_t k = 0; k < 3; ++k)
                add(placed.model.full.positions[placed.model.full.indices[3 * triangle + k]] +
                    placed.arrangement.parts[part].move);
        });

    std::vector<std::pair<vec2, int>> places;
    for (int ring = 0; ring < rings; ++ring) {
        const float margin = radius * (2.6f + 2.4f * float(ring));
        const auto cornerAt = [&](int i) {
            const int next = (i + 1) % sides;
            return vec2(reaches[i] + margin, reaches[next] + margin) *
                   glm::inverse(glm::mat2(normals[i], normals[next]));
        };
        for (int i = 0; i < sides; ++i) {
            const vec2 from = cornerAt(i), to = cornerAt((i + 1) % sides);
            const int steps = std::min(int(2 * glm::distance(from, to) / radius) + 1, 400);
            for (int step = 0; step < steps; ++step) {
                const vec2 wanted = glm::mix(from, to, float(step) / float(steps));
                // At the picture's border it may come nearer to the model, but never touch it.
                const vec2 place =
                    glm::min(glm::max(wanted, room.low + 1.15f * radius), room.high - 1.15f * radius);
                bool isClear = false;
                for (int k = 0; k < sides; ++k)
                    isClear |= glm::dot(place, normals[k]) > reaches[k] + 1.2f * radius;
                if (isClear) places.emplace_back(place, ring);
            }
        }
    }
    return places;
}

/// Those with the least choice go first, and each takes the free place that gives the shortest leader.
void place(std::vector<Balloon>& balloons, std::span<const std::pair<vec2, int>> places, float radius) {
    constexpr size_t mostAnchors = 40;
    std::ranges::stable_sort(balloons, {}, [](const Balloon& balloon) { return balloon.anchors.size(); });
    std::vector<uint8_t> isTaken(places.size());
    for (Balloon& balloon : balloons) {
        float least = INFINITY;
        for (size_t i = 0; i < places.size(); ++i) {
            for (size_t k = 0; !isTaken[i] && k < balloon.anchors.size();
                 k += balloon.anchors.size() / mostAnchors + 1) {
                const float cost = glm::distance(places[i].first, balloon.anchors[k]) +
                                   12 * radius * float(places[i].second);
                if (cost < least)
                    least = cost, balloon.center = places[i].first, balloon.anchor = balloon.anchors[k];
            }
        }
        if (least == INFINITY) balloon.anchors.clear();
        for (size_t i = 0; i < places.size() && least < INFINITY; ++i)
            isTaken[i] |= uint8_t(glm::distance(places[i].first, balloon.center) < 2.35f * radius);
    }
    std::erase_if(balloons, [](const Balloon& balloon) { return balloon.anchors.empty(); });

    // Leaders that cross get shorter by swapping their balloons, so this ends with none crossing.
    for (bool isSwapped = true; std::exchange(isSwapped, false);) {
        for (Balloon& a : balloons) {
            for (Balloon& b : balloons) {
                const float now = glm::distance(a.anchor, a.center) + glm::distance(b.anchor, b.center);
                if (glm::distance(a.anchor, b.center) + glm::distance(b.anchor, a.center) >= now * 0.9999f)
                    continue;
                std::swap(a.center, b.center);
                isSwapped = true;
            }
        }
    }
}

}  // namespace

std::vector<vec2> makeCircle(vec2 center, float radius) {
    constexpr int sides = 48;
    std::vector<vec2> points;
    points.reserve(sides + 1);
    for (int i = 0; i < sides; ++i)
        points.push_back(center + radius * vec2(std::cos(2 * std::numbers::pi * i / sides),
                                                std::sin(2 * std::numbers::pi * i / sides)));
    return points;
}

void addBalloons(Drawing& drawing, const Sight& sight, const View& view, const Extent& room, float radius) {
    const PlacedModel& placed = sight.placed();
    const Extent extent = measureExtent(placed.model, placed.arrangement, view);
    const Extent area{glm::max(extent.low, room.low) - view.center,
                      glm::min(extent.high, room.high) - view.center};
    if (area.low.x >= area.high.x || area.low.y >= area.high.y) return;

    const std::vector<uint32_t> kinds = numberKinds(placed.model);
    std::vector<Balloon> balloons(std::ranges::max(kinds) + 1);
    findAnchors(balloons, kinds, sight, area);
    for (uint32_t part = 0; part < kinds.size(); ++part) {
        Balloon& balloon = balloons[kinds[part]];
        balloon.kind = kinds[part];
        balloon.size = std::max(balloon.size, placed.model.parts[part].bounds.diagonal());
        if (!balloon.anchors.empty() || placed.arrangement.parts[part].isHidden) continue;
        if (const auto anchor = findSmallAnchor(sight, part);
            anchor && *anchor == glm::clamp(*anchor, area.low, area.high))
            balloon.anchors = {*anchor};
    }
    std::erase_if(balloons, [](const Balloon& balloon) { return balloon.anchors.empty(); });
    if (balloons.size() > mostBalloons) {
        drawing.warnings.push_back("Only the 100 largest of " + std::to_string(balloons.size()) +
                                   " kinds of part are numbered.");
        std::ranges::stable_sort(balloons, std::greater(), &Balloon::size);
        balloons.resize(mostBalloons);
    }
    const size_t wanted = balloons.size();
    place(balloons, listPlaces(sight, {room.low - view.center, room.high - view.center}, radius), radius);
    if (balloons.size() < wanted)
        drawing.warnings.emplace_back("Some numbers have no room beside the model. Fit it, or zoom out.");

    Drawing notes;
    const vec3 ink = drawing.style[Pen::Note].color,
               paper(glm::dot(ink, vec3(0.3f, 0.6f, 0.1f)) < 0.6f ? 1 : 0);
    std::ranges::sort(balloons, {}, &Balloon::kind);
    for (const Balloon& balloon : balloons) {
        std::vector<vec2> rim = makeCircle(balloon.center, radius);
        notes.fills.push_back({.rings = {rim}, .color = paper, .isNote = true});
        notes.fills.push_back(
            {.rings = {makeCircle(balloon.anchor, 0.17f * radius)}, .color = ink, .isNote = true});
        rim.push_back(rim[0]);
        notes.strokes.add(rim, {Pen::Note});
        notes.strokes.add(
            std::array{balloon.center + radius * glm::normalize(balloon.anchor - balloon.center),
                       balloon.anchor},
            {Pen::Note});
        const std::string number = std::to_string(balloon.kind + 1);
        const float size = radius * std::min(1.15f, 2.7f / float(number.size()));
        notes.labels.push_back(
            {number, balloon.center - vec2(0, digitHeight * size / 2), size, 0, ink, Label::Anchor::Middle});
    }
    drawing.add(notes, view.center, "notes");
}

}  // namespace shadelab
