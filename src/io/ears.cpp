#include "io/ears.h"

#include <cmath>
#include <queue>

namespace shadelab {
namespace {

using Triangle = std::array<PlanePoint, 3>;

/// Only a corner that is not convex can lie in what would otherwise be an ear. This is a k-d tree of those.
class ReflexCorners {
public:
    ReflexCorners(std::span<const PlanePoint> outline, std::vector<uint32_t> corners)
        : outline_(outline), corners_(std::move(corners)), boxes_(corners_.size()) {
        build(0, corners_.size());
    }

    /// Whether one for which `isLive` holds is in or on the triangle, other than at its corners.
    bool blocks(const Triangle& triangle, const std::vector<uint8_t>& isLive) const {
        return search(0, corners_.size(), triangle, isLive);
    }

private:
    struct Box {
        PlanePoint low{INFINITY, INFINITY}, high{-INFINITY, -INFINITY};
    };

    void build(size_t begin, size_t end) {
        if (begin == end) return;
        const size_t middle = (begin + end) / 2;
        Box& box = boxes_[middle];
        for (size_t i = begin; i < end; ++i) {
            for (const int axis : {0, 1}) {
                box.low[axis] = std::min(box.low[axis], outline_[corners_[i]][axis]);
                box.high[axis] = std::max(box.high[axis], outline_[corners_[i]][axis]);
            }
        }
        const int axis = box.high[1] - box.low[1] > box.high[0] - box.low[0];
        std::nth_element(corners_.begin() + begin, corners_.begin() + middle, corners_.begin() + end,
                         [&](uint32_t a, uint32_t b) { return outline_[a][axis] < outline_[b][axis]; });
        build(begin, middle);
        build(middle + 1, end);
    }

    /// By the separating axes of the two.
    static bool overlaps(const Box& box, const Triangle& triangle) {
        for (const int axis : {0, 1}) {
            const auto [low, high] = std::minmax({triangle[0][axis], triangle[1][axis], triangle[2][axis]});
            if (high < box.low[axis] || low > box.high[axis]) return false;
        }
        for (int side = 0; side < 3; ++side) {
            const PlanePoint &a = triangle[side], &b = triangle[(side + 1) % 3];
            const PlanePoint leftmost{(b[1] < a[1] ? box.high : box.low)[0],
                                      (b[0] > a[0] ? box.high : box.low)[1]};
            if (measureTurn(a, b, leftmost) < 0) return false;
        }
        return true;
    }

    bool search(size_t begin, size_t end, const Triangle& triangle,
                const std::vector<uint8_t>& isLive) const {
        const size_t middle = (begin + end) / 2;
        if (begin == end || !overlaps(boxes_[middle], triangle)) return false;
        const PlanePoint& point = outline_[corners_[middle]];
        // A polygon with a hole passes through some points twice.
        if (isLive[corners_[middle]] && std::ranges::count(triangle, point) == 0 &&
            overlaps({point, point}, triangle))
            return true;
        return search(begin, middle, triangle, isLive) || search(middle + 1, end, triangle, isLive);
    }

    std::span<const PlanePoint> outline_;
    std::vector<uint32_t> corners_;
    std::vector<Box> boxes_;  // Of the range whose middle this is.
};

}  // namespace

std::vector<uint32_t> clipEars(std::span<const PlanePoint> outline, std::vector<uint32_t>& triangles) {
    const uint32_t count = outline.size();
    std::vector<uint32_t> before(count), after(count), reflex;
    std::vector<uint8_t> isReflex(count), isCut(count);
    const auto measureCut = [&](uint32_t corner) {
        const PlanePoint &a = outline[before[corner]], &c = outline[after[corner]];
        return (a[0] - c[0]) * (a[0] - c[0]) + (a[1] - c[1]) * (a[1] - c[1]);
    };
    // The shortest cut comes first, which keeps the triangles small and so the searches short.
    using Candidate = std::pair<double, uint32_t>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> candidates;
    const auto consider = [&](uint32_t corner) {
        isReflex[corner] = measureTurn(outline[before[corner]], outline[corner], outline[after[corner]]) <= 0;
        if (!isReflex[corner]) candidates.emplace(measureCut(corner), corner);
    };
    for (uint32_t i = 0; i < count; ++i) {
        before[i] = (i + count - 1) % count, after[i] = (i + 1) % count;
        // A corner that repeats the last one has no direction to turn from.
        isCut[i] = i > 0 && outline[i] == outline[i - 1];
    }
    uint32_t left = count;
    const auto unlink = [&](uint32_t corner) {
        after[before[corner]] = after[corner], before[after[corner]] = before[corner];
        isCut[corner] = true, --left;
    };
    isCut[0] = outline[0] == outline[count - 1];
    for (uint32_t i = 0; i < count; ++i)
        if (isCut[i]) unlink(i);
    for (uint32_t i = 0; i < count; ++i) {
        if (!isCut[i]) consider(i);
        if (isReflex[i]) reflex.push_back(i);
    }

    const ReflexCorners tree(outline, std::move(reflex));
    while (left > 3 && !candidates.empty()) {
        const auto [length, corner] = candidates.top();
        candidates.pop();
        const uint32_t a = before[corner], c = after[corner];
        if (isCut[corner] || isReflex[corner] || length != measureCut(corner)) continue;
        if (tree.blocks({outline[a], outline[corner], outline[c]}, isReflex)) continue;
        triangles.insert(triangles.end(), {a, corner, c});
        unlink(corner);
        consider(a);
        consider(c);
    }
    std::vector<uint32_t> rest;
    for (uint32_t i = 0; i < count; ++i)
        if (!isCut[i]) rest.push_back(i);
    return rest;
}

}  // namespace shadelab
