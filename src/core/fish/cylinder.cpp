#include "core/fish/cylinder.h"

#include <array>
#include <cmath>
#include <numbers>

namespace shadelab {
namespace {

constexpr int lengthSteps = 120;
constexpr int flankSteps = 32;  // A multiple of 8, so that a row of vertices runs along the fins' roots.
constexpr int stepsBetweenRings = 4;
constexpr int stepsBetweenWires = 2;

/// From the snout. Rings crowd toward it, where the surface turns quickly to close.
float findRingU(int ring) {
    constexpr float crowded = 12;
    const float steps = ring < crowded ? float(ring * ring) / (2 * crowded) : ring - crowded / 2;
    return 1 - steps / (lengthSteps - crowded / 2);
}

CylinderVertex makeVertex(int ring, int row, float side) {
    const vec2 uv(findRingU(ring), float(row) / flankSteps);
    const float angle = uv.y * std::numbers::pi_v<float>;
    const float z = side * std::max(std::sin(angle), 1e-6f);
    return {{(uv.x - 0.5f) * cylinderLength, std::cos(angle), z}, uv, vec2(0)};
}

void addQuad(Cylinder& cylinder, size_t a, size_t b, size_t c, size_t d) {
    for (const size_t index : {a, b, c, a, c, d}) cylinder.indices.push_back(uint16_t(index));
}

template <class VertexAt>
void addWire(Cylinder& cylinder, int steps, vec2 direction, VertexAt vertexAt) {
    for (int step = 0; step <= steps; ++step) {
        const size_t first = cylinder.vertices.size();
        CylinderVertex vertex = vertexAt(step);
        for (const float edge : {1.0f, -1.0f}) {
            vertex.wire = edge * direction;
            cylinder.vertices.push_back(vertex);
        }
        if (step > 0) addQuad(cylinder, first - 2, first - 1, first + 1, first);
    }
}

}  // namespace

Cylinder makeSolidCylinder() {
    Cylinder cylinder;
    for (const float side : {1.0f, -1.0f}) {
        for (int ring = 0; ring <= lengthSteps; ++ring) {
            for (int row = 0; row <= flankSteps; ++row) {
                const size_t here = cylinder.vertices.size();
                cylinder.vertices.push_back(makeVertex(ring, row, side));
                if (ring == 0 || row == 0) continue;
                const size_t ahead = here - (flankSteps + 1);
                std::array corners{here, ahead, ahead - 1, here - 1};
                // The diagonals of the lower half mirror those of the upper, and so does the outline.
                if (row > flankSteps / 2) std::ranges::rotate(corners, corners.begin() + 1);
                if (side < 0) std::swap(corners[1], corners[3]);
                addQuad(cylinder, corners[0], corners[1], corners[2], corners[3]);
            }
        }
    }
    return cylinder;
}

Cylinder makeWireCylinder() {
    Cylinder cylinder;
    for (const float side : {1.0f, -1.0f}) {
        for (int ring = stepsBetweenRings; ring <= lengthSteps; ring += stepsBetweenRings)
            addWire(cylinder, flankSteps, {0, 1}, [&](int row) { return makeVertex(ring, row, side); });
        for (int row = 0; row <= flankSteps; row += stepsBetweenWires)
            addWire(cylinder, lengthSteps, {1, 0}, [&](int ring) { return makeVertex(ring, row, side); });
    }
    return cylinder;
}

IndexRange findBand(SkinPoint point) {
    int ring = 0;
    while (ring < lengthSteps - 1 && findRingU(ring + 1) > point.uv.x) ++ring;
    // With one to spare on each side, since the rasteriser rounds.
    const int first = std::clamp(ring - 1, 0, lengthSteps - 3);
    constexpr size_t indicesPerRing = 6 * flankSteps;
    return {indicesPerRing * ((point.isFarFlank ? lengthSteps : 0) + first), indicesPerRing * 3};
}

}  // namespace shadelab
