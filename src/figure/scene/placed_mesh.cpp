#include "figure/scene/placed_mesh.h"

#include "core/batches.h"
#include "core/parts/caps.h"
#include "figure/scene/trapezoids.h"

namespace shadelab {
namespace {

/// Takes the end that is kept first, so that both triangles of an edge get the very same point.
vec3 crossPlane(vec3 kept, vec3 lost, const SectionPlane& plane) {
    vec3 point = glm::mix(kept, lost, plane.beyond(kept) / (plane.beyond(kept) - plane.beyond(lost)));
    point[plane.axis] = plane.at;
    return point;
}

std::array<vec3, 3> readCorners(const Mesh& mesh, uint32_t triangle) {
    const uint32_t* vertices = &mesh.indices[3 * size_t(triangle)];
    return {mesh.positions[vertices[0]], mesh.positions[vertices[1]], mesh.positions[vertices[2]]};
}

std::vector<vec3> clipTriangle(const std::array<vec3, 3>& corners, const SectionPlane& plane) {
    std::vector<vec3> kept;
    for (int k = 0; k < 3; ++k) {
        const vec3 here = corners[k], next = corners[(k + 1) % 3];
        const bool isKept = plane.beyond(here) <= 0;
        if (isKept) kept.push_back(here);
        if (isKept != (plane.beyond(next) <= 0))
            kept.push_back(isKept ? crossPlane(here, next, plane) : crossPlane(next, here, plane));
    }
    return kept;
}

}  // namespace

std::optional<CutEdge> cutTriangle(const Mesh& mesh, uint32_t triangle, uint32_t part,
                                   const SectionPlane& plane) {
    const std::array<vec3, 3> corners = readCorners(mesh, triangle);
    std::optional<CutEdge> edge;
    for (int k = 0; k < 3; ++k) {
        const vec3 here = corners[k], next = corners[(k + 1) % 3];
        const bool isKept = plane.beyond(here) <= 0;
        if (isKept == (plane.beyond(next) <= 0)) continue;
        if (!edge) edge = {here, here, triangle, part};
        (isKept ? edge->to : edge->from) =
            isKept ? crossPlane(here, next, plane) : crossPlane(next, here, plane);
    }
    return edge;
}

PlacedMesh::PlacedMesh(const Model& model, const Arrangement& arrangement)
    : mesh_(model.full), positions_(mesh_.positions), indices_(mesh_.indices) {
    if (!arrangement.isAsFiled) placeParts(model, arrangement);
    std::vector<Bvh::Item> items(triangleCount());
    forEachIndex(items.size(), [&](uint32_t triangle) {
        items[triangle].index = triangle;
        items[triangle].bounds.addEach(3, [corners = cornersOf(triangle)](uint32_t k) { return corners[k]; });
    });
    tree_ = Bvh(std::move(items));
}

vec3 PlacedMesh::normalOf(uint32_t triangle) const {
    const auto [a, b, c] = cornersOf(triangle);
    const dvec3 normal = glm::cross(dvec3(b) - dvec3(a), dvec3(c) - dvec3(a));
    return normal / (glm::length(normal) + 1e-300);
}

void PlacedMesh::addPolygon(std::span<const vec3> corners, vec3 move, uint32_t source) {
    const auto first = uint32_t(ownPositions_.size());
    for (const vec3 corner : corners) ownPositions_.push_back(corner + move);
    for (uint32_t k = 2; k < corners.size(); ++k) {
        ownIndices_.insert(ownIndices_.end(), {first, first + k - 1, first + k});
        sources_.push_back(source);
    }
}

void PlacedMesh::placeParts(const Model& model, const Arrangement& arrangement) {
    // A part's clusters lie together, so a vertex need only remember the last part that used it.
    std::vector<std::pair<uint32_t, uint32_t>> copies(mesh_.positions.size(), {0xffffffff, 0});
    std::vector<Cap> capOfBody(arrangement.section ? model.parts.size() : 0);
    for (const Cluster& cluster : mesh_.clusters) {
        const Placement& placement = arrangement.parts[cluster.part];
        if (placement.isGhost || !arrangement.isShown(cluster)) continue;
        const uint32_t body = model.parts[cluster.part].body;
        for (uint32_t triangle = cluster.firstTriangle;
             triangle < cluster.firstTriangle + cluster.triangleCount; ++triangle) {
            if (placement.isCut) {
                const SectionPlane& plane = *arrangement.section;
                const std::array<vec3, 3> corners = readCorners(mesh_, triangle);
                if (const auto edge = cutTriangle(mesh_, triangle, cluster.part, plane)) {
                    addPolygon(clipTriangle(corners, plane), placement.move, triangle);
                    if (!cluster.isWall && hasCap(model, arrangement, body))
                        capOfBody[body].edges.push_back(*edge);
                    continue;
                }
                if (plane.beyond(corners[0]) > 0) continue;
            }
            for (const uint32_t vertex : std::span(mesh_.indices).subspan(3 * size_t(triangle), 3)) {
                if (copies[vertex].first != cluster.part) {
                    copies[vertex] = {cluster.part, uint32_t(ownPositions_.size())};
                    ownPositions_.push_back(mesh_.positions[vertex] + placement.move);
                }
                ownIndices_.push_back(copies[vertex].second);
            }
            sources_.push_back(triangle);
        }
    }

    firstOfCaps_ = uint32_t(sources_.size());
    for (uint32_t body = 0; body < capOfBody.size(); ++body)
        if (!capOfBody[body].edges.empty()) caps_.push_back({body, std::move(capOfBody[body].edges)});
    std::ranges::sort(caps_, {}, [&](const Cap& cap) { return rankCap(model, cap.body); });
    for (uint32_t cap = 0; cap < caps_.size(); ++cap)
        for (const auto& corners : cutIntoTrapezoids(caps_[cap].edges, arrangement.section->axis))
            addPolygon(corners, arrangement.parts[caps_[cap].body].move, cap);
    positions_ = ownPositions_;
    indices_ = ownIndices_;
}

}  // namespace shadelab
