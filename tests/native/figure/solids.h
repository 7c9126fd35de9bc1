#pragma once

// Solids as CAD programs tessellate them, and the ways in which exporters then spoil them.

#include <random>
#include <span>

#include "core/source_mesh.h"

namespace shadelab::test {

/// Anticlockwise.
using Outline = std::vector<dvec2>;

/// The same numbers with every standard library.
class Dice {
public:
    explicit Dice(uint32_t seed) : random_(seed) {}

    double between(double low, double high) { return low + (high - low) * double(random_()) / 0x1p32; }
    int whole(int low, int high) { return low + int(random_() % uint32_t(high - low + 1)); }

private:
    std::mt19937 random_;
};

Outline makeRectangle(dvec2 low, dvec2 high);
Outline makePolygon(int sides, double radius, double phase = 0);

/// Positive if it is anticlockwise.
double measureArea(std::span<const vec2> ring);

/// Steps of random heights, multiples of 0.25, along a foot on y = 0 from x = 0 to 1.
Outline makeSkyline(Dice& dice);

/// Replaces each corner that is off the Y axis with an arc of `steps` facets.
Outline roundCorners(const Outline& outline, double radius, int steps);

SourceMesh extrude(const Outline& outline, double fromZ, double toZ);

/// Turns an outline that lies at x ≥ 0 about the Y axis.
SourceMesh turn(const Outline& profile, int sides, double phase = 0);

SourceMesh move(SourceMesh mesh, vec3 offset, float degrees = 0, vec3 axis = {0, 0, 1});

/// Cuts some triangles in two without their neighbours, and closes some of those T-junctions with a sliver.
SourceMesh addTJunctions(const SourceMesh& mesh, Dice& dice);

/// As a text file with six digits has it, of a part that lies a few of its sizes from the origin.
SourceMesh roundCoordinates(SourceMesh mesh);

}  // namespace shadelab::test
