#pragma once

#include "core/camera.h"
#include "core/model.h"
#include "core/settings.h"

namespace shadelab {

/// Distances along the view axis that are drawn.
struct DepthRange {
    float nearest;
    float farthest;
};

/// A half-line in view space, from the eye (or the eye's plane) through a point of the picture.
struct Ray {
    vec3 origin;
    vec3 direction;  ///< Unit length.
};

/// The camera, for a picture of one size. View space has the eye at its origin, x right, y up and z toward
/// the viewer. Pixel coordinates start at the picture's lower left corner, so centres end in .5.
struct View {
    View(const Camera& camera, ivec2 size);
    /// For a scene inside the unit sphere. A model's parts may leave it: see `Arrangement::aim`.
    View(const Settings& settings, ivec2 size) : View(readCamera(settings), size) {}

    ivec2 size;
    bool isPerspective;
    bool hasParallelLight;  ///< As in Camera.
    float reach;            ///< ρ, as in Camera.
    float eyeDistance;      ///< From the world's origin: 4ρ.
    mat4 viewFromWorld;
    float pixelsPerUnit;  ///< At the depth of the world's origin.
    vec2 center;          ///< The pixel at which the world's origin appears.

    Rect picture() const { return {ivec2(0), size}; }
    /// k: widths are given for a picture whose shorter side is 800.
    float widthScale() const { return float(std::min(size.x, size.y)) / 800; }

    /// The projection that makes `tile`, a part of the picture, fill the viewport.
    mat4 clipFromView(const Rect& tile, DepthRange depth) const;
    mat4 clipFromView(const Rect& tile) const { return clipFromView(tile, depthRange()); }
    /// Holds what is shown, with room to spare. Toon's depth runs from 0 to 1 across it.
    DepthRange depthRange() const { return {2 * reach, 6 * reach}; }
    vec2 project(vec3 viewPosition) const;
    /// As the page counts: fractions of the picture's size, from its top left.
    vec2 toFractions(vec2 pixel) const { return {pixel.x / float(size.x), 1 - pixel.y / float(size.y)}; }
    Ray rayThrough(vec2 pixel) const;
    /// v in the equations.
    vec3 toViewer(vec3 viewPosition) const {
        return isPerspective ? glm::normalize(-viewPosition) : vec3(0, 0, 1);
    }
};

/// The unit vector for an angle about +Y (from +Z toward +X) and an angle above the horizon.
vec3 directionFromDegrees(double around, double above);

/// In view space: a point (w = 1) or a direction (w = 0). Either way l is normalize(xyz − w·position).
vec4 locateLight(const Settings& settings, const View& view);

/// Stands the model upright, and makes its frame the unit sphere: a turn, an even scaling and a shift.
mat4 worldFromModel(const Settings& settings, const ModelFacts& facts);

}  // namespace shadelab
