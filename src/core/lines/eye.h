#pragma once

#include "core/lines/box_tree.h"
#include "core/view.h"

namespace shadelab {

/// The camera as seen from the model, and the "flat space" in which lines are tested for visibility: there
/// perspective is already applied, so every line of sight runs along z (toward the viewer), while planes
/// stay planes and lengths near the origin stay in model units.
class Eye {
public:
    Eye(const View& view, const mat4& worldFromModel)
        : viewFromModel_(view.viewFromWorld * worldFromModel),
          distance_(view.eyeDistance),
          convergence_(view.isPerspective ? 1 / view.eyeDistance : 0),
          position_(glm::transpose(viewFromModel_)[2], convergence_) {}

    /// Homogeneous, in the model's axes, and scaled so that its product with a plane is close to n·v.
    vec4 position() const { return position_; }

    float distance() const { return distance_; }

    vec3 turn(vec3 modelDirection) const { return viewFromModel_ * modelDirection; }

    float magnificationAt(float z) const { return 1 / (1 - convergence_ * z); }

    vec3 flatten(vec3 modelPosition) const {
        const vec3 turned = turn(modelPosition);
        return turned * magnificationAt(turned.z);
    }

    /// Holds a meshlet in flat space. Its depth is that of the nearest point.
    DepthBox bound(const Meshlet& meshlet) const {
        const vec3 low = turn(meshlet.center) - meshlet.radius, high = low + 2 * meshlet.radius;
        const float nearest = std::min(high.z, 1.0f);
        const float least = magnificationAt(low.z), most = magnificationAt(nearest);
        return {glm::min(vec2(low) * least, vec2(low) * most),
                glm::max(vec2(high) * least, vec2(high) * most), nearest * most};
    }

    /// 1 if every normal of a cluster or meshlet faces the eye from all over it, −1 if none does, else 0.
    int classify(const auto& cluster) const {
        constexpr float margin = 0.002f;  // Keeps faces that are all but edge-on among the undecided.
        const vec3 toEye = vec3(position_) - convergence_ * cluster.center;
        const float reach = (cluster.coneSine + margin) * glm::length(toEye) + convergence_ * cluster.radius;
        const float along = glm::dot(cluster.coneAxis, toEye);
        return int(along > reach) - int(along < -reach);
    }

private:
    mat3 viewFromModel_;
    float distance_;
    float convergence_;
    vec4 position_;
};

}  // namespace shadelab
