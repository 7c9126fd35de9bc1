#include <utility>

#include "core/mesh/surface.h"

namespace shadelab::meshing {

void findOpposites(Topology& topology) {
    constexpr uint32_t none = 0xffffffff;
    const std::span<const uint32_t> points = topology.points;
    topology.opposites.resize(points.size());
    const std::span<uint32_t> opposites = topology.opposites;

    // Each half-edge joins a list at its lower point. Until it is matched, `opposites` holds its link.
    std::vector<uint32_t> heads(topology.pointCount, none);
    for (uint32_t first = 0; first < points.size(); first += 3) {
        const uint32_t a = points[first], b = points[first + 1], c = points[first + 2];
        opposites[first] = std::exchange(heads[std::min(a, b)], first);
        opposites[first + 1] = std::exchange(heads[std::min(b, c)], first + 1);
        opposites[first + 2] = std::exchange(heads[std::min(c, a)], first + 2);
    }

    // Noting at each far point who came first keeps this linear, however many edges meet at a point.
    struct Arrival {
        uint32_t from = none;
        uint32_t corner = 0;
    };
    std::vector<Arrival> arrivals(topology.pointCount);
    for (uint32_t point = 0; point < topology.pointCount; ++point) {
        for (uint32_t corner = heads[point], link = 0; corner != none; corner = link) {
            link = opposites[corner];
            Arrival& first = arrivals[points[corner] ^ points[nextCorner(corner)] ^ point];
            if (first.from != point) {
                first = {point, corner};
                opposites[corner] = Topology::boundary;
            } else if (opposites[first.corner] == Topology::boundary) {
                opposites[first.corner] = corner;
                opposites[corner] = first.corner;
            } else {
                if (topology.hasOpposite(first.corner))
                    opposites[opposites[first.corner]] = Topology::nonManifold;
                opposites[first.corner] = opposites[corner] = Topology::nonManifold;
            }
        }
    }
}

}  // namespace shadelab::meshing
