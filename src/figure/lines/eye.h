#pragma once

#include "core/view.h"

namespace shadelab {

/// The camera as seen from the model, and the "flat space" in which lines are cut. There perspective is
/// already applied, so every line of sight runs along z (toward the viewer), while planes stay planes and
/// lengths near the world's origin stay in model radii.
class Eye {
public:
    Eye(const View& view, const mat4& worldFromModel)
        : scale_(glm::length(worldFromModel[0])),
          turn_(mat3(view.viewFromWorld * worldFromModel) / scale_),
          origin_(glm::inverse(worldFromModel)[3]),
          back_(glm::transpose(turn_)[2]),
          convergence_(view.isPerspective ? scale_ / view.eyeDistance : 0),
          reach_(view.reach / scale_),
          pixelsPerUnit_(view.pixelsPerUnit * scale_) {}

    /// For one model radius, at the depth of the world's origin.
    float pixelsPerUnit() const { return pixelsPerUnit_; }
    /// Nothing is farther from the world's origin, in model radii.
    float reach() const { return reach_; }

    /// Along the line of sight, and about 1 long.
    vec3 toEye(vec3 position) const { return back_ - convergence_ * (position - origin_); }

    vec3 flatten(vec3 position) const {
        const vec3 turned = turn_ * (position - origin_);
        return turned / (1 - convergence_ * turned.z);
    }
    vec3 unflatten(vec3 flat) const { return flat / (1 + convergence_ * flat.z) * turn_ + origin_; }

    /// Pixels count from the world's origin, so that panning, or a wider picture, leaves the strokes the
    /// same.
    vec2 toPixels(vec3 flat) const { return vec2(flat) * pixelsPerUnit_; }

private:
    float scale_;
    mat3 turn_;
    vec3 origin_, back_;
    float convergence_, reach_, pixelsPerUnit_;
};

}  // namespace shadelab
