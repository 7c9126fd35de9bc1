#include "figure/lines/marks.h"

#include "core/mesh/disjoint_sets.h"
#include "figure/tangent/tangent_edges.h"

namespace shadelab {
namespace {

Topology recoverTopology(const Mesh& mesh) {
    Topology topology{.pointCount = uint32_t(mesh.positions.size()), .opposites = mesh.edges.opposites};
    meshing::DisjointSets points(mesh.positions.size());
    for (uint32_t corner = 0; corner < mesh.indices.size(); ++corner) {
        topology.creases.push_back(mesh.edges.isCrease(corner));
        if (!topology.hasOpposite(corner)) continue;
        const uint32_t vertex = mesh.indices[corner], opposite = topology.opposites[corner];
        const bool isTwisted = mesh.positions[vertex] == mesh.positions[mesh.indices[opposite]];
        points.join(vertex, mesh.indices[isTwisted ? opposite : nextCorner(opposite)]);
    }
    topology.points.reserve(mesh.indices.size());
    for (const uint32_t vertex : mesh.indices) topology.points.push_back(points.find(vertex));
    return topology;
}

}  // namespace

Curves listTangentEdges(const Model& model) {
    const Mesh& mesh = model.full;
    const std::vector<uint32_t>& faces = mesh.cadFaceOfTriangle;
    const std::vector<uint8_t> isRecovered =
        faces.empty() ? findTangentEdges(mesh.positions, mesh.indices, recoverTopology(mesh))
                      : std::vector<uint8_t>();
    Curves curves;
    for (const Cluster& cluster : mesh.clusters) {
        for (uint32_t corner = 3 * cluster.firstTriangle;
             corner < 3 * (cluster.firstTriangle + cluster.triangleCount); ++corner) {
            const uint32_t opposite = mesh.edges.opposites[corner];
            if (opposite >= Topology::nonManifold || opposite < corner || mesh.edges.isCrease(corner))
                continue;
            if (faces.empty() ? isRecovered[corner] : faces[corner / 3] != faces[opposite / 3])
                curves.add(std::array{mesh.positions[mesh.indices[corner]],
                                      mesh.positions[mesh.indices[nextCorner(corner)]]},
                           Pen::Tangent, cluster.part);
        }
    }
    return curves;
}

}  // namespace shadelab
