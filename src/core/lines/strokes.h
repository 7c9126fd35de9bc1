#pragma once

#include <span>
#include <vector>

#include "core/lines/box_tree.h"

namespace shadelab {

/// How a stroke is drawn. Where two coincide, the earlier pen wins.
enum class Pen : uint8_t { Outline, Crease, HiddenOutline, HiddenCrease };

inline bool isHidden(Pen pen) {
    return pen >= Pen::HiddenOutline;
}

inline bool isCrease(Pen pen) {
    return pen == Pen::Crease || pen == Pen::HiddenCrease;
}

/// Polylines in a picture's pixel coordinates (y upward), stored end to end.
class Strokes {
public:
    struct Stroke {
        Pen pen = Pen::Outline;
        /// 0 if it follows edges of the mesh. For a smooth silhouette, the pixels to which it can be trusted.
        float grain = 0;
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
Strokes clipStrokes(const Strokes& strokes, const Box& window, float margin = 0);

/// Cuts the hidden strokes into dashes, as SVG's stroke-dasharray does.
Strokes dashStrokes(const Strokes& strokes, float dash, float gap);

/// Irons the mesh's jitter out of smooth silhouettes. No point moves by more than half the stroke's grain.
Strokes smoothStrokes(const Strokes& strokes);

struct Tolerance {
    float pixels = 0;
    float grains = 0;

    float of(const Strokes::Stroke& stroke) const { return std::max(pixels, grains * stroke.grain); }
};

/// Chains strokes of one pen whose ends are within `reach`, the nearest and straightest first. With no
/// reach at all, smooth silhouettes are kept apart from edges.
Strokes joinStrokes(const Strokes& strokes, Tolerance reach);

/// Cuts out whatever runs along a stroke of an earlier pen, a longer stroke or an earlier part of itself.
Strokes removeOverlaps(const Strokes& strokes, Tolerance tolerance);

// Sizes of the scraps that bumps leave, in grains.
inline constexpr float largestHair = 40;     ///< Beside a longer line.
inline constexpr float largestSpeckle = 14;  ///< In the open.
inline constexpr float largestCrumb = 3;     ///< Anywhere.

/// Bridges short gaps in smooth silhouettes with new strokes, and trims their whiskers.
Strokes mendTips(const Strokes& strokes);

/// Leaves out the short silhouettes of mere bumps. Strokes that follow edges are measured in `edgeGrain`, and
/// unless they are trusted, judged like the rest.
Strokes removeSpeckles(const Strokes& strokes, float edgeGrain, bool trustsEdges);

}  // namespace shadelab
