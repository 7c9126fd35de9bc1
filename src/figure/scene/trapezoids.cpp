#include "figure/scene/trapezoids.h"

namespace shadelab {
namespace {

struct Side {
    vec3 low, high;  ///< Along the sweep.
    int winding;
    float place = 0;  ///< Across the sweep, in the present strip.

    // While it is the left side of a trapezoid.
    const Side* right = nullptr;
    float start = 0;
};

}  // namespace

std::vector<std::array<vec3, 4>> cutIntoTrapezoids(std::span<const CutEdge> edges, int axis) {
    const int across = (axis + 1) % 3, up = (axis + 2) % 3;
    std::vector<Side> sides;
    std::vector<float> levels;
    for (const CutEdge& edge : edges) {
        if (edge.from[up] == edge.to[up]) continue;
        sides.push_back(edge.from[up] < edge.to[up] ? Side{edge.from, edge.to, 1}
                                                    : Side{edge.to, edge.from, -1});
        levels.insert(levels.end(), {edge.from[up], edge.to[up]});
    }
    std::ranges::sort(sides, {}, [&](const Side& side) { return side.low[up]; });
    std::ranges::sort(levels);
    levels.erase(std::ranges::unique(levels).begin(), levels.end());

    const auto pointAt = [&](const Side& side, float level) {
        vec3 point = glm::mix(side.low, side.high, (level - side.low[up]) / (side.high[up] - side.low[up]));
        point[up] = level;
        point[axis] = side.low[axis];
        return point;
    };
    std::vector<std::array<vec3, 4>> trapezoids;
    const auto pair = [&](Side& left, const Side* right, float level) {
        if (left.right == right) return;
        if (left.right)
            trapezoids.push_back({pointAt(left, left.start), pointAt(*left.right, left.start),
                                  pointAt(*left.right, level), pointAt(left, level)});
        left.right = right;
        left.start = level;
    };

    std::vector<Side*> active;
    auto next = sides.begin();
    for (size_t i = 0; i < levels.size(); ++i) {
        const float level = levels[i];
        for (Side* side : active)
            if (side->high[up] <= level) pair(*side, nullptr, level);
        std::erase_if(active, [&](const Side* side) { return side->high[up] <= level; });
        for (; next != sides.end() && next->low[up] <= level; ++next) active.push_back(&*next);
        for (Side* side : active)
            side->place = pointAt(*side, level)[across] + pointAt(*side, levels[i + 1])[across];
        std::ranges::sort(active, {}, [](const Side* side) { return std::pair(side->place, side); });

        Side* left = nullptr;
        int winding = 0;
        for (Side* side : active) {
            if (winding == 0)
                left = side;
            else
                pair(*side, nullptr, level);
            winding += side->winding;
            if (winding == 0) pair(*left, side, level);
        }
        if (winding != 0) pair(*left, nullptr, level);
    }
    return trapezoids;
}

}  // namespace shadelab
