#include "figure/patches.h"

#include <algorithm>
#include <cmath>

namespace shadelab {
namespace {

/// Finer cells would save few pixels, for more triangles.
constexpr int mostCellsAcross = 128, leastCellSide = 8;

class Cells {
public:
    explicit Cells(ivec2 size)
        : side_(std::max(leastCellSide, (std::max(size.x, size.y) - 1) / mostCellsAcross + 1)),
          count_((size + side_ - 1) / side_),
          isInked_(size_t(count_.x) * count_.y) {}

    /// Marks the cells that come within `reach` of a piece of line, a row at a time.
    void mark(vec2 from, vec2 to, float reach) {
        if (from.y > to.y) std::swap(from, to);
        const float rise = std::max(to.y - from.y, 1e-6f);
        const auto xAt = [&](float y) {
            return std::lerp(from.x, to.x, std::clamp((y - from.y) / rise, 0.0f, 1.0f));
        };
        const auto [firstRow, endRow] = findRange(from.y - reach, to.y + reach, count_.y);
        for (int row = firstRow; row < endRow; ++row) {
            const float low = float(row * side_) - reach, high = float((row + 1) * side_) + reach;
            const float entry = low <= from.y ? from.x : xAt(low), exit = high >= to.y ? to.x : xAt(high);
            const auto [first, end] =
                findRange(std::min(entry, exit) - reach, std::max(entry, exit) + reach, count_.x);
            std::fill_n(isInked_.begin() + ptrdiff_t(row) * count_.x + first, end - first, 1);
        }
    }

    std::vector<Rect> listRuns() const {
        std::vector<Rect> runs;
        for (size_t i = 0; i < isInked_.size(); ++i) {
            if (!isInked_[i]) continue;
            const ivec2 low = ivec2(i % count_.x, i / count_.x) * side_;
            if (low.x > 0 && isInked_[i - 1])
                runs.back().high.x += side_;
            else
                runs.push_back({low, low + side_});
        }
        return runs;
    }

private:
    /// The first of the cells from `low` to `high` pixels, and the one after the last.
    std::pair<int, int> findRange(float low, float high, int count) const {
        const auto limit = [&](float cell) { return int(std::clamp(cell, 0.0f, float(count))); };
        return {limit(std::floor(low / float(side_))), limit(std::ceil(high / float(side_)))};
    }

    int side_;
    ivec2 count_;
    std::vector<uint8_t> isInked_;
};

}  // namespace

std::vector<Rect> findInkedPatches(const Painting& painting) {
    Cells cells(painting.size);
    for (const Painting::Layer& layer : painting.layers) {
        if (layer.width == 0) continue;
        for (uint32_t i = layer.first; i < layer.first + layer.count; ++i)
            if (painting.points[i].w != 0)
                cells.mark(painting.points[i], painting.points[i + 1], layer.reach());
    }
    return cells.listRuns();
}

}  // namespace shadelab
