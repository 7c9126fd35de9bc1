#include "core/mesh/teapot.h"

#include <array>
#include <cmath>

#include "core/mesh/grid.h"

namespace shadelab::meshing {
namespace {

// From assets/teapot.csv. The first six are quarters of something round, the others halves.
constexpr float controlPoints[] = {
#include "teapot_points.inc"
};
constexpr int patchCount = 10, roundPatches = 6;
static_assert(std::size(controlPoints) == size_t(patchCount) * 16 * 3);

// In these units control points are whole numbers. So are the weights, which makes every sum exact, and
// patches that share a border weld whichever way they run along it.
constexpr double unitsPerLength = 1e5;

using Weights = std::array<double, 4>;
using Net = std::array<std::array<dvec3, 4>, 4>;

/// The cubic Bernstein polynomials at t / steps, times steps³.
Weights weigh(double t, int steps) {
    const double s = steps - t;
    return {s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t};
}

/// Their derivatives, but for a positive factor.
Weights weighSlope(double t, int steps) {
    const double s = steps - t;
    return {-s * s, s * s - 2 * s * t, 2 * s * t - t * t, t * t};
}

dvec3 blend(const Net& net, const Weights& across, const Weights& down) {
    dvec3 sum(0);
    for (size_t row = 0; row < 4; ++row)
        for (size_t column = 0; column < 4; ++column) sum += net[row][column] * (down[row] * across[column]);
    return sum;
}

GridVertex evaluate(const Net& net, ivec2 place, int steps) {
    // A row of control points that meet in a pole has no tangent, but just beside it there is one.
    constexpr double nudge = 1e-5;
    const double u = place.x, v = glm::clamp(double(place.y), nudge, steps - nudge);
    const dvec3 normal = glm::cross(blend(net, weigh(u, steps), weighSlope(v, steps)),
                                    blend(net, weighSlope(u, steps), weigh(v, steps)));
    const double weightSum = steps * steps * steps;
    return {blend(net, weigh(u, steps), weigh(place.y, steps)) / (weightSum * weightSum * unitsPerLength),
            glm::normalize(normal), dvec2(place) / double(steps)};
}

/// A patch turned to have Y up, and mirrored by the signs of `mirror`.
Net placeNet(int patch, dvec2 mirror) {
    const bool isReversed = mirror.x * mirror.y > 0;  // So that it faces outward.
    Net net;
    for (size_t row = 0; row < 4; ++row) {
        for (size_t column = 0; column < 4; ++column) {
            const float* point =
                &controlPoints[3 * (16 * patch + 4 * row + (isReversed ? 3 - column : column))];
            const dvec3 turned(point[0] * mirror.x, point[2], -point[1] * mirror.y);
            net[row][column] = glm::floor(turned * unitsPerLength + 0.5);
        }
    }
    return net;
}

}  // namespace

SourceMesh makeTeapot(int steps) {
    SourceMesh mesh;
    for (int patch = 0; patch < patchCount; ++patch) {
        for (int copy = 0; copy < (patch < roundPatches ? 4 : 2); ++copy) {
            const Net net = placeNet(patch, {copy & 2 ? -1 : 1, copy & 1 ? -1 : 1});
            addGrid(mesh, ivec2(steps), [&](ivec2 place) { return evaluate(net, place, steps); });
        }
    }
    return mesh;
}

}  // namespace shadelab::meshing
