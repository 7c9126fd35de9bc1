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

/// Polylines in a picture's pixel coordinates (y upward), stored end to end.
class Strokes {
public:
    struct Stroke {
        Pen pen = Pen::Outline;
        bool isTraced = false;  ///< All of it is a smooth silhouette, which is only as exact as the mesh is fine.
        uint32_t first = 0;
        uint32_t count = 0;  ///< Two or more points, and no two in a row are equal. A loop ends on its first.
    };

    std::span<const Stroke> all() const { return strokes_; }
    std::span<const vec2> pointsOf(const Stroke& stroke) const {
        return std::span(points_).subspan(stroke.first, stroke.count);
    }
    float lengthOf(const Stroke& stroke) const;

    /// Adds a point to the stroke in the making.
    void extend(vec2 point) {
        if (points_.size() == finished_ || points_.back() != point) points_.push_back(point);
    }
    /// Ends that stroke, in the style of `like`. It is dropped if it has no length.
    void finish(const Stroke& like);

    /// Adds the parts of `points` between the distances in `cuts`, which ascend: from, to, from, to…
    void addParts(std::span<const vec2> points, std::span<const float> cuts, const Stroke& like);

    void removeIf(auto&& isUnwanted) { std::erase_if(strokes_, isUnwanted); }

private:
    std::vector<vec2> points_;
    std::vector<Stroke> strokes_;
    uint32_t finished_ = 0;  ///< Points that belong to finished strokes.
};

/// Leaves out points, moving no line by more than `tolerance` (Douglas and Peucker 1973).
Strokes simplifyStrokes(const Strokes& strokes, float tolerance);

Strokes clipStrokes(const Strokes& strokes, const Box& window);

/// Cuts the hidden strokes into dashes, as SVG's stroke-dasharray does.
Strokes dashStrokes(const Strokes& strokes, float dash, float gap);

/// A distance in pixels for each kind of stroke.
struct Tolerance {
    float exact = 0;
    float traced = 0;

    float of(const Strokes::Stroke& stroke) const { return stroke.isTraced ? traced : exact; }
};

/// Chains strokes of one pen whose ends are within `reach`, the nearest and straightest first.
Strokes joinStrokes(const Strokes& strokes, Tolerance reach);

/// Cuts out whatever runs along a stroke of an earlier pen, a longer stroke or an earlier part of itself.
Strokes removeOverlaps(const Strokes& strokes, Tolerance tolerance);

}  // namespace shadelab
