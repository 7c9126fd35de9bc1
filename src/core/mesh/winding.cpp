#include "core/mesh/welded_mesh.h"

namespace shadelab::meshing {
namespace {

constexpr size_t mostCoarseTriangles = 4000;

enum Turn : uint8_t { Unseen = 0, Keep = 1, Flip = 2, Both = Keep | Flip };

struct Component {
    uint32_t size = 0;
    uint32_t flips = 0;
    bool isOpen = false;
    bool isOneSided = false;  ///< Like a Möbius strip.
};

/// Lists in `members` the triangles joined to `seed`, and notes which must turn to agree with it.
Component flood(const WeldedMesh& welded, uint32_t seed, uint32_t* members, uint8_t* turns) {
    const uint32_t* const points = welded.topology.points.data();
    const uint32_t* const opposites = welded.topology.opposites.data();
    Component component{.size = 1};
    members[0] = seed;
    turns[seed] = Keep;
    uint32_t visited = 0;
    const auto visit = [=, &visited, &component, hasSeams = welded.hasSeams](uint32_t, uint32_t) {
        Component found = component;
        uint32_t next = visited;
        for (; next < found.size && next < visited + batchSize; ++next) {
            const uint32_t triangle = members[next];
            const uint8_t turn = turns[triangle];
            found.flips += turn == Flip;
            for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
                const uint32_t opposite = opposites[corner];
                if (opposite >= Topology::nonManifold) {
                    found.isOpen = true;
                    continue;
                }
                const uint8_t wanted = hasSeams && points[corner] == points[opposite] ? turn ^ Both : turn;
                // Without branches, which would be guessed wrong a third of the time.
                const uint8_t known = turns[opposite / 3];
                turns[opposite / 3] = known == Unseen ? wanted : known;
                members[found.size] = opposite / 3;
                found.size += known == Unseen;
                found.isOneSided |= (known | wanted) == Both;
            }
        }
        visited = next;
        component = found;
    };
    while (visited < component.size) forBatches(1, visit);
    return component;
}

bool isInsideOut(const WeldedMesh& welded, std::span<const uint32_t> members, const uint8_t* turns) {
    const vec3 origin = welded.positionAt(3 * members[0]);
    const bool isWhole = members.size() == welded.topology.triangleCount();  // Then memory is read in order.
    double volume = 0;
    forEachIndex(members.size(), [&](uint32_t i) {
        const uint32_t triangle = isWhole ? i : members[i];
        const float part = glm::dot(welded.areaVector(triangle), welded.positionAt(3 * triangle) - origin);
        volume += turns[triangle] == Flip ? -part : part;
    });
    return volume < 0;
}

/// Clears `twoSided` but on a wall: a two-sided component whose rim runs along other faces all the way.
void keepWalls(WeldedMesh& welded, const Component& component, std::span<const uint32_t> members) {
    const auto isOfWall = [&](uint32_t triangle) {
        const auto edges = std::span(welded.topology.opposites).subspan(3 * size_t(triangle), 3);
        return welded.isTwoSided(triangle) && std::ranges::count(edges, Topology::boundary) == 0;
    };
    if (component.isOpen && std::ranges::all_of(members, isOfWall)) return;
    for (const uint32_t triangle : members) welded.tags.twoSided[triangle] = 0;
}

}  // namespace

void flipTriangle(WeldedMesh& welded, uint32_t triangle) {
    Topology& topology = welded.topology;
    const uint32_t first = 3 * triangle;
    std::swap(topology.points[first + 1], topology.points[first + 2]);
    if (!welded.vertices.empty()) std::swap(welded.vertices[first + 1], welded.vertices[first + 2]);
    std::swap(topology.opposites[first], topology.opposites[first + 2]);
    for (const uint32_t corner : {first, first + 2})
        if (topology.hasOpposite(corner)) topology.opposites[topology.opposites[corner]] = corner;
    if (welded.tags.diagonals.empty()) return;
    uint8_t& bits = welded.tags.diagonals[triangle];
    bits = (bits & 2) | (bits & 1) << 2 | (bits & 4) >> 2;
}

Components mendWinding(WeldedMesh& welded, bool findsCavities) {
    const size_t count = welded.topology.triangleCount();
    Components components{.ofTriangle = std::vector<uint32_t>(count)};
    std::vector<uint32_t> queue(count + 1);
    std::vector<uint8_t> turns(count, Unseen);
    std::vector<Shell> shells;
    bool isAnyOneSided = false;
    for (uint32_t seed = 0, seen = 0; seen < count; ++seed) {
        if (turns[seed] != Unseen) continue;
        const Component component = flood(welded, seed, &queue[seen], turns.data());
        const auto members = std::span(queue).subspan(seen, component.size);
        seen += component.size;
        isAnyOneSided |= component.isOneSided;
        const bool isClosed = !component.isOpen && !component.isOneSided;
        components.areClosed &= isClosed;
        const bool isReversed =
            isClosed ? isInsideOut(welded, members, turns.data()) : 2 * component.flips > component.size;
        if (isClosed) shells.push_back({members, isReversed != (2 * component.flips > component.size)});
        if (!welded.tags.twoSided.empty()) keepWalls(welded, component, members);
        const uint32_t number =
            component.size <= mostCoarseTriangles ? Components::coarse : components.denseCount++;
        if (number == 0 && !isReversed && component.flips == 0) continue;
        for (const uint32_t triangle : members) {
            components.ofTriangle[triangle] = number;
            if ((turns[triangle] == Flip) != isReversed) flipTriangle(welded, triangle);
        }
    }
    welded.hasSeams = isAnyOneSided;
    if (std::ranges::count(welded.tags.twoSided, 1) == 0) release(welded.tags.twoSided);
    if (findsCavities) components.cavities = turnCavitiesInward(welded, shells);
    return components;
}

}  // namespace shadelab::meshing
