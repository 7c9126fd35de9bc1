#include "figure/solids.h"

#include <glm/gtc/matrix_transform.hpp>

#include "io/triangulate.h"

namespace shadelab::test {
namespace {

using std::numbers::pi;

void addFace(SourceMesh& mesh, std::initializer_list<vec3> corners) {
    for (const vec3* corner = corners.begin() + 2; corner < corners.end(); ++corner) {
        const vec3 a = *corners.begin(), b = corner[-1], c = *corner;
        if (a == b || b == c || c == a) continue;
        for (const vec3 position : {a, b, c}) {
            mesh.indices.push_back(uint32_t(mesh.positions.size()));
            mesh.positions.push_back(position);
        }
    }
}

}  // namespace

Outline makeRectangle(dvec2 low, dvec2 high) {
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

Outline makePolygon(int sides, double radius, double phase) {
    Outline outline(sides);
    for (int i = 0; i < sides; ++i)
        outline[i] =
            radius * dvec2(std::cos(2 * pi * (i + phase) / sides), std::sin(2 * pi * (i + phase) / sides));
    return outline;
}

double measureArea(std::span<const vec2> ring) {
    double area = 0;
    for (size_t i = 0; i < ring.size(); ++i) {
        const dvec2 a = ring[i], b = ring[(i + 1) % ring.size()];
        area += (a.x * b.y - a.y * b.x) / 2;
    }
    return area;
}

Outline makeSkyline(Dice& dice) {
    Outline outline{{0, 0}, {1, 0}};
    const int steps = dice.whole(2, 4);
    for (int step = steps, level = dice.whole(0, 3); step > 0; --step, level = (level + dice.whole(1, 3)) % 4)
        for (const int x : {step, step - 1}) outline.emplace_back(double(x) / steps, 0.25 * (level + 1));
    return outline;
}

Outline roundCorners(const Outline& outline, double radius, int steps) {
    Outline rounded;
    for (size_t i = 0, count = outline.size(); i < count; ++i) {
        const dvec2 corner = outline[i];
        if (corner.x == 0) {
            rounded.push_back(corner);
            continue;
        }
        const dvec2 in = normalize(corner - outline[(i + count - 1) % count]);
        const dvec2 out = normalize(outline[(i + 1) % count] - corner);
        const double bend = std::atan2(in.x * out.y - in.y * out.x, dot(in, out));
        const dvec2 start = corner - in * radius * std::tan(std::abs(bend) / 2);
        const dvec2 inward = dvec2(-in.y, in.x) * (bend > 0 ? 1.0 : -1.0);
        for (int step = 0; step <= steps; ++step) {
            const double angle = std::abs(bend) * step / steps;
            rounded.push_back(start + radius * (in * std::sin(angle) + inward * (1 - std::cos(angle))));
        }
    }
    return rounded;
}

SourceMesh extrude(const Outline& outline, double fromZ, double toZ) {
    SourceMesh mesh;
    std::vector<dvec3> foot;
    std::vector<uint32_t> corners, cap;
    for (uint32_t i = 0; i < outline.size(); ++i) {
        const dvec2 a = outline[i], b = outline[(i + 1) % outline.size()];
        addFace(mesh, {vec3(a, fromZ), vec3(b, fromZ), vec3(b, toZ), vec3(a, toZ)});
        foot.emplace_back(a, 0);
        corners.push_back(i);
    }
    std::vector<uint8_t> diagonals;
    triangulate(corners, foot, cap, diagonals);
    for (size_t i = 0; i < cap.size(); i += 3) {
        const dvec2 a = outline[cap[i]], b = outline[cap[i + 1]], c = outline[cap[i + 2]];
        addFace(mesh, {vec3(a, toZ), vec3(b, toZ), vec3(c, toZ)});
        addFace(mesh, {vec3(c, fromZ), vec3(b, fromZ), vec3(a, fromZ)});
    }
    return mesh;
}

SourceMesh turn(const Outline& profile, int sides, double phase) {
    SourceMesh mesh;
    const Outline circle = makePolygon(sides, 1, phase);
    const auto at = [&](size_t corner, int side) {
        const dvec2 point = profile[corner % profile.size()], around = circle[side % sides];
        return vec3(point.x * around.y, point.y, point.x * around.x) + 0.0f;
    };
    for (size_t i = 0; i < profile.size(); ++i)
        for (int side = 0; side < sides; ++side)
            addFace(mesh, {at(i, side), at(i, side + 1), at(i + 1, side + 1), at(i + 1, side)});
    return mesh;
}

SourceMesh move(SourceMesh mesh, vec3 offset, float degrees, vec3 axis) {
    const mat3 rotation(glm::rotate(mat4(1), glm::radians(degrees), axis));
    for (vec3& position : mesh.positions) position = rotation * position + offset;
    return mesh;
}

SourceMesh addTJunctions(const SourceMesh& mesh, Dice& dice) {
    SourceMesh cut;
    for (size_t first = 0; first < mesh.indices.size(); first += 3) {
        const int start = dice.whole(0, 2), habit = dice.whole(0, 5);
        const auto at = [&](int k) { return mesh.positions[mesh.indices[first + (start + k) % 3]]; };
        const vec3 middle = habit < 3 ? at(0) : glm::mix(at(0), at(1), float(dice.between(0.2, 0.8)));
        addFace(cut, {at(2), at(0), middle, at(1)});
        if (habit == 5) addFace(cut, {at(0), at(1), middle});
    }
    return cut;
}

SourceMesh roundCoordinates(SourceMesh mesh) {
    const dvec3 offset(3.1415926, 2.7182818, -4.6692016);
    for (vec3& position : mesh.positions)
        position = glm::round((dvec3(position) + offset) * 1e5) / 1e5 - offset;
    return mesh;
}

}  // namespace shadelab::test
