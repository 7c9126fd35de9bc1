#include <utility>

#include "core/mesh/welded_mesh.h"

namespace shadelab::meshing {
namespace {

constexpr uint32_t none = Topology::boundary;

/// Noting at each far point who came first keeps matching linear, however many edges meet at a point.
struct Arrival {
    uint32_t from = none;
    uint32_t corner = 0;
};

/// Pairs the half-edges on `point`'s list. Returns whether any two run the same way.
bool matchList(uint32_t point, uint32_t head, const uint32_t* points, uint32_t* opposites,
               Arrival* arrivals) {
    bool hasSeam = false;
    for (uint32_t corner = head, link = 0; corner != none; corner = link) {
        link = std::exchange(opposites[corner], Topology::boundary);
        Arrival& arrival = arrivals[points[corner] ^ points[nextCorner(corner)] ^ point];
        // Which half comes first can't be predicted, so both take the same path: the first pairs with itself.
        const bool isSecond = arrival.from == point;
        const uint32_t first = isSecond ? arrival.corner : corner, taken = opposites[first];
        arrival = {point, first};
        if (taken == Topology::boundary) {
            opposites[first] = corner;
            opposites[corner] = isSecond ? first : Topology::boundary;
            hasSeam |= isSecond & (points[first] == points[corner]);
        } else {
            if (taken != Topology::nonManifold) opposites[taken] = Topology::nonManifold;
            opposites[first] = opposites[corner] = Topology::nonManifold;
        }
    }
    return hasSeam;
}

}  // namespace

void findOpposites(WeldedMesh& welded) {
    Topology& topology = welded.topology;
    topology.opposites.resize(topology.points.size());
    const uint32_t* const points = topology.points.data();
    uint32_t* const opposites = topology.opposites.data();

    // Each half-edge joins a list at its later point: files tend to add points in the order of their faces,
    // so the lists then run through memory in order. Until it is matched, `opposites` holds its link.
    std::vector<uint32_t> lists(topology.pointCount, none);
    forEachIndex(topology.triangleCount(), [=, heads = lists.data()](uint32_t triangle) {
        const uint32_t first = 3 * triangle, a = points[first], b = points[first + 1], c = points[first + 2];
        opposites[first] = std::exchange(heads[std::max(a, b)], first);
        opposites[first + 1] = std::exchange(heads[std::max(b, c)], first + 1);
        opposites[first + 2] = std::exchange(heads[std::max(c, a)], first + 2);
    });

    std::vector<Arrival> arrivals(topology.pointCount);
    welded.hasSeams = false;
    forEachIndex(topology.pointCount,
                 [=, &welded, heads = lists.data(), arrivals = arrivals.data()](uint32_t point) {
                     if (matchList(point, heads[point], points, opposites, arrivals)) welded.hasSeams = true;
                 });
}

}  // namespace shadelab::meshing
