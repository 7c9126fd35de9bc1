// A CAD solid's faces are smooth, so its only edges are their borders. Facets lie off the true surface by up
// to half the step from one to the next, so two faces that meet smoothly have facets that far apart.

#include "core/mesh/welded_mesh.h"

namespace shadelab::meshing {
namespace {

/// How far the file's normals at a triangle's corners turn from its own, at most, as a chord.
float measureBend(const WeldedMesh& welded, const Attributes& attributes, uint32_t triangle) {
    const vec3 own = welded.faces[triangle].normal();
    float bend = 0;
    for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
        const vec3 normal = attributes.normals[welded.vertices[corner]].unpack();
        if (normal != vec3(0))
            bend = std::max(bend, std::min(glm::distance(normal, own), glm::distance(normal, -own)));
    }
    return bend;
}

}  // namespace

void markCadCreases(WeldedMesh& welded, const Attributes& attributes) {
    constexpr float smoothChord = 0.0175f;  // 1°: blends are fitted to about half of it.
    constexpr float unevenness = 1.5f;      // Steps differ, and a mesher's normals are only averages.
    const std::vector<uint32_t>& faces = welded.tags.cadFaces;
    Topology& topology = welded.topology;
    forEachIndex(3 * faces.size(), [&](uint32_t corner) {
        if (!topology.hasOpposite(corner)) return;
        const uint32_t here = corner / 3, there = topology.opposites[corner] / 3;
        if (faces[here] == 0 || faces[there] == 0) return;
        if (faces[here] == faces[there] && welded.partOf(here) == welded.partOf(there)) {
            topology.creases[corner] = 0;
            return;
        }
        const vec3 a = welded.faces[here].normal(), b = welded.faces[there].normal();
        if (attributes.normals.empty() || a == vec3(0) || b == vec3(0)) return;
        const float bends = measureBend(welded, attributes, here) + measureBend(welded, attributes, there);
        topology.creases[corner] = glm::distance(a, b) > smoothChord + unevenness * bends;
    });
}

}  // namespace shadelab::meshing
