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
constexpr int finestAround = 160;

/// The cosine and sine of `step / steps` of a turn. They are exact at each quarter, so seams and poles weld.
dvec2 findOnCircle(int step, int steps) {
    const double angle = std::numbers::pi / 2 * (4 * step % steps) / steps;
    dvec2 point(std::cos(angle), std::sin(angle));
    for (int quarter = 0; quarter < 4 * step / steps; ++quarter) point = {-point.y, point.x};
    return point;
}

/// Level and of length 1. It starts at the back, which hides the seam, and passes the front to the right.
dvec3 findOutward(int column, int around) {
    const dvec2 turn = findOnCircle(column, around);
    return {-turn.y, 0, -turn.x};
}

SourceMesh makeSphere(int around) {
    const ivec2 cells(around, (around + 1) / 2);
    SourceMesh mesh;
    addGrid(mesh, cells, [&](ivec2 place) {
        const dvec2 fromPole = findOnCircle(place.y, 2 * cells.y);
        const dvec3 normal = findOutward(place.x, around) * fromPole.y + dvec3(0, fromPole.x, 0);
        return GridVertex{normal, normal, dvec2(place) / dvec2(cells)};
    });
    return mesh;
}

SourceMesh makeTorus(ivec2 cells) {
    constexpr double ringRadius = 0.7, tubeRadius = 0.3;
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

SourceMesh makeCylinder(ivec2 cells) {
    constexpr double radius = 0.6, halfHeight = 0.8;
    const int around = cells.x;
    SourceMesh mesh;
    addGrid(mesh, cells, [&](ivec2 place) {
        const dvec2 uv = dvec2(place) / dvec2(cells);
        const dvec3 normal = findOutward(place.x, around);
        return GridVertex{normal * radius + dvec3(0, halfHeight * (1 - 2 * uv.y), 0), normal, uv};
    });
    for (const double side : {1, -1}) {
        addGrid(mesh, {around, 1}, [&](ivec2 place) {
            const dvec3 outward = findOutward(place.x, around) * double(side > 0 ? place.y : 1 - place.y);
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

SourceMesh makeShape(std::string_view name, int segments) {
    const int around = segments > 0 ? segments : finestAround;
    // A patch of the teapot is a quarter of the way round.
    if (name == "teapot") return makeTeapot(segments > 0 ? (segments + 3) / 4 : 20);
    if (name == "torus") return makeTorus({around, segments > 0 ? std::max((segments + 1) / 2, 3) : 72});
    // Rows give lighting per vertex somewhere to put a highlight.
    if (name == "cylinder") return makeCylinder({around, std::min((around + 3) / 4, 8)});
    if (name == "sphere") return makeSphere(around);
    assert(name == "cube");
    return makeCube();
}

}  // namespace shadelab
