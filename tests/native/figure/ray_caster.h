#pragma once

// The reference for line drawings: every ray against every triangle, in doubles. It shares no code with the
// product, and takes its camera from docs/equations.md.

#include "core/source_mesh.h"

namespace shadelab::test {

struct Viewpoint {
    double yaw = 0, pitch = 0;  ///< Degrees.
    bool isPerspective = false;
};

class RayCaster {
public:
    /// Each of the mesh's parts is a solid. The picture is square.
    RayCaster(const SourceMesh& mesh, Viewpoint viewpoint, int side);

    struct Hit {
        dvec2 pixel{0};
        double depth = -1e30;  ///< Toward the eye, in model radii.
        int face = -1;
    };

    Hit cast(dvec2 pixel) const;
    /// Of a ray near each pixel's centre, cast beforehand. Off the centre it misses edges at round numbers.
    const Hit& at(int x, int y) const { return map_[size_t(y) * side_ + x]; }

    /// The pixels in which a solid is seen.
    long measureArea(uint32_t solid) const {
        return std::ranges::count_if(
            map_, [&](const Hit& hit) { return hit.face >= 0 && faces_[hit.face].solid == solid; });
    }

    /// How two hits differ, from the most to the least.
    enum class Change : uint8_t { Outline, Step, Solid, Crease, Slight, None };
    Change compare(const Hit& a, const Hit& b) const;
    /// The same, for only what is abrupt between them: a steep face is no step, and a tight curve no crease.
    Change compareClosely(const Hit& a, const Hit& b) const;

private:
    struct Face {
        dvec2 corners[3];
        dvec3 normal;   ///< Toward the eye.
        double offset;  ///< Of its plane.
        uint32_t solid;
    };

    dvec3 locate(dvec2 pixel, double depth) const;
    /// Where a row enters and leaves a face.
    static dvec2 crossRow(const Face& face, double y);
    void meet(int face, Hit& hit) const;

    int side_;
    double scale_, convergence_;
    std::vector<Face> faces_;
    std::vector<Hit> map_;
};

}  // namespace shadelab::test
