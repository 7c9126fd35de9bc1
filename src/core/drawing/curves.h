#pragma once

#include <vector>

#include "core/drawing/strokes.h"

namespace shadelab {

/// Lines that others have found, to be cut where the model hides them. They are in the space of
/// Mesh::positions, and lie on its triangles (to within rounding) or off the model.
struct Curves {
    struct Curve {
        Pen pen = Pen::Tangent;  ///< A visible one.
        uint32_t part = noPart;
        uint32_t first = 0;
        uint32_t count = 0;  ///< A loop ends on its first point.
    };

    std::vector<vec3> points;
    std::vector<Curve> all;

    std::span<const vec3> pointsOf(const Curve& curve) const {
        return std::span(points).subspan(curve.first, curve.count);
    }

    void add(std::span<const vec3> line, Pen pen, uint32_t part = noPart) {
        all.push_back({pen, part, uint32_t(points.size()), uint32_t(line.size())});
        points.insert(points.end(), line.begin(), line.end());
    }
};

}  // namespace shadelab
