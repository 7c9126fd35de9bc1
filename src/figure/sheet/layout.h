#pragma once

// Where a sheet's views stand. Lengths are millimetres on the paper, from its lower left corner.

#include <span>
#include <string_view>
#include <vector>

#include "core/parts/extent.h"

namespace shadelab {

struct SheetView {
    std::string_view name;
    Camera camera;
    ivec2 cell{0};   ///< Its column from the left, and row from the bottom.
    vec2 size{0};    ///< Of the model in it, at full scale.
    vec2 before{0};  ///< Room for dimensions and labels: to its left, and below it.
    vec2 after{0};   ///< To its right, and above it.
    vec2 center{0};  ///< Once it is placed.
};

/// The largest scale at which the views fit `room`. 0 if their margins alone don't.
double findLargestScale(std::span<const SheetView> views, const Extent& room);

/// Spreads them evenly over `room`. Views of one row or column are in line.
void placeViews(std::span<SheetView> views, const Extent& room, double scale);

/// The largest of 1, 2 or 5 times a power of ten that is no more than `most`.
double roundScaleDown(double most);

}  // namespace shadelab
