#include "core/mesh/surface.h"

namespace shadelab::meshing {
namespace {

constexpr size_t mostCoarseTriangles = 4000;

enum Turn : uint8_t { Unseen = 0, Keep = 1, Flip = 2, Both = Keep | Flip };

/// Swaps the triangle's last two corners, which also swaps its first and last edges.
void flip(Surface& surface, uint32_t triangle) {
    Topology& topology = surface.topology;
    const uint32_t first = 3 * triangle;
    std::swap(topology.points[first + 1], topology.points[first + 2]);
    if (!surface.vertices.empty()) std::swap(surface.vertices[first + 1], surface.vertices[first + 2]);
    std::swap(topology.opposites[first], topology.opposites[first + 2]);
    for (const uint32_t corner : {first, first + 2})
        if (topology.hasOpposite(corner)) topology.opposites[topology.opposites[corner]] = corner;
}

struct Component {
    uint32_t size = 0;
    uint32_t flips = 0;
    bool isOpen = false;
    bool isOneSided = false;  ///< Like a Möbius strip.
};

/// Lists in `members` the triangles joined to `seed`, and notes which must turn to agree with it.
Component flood(const Surface& surface, uint32_t seed, uint32_t* members, uint8_t* turns) {
    const uint32_t* const points = surface.topology.points.data();
    const uint32_t* const opposites = surface.topology.opposites.data();
    Component component{.size = 1};
    members[0] = seed;
    turns[seed] = Keep;
    uint32_t visited = 0;
    const auto visit = [=, &visited, &component, hasSeams = surface.hasSeams](uint32_t, uint32_t) {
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

bool isInsideOut(const Surface& surface, std::span<const uint32_t> members, const uint8_t* turns) {
    const vec3 origin = surface.positionAt(3 * members[0]);
    const bool isWhole = members.size() == surface.topology.triangleCount();  // Then memory is read in order.
    double volume = 0;
    forEachIndex(members.size(), [&](uint32_t i) {
        const uint32_t triangle = isWhole ? i : members[i];
        const float part = glm::dot(surface.areaVector(triangle), surface.positionAt(3 * triangle) - origin);
        volume += turns[triangle] == Flip ? -part : part;
    });
    return volume < 0;
}

}  // namespace

Components mendWinding(Surface& surface) {
    const size_t count = surface.topology.triangleCount();
    Components components{.isCoarse = std::vector<uint8_t>(count)};
    std::vector<uint32_t> queue(count + 1);
    std::vector<uint8_t> turns(count, Unseen);
    bool isAnyOneSided = false;
    for (uint32_t seed = 0, seen = 0; seen < count; ++seed) {
        if (turns[seed] != Unseen) continue;
        const Component component = flood(surface, seed, queue.data(), turns.data());
        const auto members = std::span(queue).first(component.size);
        seen += component.size;
        isAnyOneSided |= component.isOneSided;
        const bool isClosed = !component.isOpen && !component.isOneSided;
        components.areClosed &= isClosed;
        const bool isReversed =
            isClosed ? isInsideOut(surface, members, turns.data()) : 2 * component.flips > component.size;
        const bool isCoarse = component.size <= mostCoarseTriangles;
        if (!isCoarse && !isReversed && component.flips == 0) continue;
        for (const uint32_t triangle : members) {
            components.isCoarse[triangle] = isCoarse;
            if ((turns[triangle] == Flip) != isReversed) flip(surface, triangle);
        }
    }
    surface.hasSeams = isAnyOneSided;
    return components;
}

}  // namespace shadelab::meshing
