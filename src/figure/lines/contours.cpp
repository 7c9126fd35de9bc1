// Contours follow the mesh's own edges. So they close round whatever the faces cover, and no face of their
// own surface sticks out past them to be forgiven (Bénard and Hertzmann 2019, "Line Drawings from 3D
// Models").

#include "figure/lines/contours.h"

#include "core/mesh/topology.h"

namespace shadelab {
namespace {

/// 1 or −1 by the sign of their product, and 0 if they are all but at right angles.
int8_t findSide(vec3 a, vec3 b) {
    const double product = glm::dot(a, b);
    if (product * product <= double(edgeOnSine * edgeOnSine) * glm::dot(a, a) * glm::dot(b, b)) return 0;
    return product > 0 ? 1 : -1;
}

std::optional<Role> findRole(const FeatureEdge& edge, std::span<const vec3> wings, const Eye& eye) {
    using enum FeatureEdge::Kind;
    if (edge.kind == Meeting) return Role::Crease;
    if (edge.kind == Border) return Role::Border;
    const vec3 across = glm::cross(edge.to - edge.from, eye.toEye(edge.from));
    bool hasLeft = false, hasRight = false;
    for (const vec3 wing : wings) {
        const int8_t side = findSide(wing, across);
        hasLeft |= side > 0;
        hasRight |= side < 0;
    }
    if (edge.kind == Sharp) return hasLeft && hasRight ? Role::Crease : Role::SharpContour;
    return hasLeft != hasRight ? std::optional(Role::SmoothContour) : std::nullopt;
}

}  // namespace

void forEachEdgeInView(const PlacedModel& placed, Layer layer, const Eye& eye,
                       const std::function<void(const EdgeInView&, float done)>& visit) {
    const Features& features = layer == Layer::Opaque ? placed.features : placed.ghostFeatures;
    if (features.smoothEdges.empty()) return;
    const auto work = float(2 * features.edges.size() + 1);
    for (size_t i = 0; i < features.edges.size(); ++i) {
        const FeatureEdge& edge = features.edges[i];
        if (const auto role = findRole(edge, features.wingsOf(edge), eye))
            visit({edge.from, edge.to, edge.part, *role}, float(i) / work);
    }

    const Mesh& mesh = placed.model.full;
    const auto positionAt = [&](uint32_t corner) { return mesh.positions[mesh.indices[corner]]; };
    std::vector<int8_t> facing(mesh.triangleCount());
    forEachShownTriangle(mesh, placed.arrangement, layer, [&](uint32_t triangle, uint32_t part) {
        const vec3 first = positionAt(3 * triangle);
        const vec3 normal =
            glm::cross(positionAt(3 * triangle + 1) - first, positionAt(3 * triangle + 2) - first);
        facing[triangle] = findSide(normal, eye.toEye(first + placed.arrangement.parts[part].move));
    });
    forEachShownTriangle(mesh, placed.arrangement, layer, [&](uint32_t triangle, uint32_t part) {
        for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
            if (!(features.smoothEdges[triangle] >> corner % 3 & 1) ||
                facing[triangle] == facing[mesh.edges.opposites[corner] / 3])
                continue;
            EdgeInView edge{positionAt(corner), positionAt(nextCorner(corner)), part, Role::SmoothContour};
            if (placeLine(edge.from, edge.to, part, placed.arrangement))
                visit(edge, 0.5f + 0.5f * float(triangle) / float(facing.size()));
        }
    });
}

}  // namespace shadelab
