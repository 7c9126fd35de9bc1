#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/geometry.h"

namespace shadelab {

using PlanePoint = std::array<double, 2>;

/// Twice the signed area: positive for a left turn.
inline double measureTurn(const PlanePoint& a, const PlanePoint& b, const PlanePoint& c) {
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

/// Cuts ears off a counter-clockwise polygon, appending their corners' numbers to `triangles`, and returns
/// the corners that are left. Those are three, unless it crosses itself or has corners in line.
///
/// Earcut walks round the whole ring to find each next ear, which took over 15 s for a spiral of 100,000
/// corners. Here only a cut ear's neighbours are looked at again, as in Held 2001, "FIST: Fast Industrial-
/// Strength Triangulation of Polygons".
std::vector<uint32_t> clipEars(std::span<const PlanePoint> outline, std::vector<uint32_t>& triangles);

}  // namespace shadelab
