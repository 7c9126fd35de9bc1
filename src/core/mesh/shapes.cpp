#include "core/mesh/shapes.h"

#include <cassert>
#include <cmath>
#include <numbers>

#include "core/mesh/grid.h"
#include "core/mesh/teapot.h"

namespace shadelab {
namespace {

using namespace meshing;

// The chords then lie within 0.0002 of the circle: a fifth of a pixel on a 4K screen.
constexpr int around = 160;

/// The cosine and sine of `step / steps` of a turn. They are exact at each quarter, so seams and poles weld.
dvec2 findOnCircle(int step, int steps) {
    const double angle = std::numbers::pi / 2 * (4 * step % steps) / steps;
    dvec2 point(std::cos(angle), std::sin(angle));
    for (int quarter = 0; quarter < 4 * step / steps; ++quarter) point = {-point.y, point.x};
    return point;
}

/// Level and of length 1. It starts at the back, which hides the seam, and passes the front to the right.
dvec3 findOutward(int column) {
    const dvec2 turn = findOnCircle(column, around);
    return {-turn.y, 0, -turn.x};
}

SourceMesh makeSphere() {
    const ivec2 cells(around, around / 2);
    SourceMesh mesh;
    addGrid(mesh, cells, [&](ivec2 place) {
        const dvec2 fromPole = findOnCircle(place.y, around);
        const dvec3 normal = findOutward(place.x) * fromPole.y + dvec3(0, fromPole.x, 0);
        return GridVertex{normal, normal, dvec2(place) / dvec2(cells)};
    });
    return mesh;
}

SourceMesh makeTorus() {
    constexpr double ringRadius = 0.7, tubeRadius = 0.3;
    const ivec2 cells(around, 72);
    SourceMesh mesh;
    mesh.materials[0] = {.color = {0, 1, 1}, .hasColor = true};
    addGrid(mesh, cells, [&](ivec2 place) {
        const dvec3 outward(findOnCircle(place.x, cells.x), 0);
        const dvec2 tube = findOnCircle(place.y, cells.y);
        const dvec3 normal = outward * -tube.x + dvec3(0, 0, tube.y);
        return GridVertex{outward * ringRadius + normal * tubeRadius, normal, dvec2(place) / dvec2(cells)};
    });
    return mesh;
}

SourceMesh makeCylinder() {
    constexpr double radius = 0.6, halfHeight = 0.8;
    const ivec2 cells(around, 8);  // Rows give lighting per vertex somewhere to put a highlight.
    SourceMesh mesh;
    addGrid(mesh, cells, [&](ivec2 place) {
        const dvec2 uv = dvec2(place) / dvec2(cells);
        const dvec3 normal = findOutward(place.x);
        return GridVertex{normal * radius + dvec3(0, halfHeight * (1 - 2 * uv.y), 0), normal, uv};
    });
    for (const double side : {1, -1}) {
        addGrid(mesh, {around, 1}, [&](ivec2 place) {
            const dvec3 outward = findOutward(place.x) * double(side > 0 ? place.y : 1 - place.y);
            const dvec3 normal(0, side, 0);
            return GridVertex{outward * radius + normal * halfHeight, normal,
                              0.5 + 0.5 * dvec2(outward.x, outward.z * side)};
        });
    }
    return mesh;
}

SourceMesh makeCube() {
    SourceMesh mesh;
    for (int side = 0; side < 6; ++side) {
        dvec3 normal(0);
        normal[side / 2] = side % 2 ? -1 : 1;
        const dvec3 down = normal.y == 0 ? dvec3(0, -1, 0) : dvec3(0, 0, normal.y);
        const dvec3 right = glm::cross(normal, down);
        addGrid(mesh, {1, 1}, [&](ivec2 place) {
            return GridVertex{normal + right * (2.0 * place.x - 1) + down * (2.0 * place.y - 1), normal,
                              dvec2(place)};
        });
    }
    return mesh;
}

}  // namespace

SourceMesh makeShape(std::string_view name) {
    if (name == "teapot") return makeTeapot();
    if (name == "torus") return makeTorus();
    if (name == "cylinder") return makeCylinder();
    if (name == "sphere") return makeSphere();
    assert(name == "cube");
    return makeCube();
}

}  // namespace shadelab
