#pragma once

#include <span>
#include <vector>

#include "core/drawing/pen.h"

namespace shadelab {

inline constexpr uint32_t noPart = 0xffffffff;

/// Polylines in a picture's pixel coordinates (y upward), stored end to end.
class Strokes {
public:
    struct Stroke {
        Pen pen = Pen::Outline;
        /// 0 if it follows edges of the mesh. For a smooth silhouette, the pixels to which it can be trusted.
        float grain = 0;
        uint8_t group = 0;       ///< See Drawing::groups.
        uint32_t part = noPart;  ///< Of the longest stretch, where it runs on from one part to another.
        uint32_t first = 0;
        uint32_t count = 0;  ///< Two or more points, and no two in a row are equal. A loop ends on its first.
    };

    std::span<const Stroke> all() const { return strokes_; }
    std::span<const vec2> pointsOf(const Stroke& stroke) const {
        return std::span(points_).subspan(stroke.first, stroke.count);
    }
    float lengthOf(const Stroke& stroke) const;

    void move(vec2 offset) {
        for (vec2& point : points_) point += offset;
    }

    /// Adds a point to the stroke in the making.
    void extend(vec2 point) {
        if (points_.size() == finished_ || points_.back() != point) points_.push_back(point);
    }
    /// Ends that stroke, in the style of `like`. It is dropped if it has no length.
    void finish(const Stroke& like);

    void add(std::span<const vec2> points, const Stroke& like) {
        for (const vec2 point : points) extend(point);
        finish(like);
    }

    /// Adds the parts of `points` between the distances in `cuts`, which ascend: from, to, from, to…
    void addParts(std::span<const vec2> points, std::span<const float> cuts, const Stroke& like);

private:
    std::vector<vec2> points_;
    std::vector<Stroke> strokes_;
    uint32_t finished_ = 0;  ///< Points that belong to finished strokes.
};

/// The distance from `point` to the straight piece between `from` and `to`.
inline float measureToLine(vec2 point, vec2 from, vec2 to) {
    const vec2 along = to - from, offset = point - from;
    const float t = glm::dot(offset, along) / std::max(glm::dot(along, along), 1e-20f);
    return glm::distance(offset, along * std::clamp(t, 0.0f, 1.0f));
}

/// Leaves out points, moving no line by more than `tolerance` (Douglas and Peucker 1973).
Strokes simplifyStrokes(const Strokes& strokes, float tolerance);

/// Visible strokes may run `margin` past the window. Hidden ones don't, so that their dashes always start
/// alike.
Strokes clipStrokes(const Strokes& strokes, const Rect& window, float margin = 0);

/// Cuts the strokes of dashed pens into dashes, as SVG's stroke-dasharray does.
Strokes dashStrokes(const Strokes& strokes, const LineStyle& style);

}  // namespace shadelab
