#pragma once

#include "figure/lines/eye.h"
#include "figure/scene/scene.h"

namespace shadelab {

inline constexpr uint32_t noTriangle = 0xffffffff;

/// What one eye sees of a model. It is exact on the faces as they are, so nothing but rounding needs slack.
class Sight {
public:
    /// `placed` must outlive this.
    Sight(const PlacedModel& placed, const View& view);

    const PlacedModel& placed() const { return placed_; }
    const Eye& eye() const { return eye_; }

    /// The stretches of a line in model space that are seen, as ascending fractions of the way along it in
    /// the picture. They last until the next call. A line on a cap is also hidden by the first `winningCaps`.
    std::span<const vec2> cut(vec3 from, vec3 to, uint32_t winningCaps = 0);

    struct Hit {
        uint32_t triangle = noTriangle;  ///< Of the placed mesh.
        float depth = -INFINITY;         ///< z in flat space.
    };
    /// The nearest face at a pixel, as Eye counts them.
    Hit cast(vec2 pixel) const;

private:
    /// Hides what the triangle covers of the line that is being cut. False if that is nothing new.
    bool cover(uint32_t triangle);
    /// The stretch that it covers on the side where `sides`, its corners' distances from the line, are
    /// positive.
    std::optional<vec2> findCovered(uint32_t triangle, const vec3* corners, vec3 sides) const;
    bool hide(std::vector<vec2>& open, float from, float to) const;

    const PlacedModel& placed_;
    const PlacedMesh& mesh_;
    Eye eye_;
    std::vector<vec3> flat_;  ///< The mesh's positions.

    // Of the line that is being cut, in flat space.
    vec3 start_{0};
    vec2 along_{0};
    float length_ = 0, rise_ = 0;
    uint32_t winningCaps_ = 0;
    /// What is still uncovered just to its left, and just to its right. It is hidden only where both sides
    /// are covered, so a face that merely comes up to it, as those beside an outline do, can't hide it.
    std::array<std::vector<vec2>, 2> open_;
    std::vector<vec2> seen_;
    /// Lines come in the mesh's order, so what hid the last ones likely hides the next.
    std::array<uint32_t, 4> lastCovers_{};
    uint32_t coverCount_ = 0;
};

}  // namespace shadelab
