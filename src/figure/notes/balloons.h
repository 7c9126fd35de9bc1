#pragma once

#include "core/drawing/drawing.h"
#include "core/parts/extent.h"
#include "figure/lines/sight.h"

namespace shadelab {

/// Adds a numbered balloon for each kind of part that is seen, to the group "notes". They stand round the
/// model, inside `room`. Everything is in the view's pixels.
void addBalloons(Drawing& drawing, const Sight& sight, const View& view, const Extent& room, float radius);

/// A polygon that passes for a circle. It doesn't repeat its first point.
std::vector<vec2> makeCircle(vec2 center, float radius);

}  // namespace shadelab
