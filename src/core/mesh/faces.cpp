#include <cmath>

#include "core/mesh/surface.h"

namespace shadelab::meshing {
namespace {

/// atan2(y, x) for y > 0, as a fraction of 180°, to within a step of Face::angles.
/// The polynomial is Abramowitz and Stegun's 4.4.47.
float findAngle(float y, float x) {
    const float t = (y - std::abs(x)) / (y + std::abs(x)), s = t * t;
    const float radians =
        t * (0.9998660f + s * (-0.3302995f + s * (0.1801410f + s * (-0.0851330f + s * 0.0208351f))));
    return 0.5f - std::copysign(0.25f - radians * 0.31830989f, x);
}

/// Rounds half away from zero, without the library call that `round` is in WebAssembly.
std::int16_t packFraction(float value) {
    return std::int16_t(value * 32767 + std::copysign(0.5f, value));
}

uint32_t findLongestEdge(const Surface& surface, uint32_t triangle) {
    const auto length = [&](uint32_t corner) {
        return glm::distance(surface.positionAt(corner), surface.positionAt(nextCorner(corner)));
    };
    uint32_t longest = 3 * triangle;
    for (const uint32_t corner : {longest + 1, longest + 2})
        if (length(corner) > length(longest)) longest = corner;
    return longest;
}

/// Three points in a line, as CAD exporters write to close a T-junction, count as part of the face that lies
/// along their longest edge. That keeps a crease there in one piece, and makes none on a flat face.
void lendNormal(Surface& surface, uint32_t sliver) {
    constexpr int mostSteps = 16;
    const Topology& topology = surface.topology;
    glm::i16vec3& normal = surface.faces[sliver].packedNormal;
    uint32_t triangle = sliver;
    for (int step = 0; step < mostSteps && normal == glm::i16vec3(0); ++step) {
        uint32_t edge = findLongestEdge(surface, triangle);
        if (!topology.hasOpposite(edge)) edge = nextCorner(edge);
        if (!topology.hasOpposite(edge)) return;
        triangle = topology.opposites[edge] / 3;
        normal = surface.faces[triangle].packedNormal;
    }
}

}  // namespace

double measureFaces(Surface& surface) {
    // A triangle is a sliver if it is both thin and so low that rounding its points could turn it over.
    constexpr float sliverHeight = 1e-6f, sliverRatio = 0.01f;
    surface.faces.resize(surface.topology.triangleCount());
    std::vector<uint32_t> slivers;
    double doubleArea = 0;
    for (uint32_t triangle = 0; triangle < surface.faces.size(); ++triangle) {
        const vec3 a = surface.positionAt(3 * triangle);
        const vec3 ab = surface.positionAt(3 * triangle + 1) - a,
                   ac = surface.positionAt(3 * triangle + 2) - a;
        const vec3 across = glm::cross(ab, ac);
        const float length = glm::length(across), abab = glm::dot(ab, ab), abac = glm::dot(ab, ac);
        doubleArea += length;

        Face& face = surface.faces[triangle];
        const float baseSquared = std::max(abab, glm::dot(ac, ac));
        if (length * length <= sliverHeight * sliverHeight * baseSquared &&
            length <= sliverRatio * baseSquared) {
            face = {glm::i16vec3(0), glm::u16vec3(1)};
            face.angles[int(previousCorner(findLongestEdge(surface, triangle)) % 3)] = 65535;
            slivers.push_back(triangle);
            continue;
        }
        const vec3 normal = across * (1 / length);
        face.packedNormal = {packFraction(normal.x), packFraction(normal.y), packFraction(normal.z)};
        // No angle may round to nothing: it may be all that a vertex has.
        const float atA = findAngle(length, abac), atB = findAngle(length, abab - abac);
        face.angles = glm::u16vec3(vec3(atA, atB, 1 - atA - atB) * 65530.0f + 2.0f);
    }
    for (const uint32_t sliver : slivers) lendNormal(surface, sliver);
    return doubleArea / 2;
}

}  // namespace shadelab::meshing
