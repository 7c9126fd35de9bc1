#include "figure/ray_caster.h"

#include <cmath>

namespace shadelab::test {
namespace {

constexpr dvec2 inPixel(0.4871, 0.5193);

}  // namespace

RayCaster::RayCaster(const SourceMesh& mesh, Viewpoint viewpoint, int side)
    : side_(side),
      scale_(0.45 * side * (viewpoint.isPerspective ? std::sqrt(15.0) / 4 : 1)),
      convergence_(viewpoint.isPerspective ? 0.25 : 0) {
    dvec3 low(INFINITY), high(-INFINITY);
    for (const dvec3 position : mesh.positions) low = min(low, position), high = max(high, position);
    const dvec3 center = (low + high) / 2.0;
    double radius = 0;
    for (const dvec3 position : mesh.positions) radius = std::max(radius, distance(position, center));

    const double yaw = glm::radians(viewpoint.yaw), pitch = glm::radians(viewpoint.pitch);
    const dvec3 back(std::cos(pitch) * std::sin(yaw), std::sin(pitch), std::cos(pitch) * std::cos(yaw));
    const dvec3 right(std::cos(yaw), 0, -std::sin(yaw));
    const glm::dmat3 axes(right, cross(back, right), back);
    for (size_t triangle = 0; triangle < mesh.indices.size() / 3; ++triangle) {
        Face face{.solid = mesh.partOfTriangle.empty() ? 0 : mesh.partOfTriangle[triangle]};
        dvec3 corners[3];
        for (size_t k = 0; k < 3; ++k) {
            corners[k] = (dvec3(mesh.positions[mesh.indices[3 * triangle + k]]) - center) / radius * axes;
            face.corners[k] = dvec2(corners[k]) * scale_ / (1 - convergence_ * corners[k].z) + side / 2.0;
        }
        face.normal = normalize(cross(corners[1] - corners[0], corners[2] - corners[0]));
        const double facing = face.normal.z - convergence_ * dot(face.normal, corners[0]);
        if (!(std::abs(facing) > 1e-6)) continue;
        face.normal *= facing > 0 ? 1 : -1;
        face.offset = dot(face.normal, corners[0]);
        faces_.push_back(face);
    }

    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) map_.push_back({dvec2(x, y) + inPixel});
        for (int face = 0; face < std::ssize(faces_); ++face) {
            const dvec2 span = crossRow(faces_[face], y + inPixel.y) - inPixel.x;
            if (span.x > span.y) continue;
            for (int x = int(std::ceil(span.x)); x <= span.y; ++x) meet(face, map_[size_t(y) * side + x]);
        }
    }
}

dvec2 RayCaster::crossRow(const Face& face, double y) {
    dvec2 span(INFINITY, -INFINITY);
    for (int k = 0; k < 3; ++k) {
        const dvec2 &a = face.corners[k], &b = face.corners[(k + 1) % 3];
        if ((a.y < y) == (b.y < y)) continue;
        const double x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
        span = {std::min(span.x, x - 1e-9), std::max(span.y, x + 1e-9)};
    }
    return span;
}

dvec3 RayCaster::locate(dvec2 pixel, double depth) const {
    return {(pixel - side_ / 2.0) / scale_ * (1 - convergence_ * depth), depth};
}

void RayCaster::meet(int face, Hit& hit) const {
    const Face& own = faces_[face];
    const double across = dot(own.normal, locate(hit.pixel, 0));
    const double depth = (own.offset - across) / (own.normal.z - convergence_ * across);
    if (depth > hit.depth) hit.depth = depth, hit.face = face;
}

RayCaster::Hit RayCaster::cast(dvec2 pixel) const {
    Hit hit{pixel};
    for (int face = 0; face < std::ssize(faces_); ++face)
        if (const dvec2 span = crossRow(faces_[face], pixel.y); span.x <= pixel.x && pixel.x <= span.y)
            meet(face, hit);
    return hit;
}

RayCaster::Change RayCaster::compare(const Hit& a, const Hit& b) const {
    if (a.face == b.face) return Change::None;
    if (a.face < 0 || b.face < 0) return Change::Outline;
    const Face &first = faces_[a.face], &second = faces_[b.face];
    if (std::abs(a.depth - b.depth) > 0.02) return Change::Step;
    if (first.solid != second.solid) return Change::Solid;
    const double cosine = dot(first.normal, second.normal);
    if (cosine < std::cos(glm::radians(45.0))) return Change::Crease;
    // A surface without a break rises no faster than its faces do.
    const dvec3 step = locate(a.pixel, a.depth) - locate(b.pixel, b.depth);
    const double rise = dot(step, first.normal), otherRise = dot(step, second.normal);
    const bool isBroken = rise * otherRise > 0 && std::min(std::abs(rise), std::abs(otherRise)) > 1e-4;
    return isBroken || cosine < std::cos(glm::radians(35.0)) ? Change::Slight : Change::None;
}

RayCaster::Change RayCaster::compareClosely(const Hit& a, const Hit& b) const {
    const Change change = compare(a, b);
    if (change == Change::None || distance(a.pixel, b.pixel) < 1e-3) return change;
    const Hit middle = cast((a.pixel + b.pixel) / 2.0);
    return std::min(compareClosely(a, middle), compareClosely(middle, b));
}

}  // namespace shadelab::test
