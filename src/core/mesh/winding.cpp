#include "core/mesh/surface.h"

namespace shadelab::meshing {
namespace {

constexpr size_t mostCoarseTriangles = 4000;

enum Turn : uint8_t { Unseen, Keep, Flip };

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
    size_t size = 0;
    size_t flips = 0;
    double volume = 0;  ///< Six times what it encloses, once the flips are made.
    bool isClosed = true;
};

/// Lists in `members` the triangles joined to `seed`, and notes which must turn to agree with it.
Component flood(const Surface& surface, uint32_t seed, std::span<uint32_t> members,
                std::span<uint8_t> turns) {
    const Topology& topology = surface.topology;
    const vec3 origin = surface.positionAt(3 * seed);
    Component component;
    members[component.size++] = seed;
    turns[seed] = Keep;
    for (size_t next = 0; next < component.size; ++next) {
        const uint32_t triangle = members[next];
        const uint8_t turn = turns[triangle];
        for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
            const uint32_t opposite = topology.opposites[corner];
            if (opposite >= Topology::nonManifold) {
                component.isClosed = false;
                continue;
            }
            const uint8_t wanted =
                topology.points[corner] == topology.points[opposite] ? Keep + Flip - turn : turn;
            if (turns[opposite / 3] == Unseen) {
                turns[opposite / 3] = wanted;
                members[component.size++] = opposite / 3;
            } else if (turns[opposite / 3] != wanted) {
                component.isClosed = false;  // One-sided, like a Klein bottle.
            }
        }
        component.flips += turn == Flip;
        if (!component.isClosed) continue;
        const float volume =
            glm::dot(surface.areaVector(triangle), surface.positionAt(3 * triangle) - origin);
        component.volume += turn == Flip ? -volume : volume;
    }
    return component;
}

}  // namespace

Components mendWinding(Surface& surface) {
    const size_t count = surface.topology.triangleCount();
    Components components{.isCoarse = std::vector<uint8_t>(count)};
    std::vector<uint32_t> members(count);
    std::vector<uint8_t> turns(count, Unseen);
    for (uint32_t seed = 0; seed < count; ++seed) {
        if (turns[seed] != Unseen) continue;
        const Component component = flood(surface, seed, members, turns);
        components.areClosed &= component.isClosed;
        const bool isReversed =
            component.isClosed ? component.volume < 0 : 2 * component.flips > component.size;
        const bool isCoarse = component.size <= mostCoarseTriangles;
        if (!isCoarse && !isReversed && component.flips == 0) continue;
        for (const uint32_t triangle : std::span(members).first(component.size)) {
            components.isCoarse[triangle] = isCoarse;
            if ((turns[triangle] == Flip) != isReversed) flip(surface, triangle);
        }
    }
    return components;
}

}  // namespace shadelab::meshing
