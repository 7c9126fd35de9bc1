#include "figure/lines/sight.h"

#include <cstring>

namespace shadelab {
namespace {

using Four = float __attribute__((vector_size(16)));

/// The flat piece of space between a line and the eye: only what reaches into it can hide the line. Boxes are
/// ruled out along separating axes (Akenine-Möller 2001), four at a time.
class Curtain {
public:
    Curtain(vec3 from, vec3 to, const Eye& eye, float margin) {
        // That is past the scene, and short of the eye.
        const float height = 2.8f * eye.reach();
        const vec3 up = eye.toEye((from + to) / 2.0f), along = to - from, across = glm::cross(along, up);
        const vec3 corners[] = {from, to, from + height * eye.toEye(from), to + height * eye.toEye(to)};
        const vec3 side = glm::cross(across, up), below = glm::cross(across, along);
        const auto crossWithAxes = [](vec3 first, vec3 v) {
            return Axes{.x = Four{first.x, 0, -v.z, v.y},
                        .y = Four{first.y, v.z, 0, -v.x},
                        .z = Four{first.z, -v.y, v.x, 0}};
        };
        groups_[0] = crossWithAxes(across, up);
        groups_[1] = Axes{.x = Four{side.x, 1, 0, 0}, .y = Four{side.y, 0, 1, 0}, .z = Four{side.z, 0, 0, 1}};
        groups_[2] = crossWithAxes(below, along);
        for (Axes& axes : groups_) {
            axes.sizeX = axes.x < 0 ? -axes.x : axes.x;
            axes.sizeY = axes.y < 0 ? -axes.y : axes.y;
            axes.sizeZ = axes.z < 0 ? -axes.z : axes.z;
            axes.low = axes.high = axes.project(from);
            for (const vec3 corner : corners) {
                const Four place = axes.project(corner);
                axes.low = place < axes.low ? place : axes.low;
                axes.high = place > axes.high ? place : axes.high;
            }
            axes.low -= axes.measure(vec3(margin));
            axes.high += axes.measure(vec3(margin));
        }
    }

    bool reaches(const Bvh::Node& node) const {
        const auto isApart = [&](const Axes& axes) {
            const Four place = axes.project(node.center), radius = axes.measure(node.half);
            return (place - radius > axes.high) | (place + radius < axes.low);
        };
        const auto apart = isApart(groups_[0]) | isApart(groups_[1]) | isApart(groups_[2]);
        uint64_t halves[2];
        std::memcpy(halves, &apart, sizeof halves);
        return (halves[0] | halves[1]) == 0;
    }

private:
    struct Axes {
        Four x, y, z, sizeX, sizeY, sizeZ, low, high;

        Four project(vec3 point) const { return x * point.x + y * point.y + z * point.z; }
        Four measure(vec3 half) const { return sizeX * half.x + sizeY * half.y + sizeZ * half.z; }
    };
    std::array<Axes, 3> groups_{};
};

}  // namespace

Sight::Sight(const PlacedModel& placed, const View& view)
    : placed_(placed), mesh_(placed.mesh), eye_(view, placed.arrangement.worldFromModel) {
    flat_.reserve(mesh_.positions().size());
    for (const vec3 position : mesh_.positions()) flat_.push_back(eye_.flatten(position));
}

std::span<const vec2> Sight::cut(vec3 from, vec3 to, uint32_t winningCaps) {
    start_ = eye_.flatten(from);
    const vec3 end = eye_.flatten(to);
    length_ = glm::distance(vec2(start_), vec2(end));
    seen_.clear();
    if (length_ < 1e-9f) return seen_;
    along_ = vec2(end - start_) / length_;
    rise_ = end.z - start_.z;
    winningCaps_ = winningCaps;
    auto& [left, right] = open_;
    left = right = {vec2(0, 1)};
    const auto isOpen = [&] { return !left.empty() || !right.empty(); };
    for (uint32_t i = 0; i < std::min<size_t>(coverCount_, lastCovers_.size()) && isOpen(); ++i)
        cover(lastCovers_[(coverCount_ - 1 - i) % lastCovers_.size()]);
    if (!isOpen()) return seen_;

    // The curtain shrinks to what is still open, along the line and across it.
    const auto findOpen = [&] {
        const auto &first = left.empty() ? right : left, &second = right.empty() ? left : right;
        return vec3(std::min(first[0].x, second[0].x), std::max(first.back().y, second.back().y),
                    int(right.empty()) - int(left.empty()));
    };
    vec3 hung(0);
    const auto hangCurtain = [&] {
        hung = findOpen();
        const float rounding = placed_.tolerances.rounding;
        const vec3 aside = vec3(-along_.y, along_.x, 0) * (0.6f * rounding * hung.z);
        return Curtain(eye_.unflatten(glm::mix(start_, end, hung.x) + aside),
                       eye_.unflatten(glm::mix(start_, end, hung.y) + aside), eye_,
                       (hung.z == 0 ? 2 : 0.4f) * rounding);
    };
    Curtain curtain = hangCurtain();
    mesh_.tree().search([&](const Bvh::Node& node) { return curtain.reaches(node); },
                        [&](uint32_t triangle) {
                            if (!cover(triangle)) return true;
                            if (!isOpen()) {
                                lastCovers_[coverCount_++ % lastCovers_.size()] = triangle;
                                return false;
                            }
                            const vec3 open = findOpen();
                            if (open.z != hung.z || open.y - open.x < 0.7f * (hung.y - hung.x))
                                curtain = hangCurtain();
                            return true;
                        },
                        eye_.toEye(from));

    for (auto a = left.begin(), b = right.begin(); a != left.end() || b != right.end();) {
        const vec2 next = b == right.end() || (a != left.end() && a->x < b->x) ? *a++ : *b++;
        if (seen_.empty() || seen_.back().y < next.x) seen_.push_back(next);
        seen_.back().y = std::max(seen_.back().y, next.y);
    }
    return seen_;
}

// The triangle is cut by the plane that holds the line and the eye. That leaves a straight piece, which
// covers the line where it is in front.
bool Sight::cover(uint32_t triangle) {
    const float rounding = placed_.tolerances.rounding;
    const uint32_t* vertices = mesh_.verticesOf(triangle);
    const vec3 corners[] = {flat_[vertices[0]] - start_, flat_[vertices[1]] - start_,
                            flat_[vertices[2]] - start_};
    vec3 sides;
    for (int k = 0; k < 3; ++k) sides[k] = along_.x * corners[k].y - along_.y * corners[k].x;
    const float leftmost = std::max({sides.x, sides.y, sides.z}),
                rightmost = std::min({sides.x, sides.y, sides.z});
    if (rightmost > rounding || leftmost < -rounding) return false;
    // What floats can't tell from the line is on it.
    const float noise = rounding / 16;
    bool isClear = true;
    for (int k = 0; k < 3; ++k) {
        isClear &= std::abs(sides[k]) > rounding;
        if (std::abs(sides[k]) < noise) sides[k] = 0;
    }

    bool isAnyCovered = false;
    std::optional<vec2> covered;
    for (const int side : {0, 1}) {
        if (side == 0 ? leftmost < noise : rightmost > -noise) continue;
        if (side == 0 || !isClear) covered = findCovered(triangle, corners, side == 0 ? sides : -sides);
        if (covered) isAnyCovered |= hide(open_[side], covered->x, covered->y);
    }
    return isAnyCovered;
}

std::optional<vec2> Sight::findCovered(uint32_t triangle, const vec3* corners, vec3 sides) const {
    const float rounding = placed_.tolerances.rounding;
    // Each end has its fraction of the way along the line, and its height in front of it.
    vec2 first(INFINITY, 0), last(-INFINITY, 0);
    const auto addEnd = [&](vec3 point) {
        const float share = glm::dot(vec2(point), along_) / length_;
        const vec2 end(share, point.z - share * rise_);
        if (share < first.x) first = end;
        if (share > last.x) last = end;
    };
    for (int k = 0, before = 2; k < 3; before = k++) {
        // A corner within rounding counts as on the line, which so can't be seen through a crack that it runs
        // along.
        if (sides[k] >= 0 && sides[k] <= rounding) addEnd(corners[k]);
        if (sides[k] * sides[before] >= 0) continue;
        const int near = sides[k] > 0 ? k : before, far = k + before - near;
        addEnd(glm::mix(corners[near], corners[far], sides[near] / (sides[near] - sides[far])));
    }
    const float from = std::max(first.x, 0.0f), to = std::min(last.x, 1.0f);
    if (from >= to) return {};
    const float slope = (last.y - first.y) / (last.x - first.x);
    const float atFrom = first.y + slope * (from - first.x), atTo = first.y + slope * (to - first.x);
    const float most = std::max(atFrom, atTo);
    if (most > -rounding && mesh_.isOnCap(triangle) && mesh_.sourceOf(triangle) < winningCaps_)
        return vec2(from, to);
    if (most <= 2 * rounding) return {};

    // The line must be under the face by more than rounding. If it is, the cut is at the face itself.
    const vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (most * std::abs(normal.z) <= 2 * rounding * glm::length(normal)) return {};
    const float level = from + (to - from) * atFrom / (atFrom - atTo);
    return vec2(atFrom < 0 ? level : from, atTo < 0 ? level : to);
}

bool Sight::hide(std::vector<vec2>& open, float from, float to) const {
    // What is left between two faces, or at an end, is nothing if it is no longer than a crack is wide.
    const float least = std::min(placed_.tolerances.crack() / length_, 0.25f);
    auto first = std::ranges::upper_bound(open, from, {}, [](vec2 stretch) { return stretch.y; });
    auto end = first;
    while (end != open.end() && end->x < to) ++end;
    if (first == end) return false;
    const vec2 before(first->x, from), after(to, (end - 1)->y);
    for (const vec2 rest : {before, after}) {
        if (rest.y - rest.x <= least) continue;
        if (first == end) {
            open.insert(first, rest);
            return true;
        }
        *first++ = rest;
    }
    open.erase(first, end);
    return true;
}

Sight::Hit Sight::cast(vec2 pixel) const {
    const vec2 place = pixel / eye_.pixelsPerUnit();
    const float rounding = placed_.tolerances.rounding;
    const vec3 origin = eye_.unflatten(vec3(place, 0)), up = eye_.toEye(origin);
    const vec3 inverse = 1.0f / glm::mix(up, vec3(1e-20f), glm::lessThan(glm::abs(up), vec3(1e-20f)));
    Hit nearest;
    float lowest = -INFINITY;  // Along `up`: nothing below it can be nearer.
    const auto reaches = [&](const Bvh::Node& node) {
        const vec3 middle = (node.center - origin) * inverse,
                   half = (node.half + rounding) * glm::abs(inverse);
        const vec3 enter = middle - half, leave = middle + half;
        return std::max(std::max(enter.x, enter.y), std::max(enter.z, lowest)) <=
               std::min(std::min(leave.x, leave.y), leave.z);
    };
    const auto visit = [&](uint32_t triangle) {
        const uint32_t* vertices = mesh_.verticesOf(triangle);
        const vec3 &a = flat_[vertices[0]], &b = flat_[vertices[1]], &c = flat_[vertices[2]];
        const auto weigh = [at = dvec2(place)](dvec2 p, dvec2 q) {
            return (p.x - at.x) * (q.y - at.y) - (p.y - at.y) * (q.x - at.x);
        };
        const dvec3 weights(weigh(b, c), weigh(c, a), weigh(a, b));
        const double sum = weights.x + weights.y + weights.z;
        if (sum == 0 || weights.x * sum < 0 || weights.y * sum < 0 || weights.z * sum < 0) return true;
        const auto depth = float(glm::dot(weights, dvec3(a.z, b.z, c.z)) / sum);
        // Among faces that coincide the same one must win everywhere: a cap, or the smaller of two caps.
        const auto rankOf = [&](uint32_t face) {
            return std::pair(!mesh_.isOnCap(face), placed_.solidOf(face));
        };
        const bool isTie = std::abs(depth - nearest.depth) < rounding;
        if (isTie ? rankOf(triangle) >= rankOf(nearest.triangle) : depth < nearest.depth) return true;
        nearest = {triangle, depth};
        lowest = glm::dot(eye_.unflatten(vec3(place, depth)) - origin, up) / glm::dot(up, up) - 2 * rounding;
        return true;
    };
    mesh_.tree().search(reaches, visit, up);
    return nearest;
}

}  // namespace shadelab
