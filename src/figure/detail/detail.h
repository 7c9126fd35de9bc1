#pragma once

#include "core/drawing/curves.h"
#include "figure/detail/curvature.h"
#include "figure/lines/eye.h"
#include "figure/scene/scene.h"

namespace shadelab {

/// The deviation of the blur under which a surface is judged, in model radii.
inline constexpr float detailBlur = 0.011f;

/// One a triangle: whether its solid samples a rounded shape evenly, as scans and sculpts do. The slender
/// facets of a machined part say nothing about curvature, and it has its tangent edges instead.
std::vector<uint8_t> findRoundedTriangles(const Mesh& mesh, std::span<const uint32_t> solidOfTriangle);

/// Suggestive contours and apparent ridges, before any move. `amount` is `lines.detail`.
Curves findDetail(const PlacedModel& placed, const SmoothSurface& surface, std::span<const uint8_t> isRounded,
                  const Eye& eye, float amount);

}  // namespace shadelab
