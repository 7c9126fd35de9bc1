#pragma once

#include <optional>
#include <span>

#include "core/geometry.h"

namespace shadelab::tangent {

/// A line or a circle turned about an axis, which makes all the common faces of a machined part.
struct Revolution {
    enum class Kind : uint8_t { Cylinder, Sphere, Cone, Torus };

    Kind kind = Kind::Cylinder;
    dvec3 origin{0};
    dvec3 axis{0, 0, 1};

    // The profile, in the half-plane of (distance from the axis, distance along it).
    dvec2 through{0};
    dvec2 normal{1, 0};    ///< There.
    double curvature = 0;  ///< Positive when it bends toward that normal.

    dvec2 toProfile(dvec3 point) const;

    struct Offset {
        double distance;  ///< Signed, and exact to first order.
        dvec3 normal;     ///< Of the surface nearby, to either side.
    };
    Offset offsetOf(dvec3 point) const;
};

/// A facet, which gives a first idea of where an axis lies.
struct Sample {
    dvec3 center;
    dvec3 normal;
};

/// A first guess at the surface of that kind through `points`. A small piece of a torus curves about two
/// axes; `attempt`, 0 or 1, chooses between them.
std::optional<Revolution> guessRevolution(Revolution::Kind kind, std::span<const dvec3> points,
                                          std::span<const Sample> samples, int attempt);

/// Moves `surface` to fit `points` by least squares, and returns the distance of the farthest.
double fitRevolution(Revolution& surface, std::span<const dvec3> points);

}  // namespace shadelab::tangent
