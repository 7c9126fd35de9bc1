#include "core/lines/edges.h"

#include <array>
#include <cmath>
#include <numbers>

#include "core/batches.h"
#include "core/lines/sketch.h"
#include "core/mesh/topology.h"
#include "core/model.h"

namespace shadelab {
namespace {

/// acos to within 0.02 radians, which is plenty for a weight.
float estimateAngle(float cosine) {
    const float size = std::min(std::abs(cosine), 1.0f);
    const float acute = std::sqrt(1 - size) * (1.5708f - 0.175f * size);
    return cosine < 0 ? std::numbers::pi_v<float> - acute : acute;
}

/// Whether a neighbour, `step` away from a point and `drop` off its tangent plane, leaves a smooth silhouette
/// too far from the faces: on a cylinder of a dozen sides, or at the tip of a cone.
bool isTooCoarse(vec3 step, float drop) {
    constexpr float largeDrop = 0.05f, smallDrop = 0.02f;  // Model radii: 18 and 7 pixels of 800.
    constexpr float steepSine = 0.55f;
    return drop > smallDrop && (drop > largeDrop || drop > steepSine * glm::length(step));
}

class EdgeFinder {
public:
    EdgeFinder(const Mesh& mesh, const Topology& topology)
        : mesh_(mesh), topology_(topology), cornerCount_(uint32_t(topology.points.size())) {}

    Edges find() && {
        numberFans();
        averageNormals();
        splitFans(measureFans());
        listSharpEdges();
        boundMeshlets();
        return std::move(edges_);
    }

    Edges sketch() && {
        edges_.fans = mesh_.indices;
        for (const PackedNormal& normal : mesh_.normals)
            edges_.tangentPlanes.emplace_back(normal.unpack(), 0);
        measureFans();
        edges_.isOnRim.resize(mesh_.normals.size());
        for (uint32_t corner = 0; corner < cornerCount_; ++corner) {
            if (!topology_.creases[corner]) continue;
            edges_.isOnRim[edges_.fans[corner]] = edges_.isOnRim[edges_.fans[nextCorner(corner)]] = 1;
            if (!topology_.hasOpposite(corner))
                edges_.sharp.push_back({corner, corner, SharpEdge::Kind::Boundary});
            else if (corner < topology_.opposites[corner])
                edges_.sharp.push_back({corner, topology_.opposites[corner], SharpEdge::Kind::Crease});
        }
        boundMeshlets();
        return std::move(edges_);
    }

private:
    vec3 positionAt(uint32_t corner) const { return mesh_.positions[mesh_.indices[corner]]; }

    /// The three edges of the triangle whose first corner is `first`.
    std::array<vec3, 3> sidesOf(uint32_t first) const {
        const vec3 a = positionAt(first), b = positionAt(first + 1), c = positionAt(first + 2);
        return {b - a, c - b, a - c};
    }

    /// A triangle with no area lies along its longest edge, and takes the normal of the face beyond it.
    vec3 faceNormalAt(uint32_t corner) const {
        constexpr float leastHeight = 1e-6f;
        constexpr int mostSteps = 4;
        vec3 normal(0);
        for (int step = 0; step < mostSteps; ++step) {
            const uint32_t first = corner - corner % 3;
            const auto sides = sidesOf(first);
            const vec3 lengths(glm::length(sides[0]), glm::length(sides[1]), glm::length(sides[2]));
            const int longest = lengths.x > std::max(lengths.y, lengths.z) ? 0
                                : lengths.y > lengths.z                    ? 1
                                                                           : 2;
            const vec3 cross = glm::cross(sides[0], sides[1]);
            const float twiceArea = glm::length(cross);
            if (twiceArea > 0) normal = cross / twiceArea;
            if (twiceArea > leastHeight * lengths[longest] || !topology_.hasOpposite(first + longest)) break;
            corner = topology_.opposites[first + longest];
        }
        return normal;
    }

    bool isSmooth(uint32_t corner) const {
        return topology_.hasOpposite(corner) && !topology_.creases[corner] &&
               topology_.points[topology_.opposites[corner]] != topology_.points[corner];
    }

    /// A point that touches no sharp edge is one fan, with the point's number. So is another point's first.
    void numberFans() {
        std::vector<uint8_t> isSplit(topology_.pointCount), isTaken(topology_.pointCount);
        forEachIndex(cornerCount_, [&](uint32_t corner) {
            if (!isSmooth(corner))
                isSplit[topology_.points[corner]] = isSplit[topology_.points[nextCorner(corner)]] = 1;
        });

        constexpr uint32_t unset = 0xffffffff;
        std::vector<uint32_t>& fans = edges_.fans;
        fans = topology_.points;
        for (uint32_t& fan : fans)
            if (isSplit[fan]) fan = unset;

        uint32_t fanCount = topology_.pointCount;
        for (uint32_t start = 0; start < cornerCount_; ++start) {
            if (fans[start] != unset) continue;
            const uint32_t point = topology_.points[start];
            const uint32_t fan = fans[start] = isTaken[point] ? fanCount++ : point;
            isTaken[point] = 1;
            for (uint32_t corner = start; isSmooth(corner); fans[corner] = fan) {
                corner = nextCorner(topology_.opposites[corner]);
                if (corner == start) break;
            }
            for (uint32_t corner = start; isSmooth(previousCorner(corner)); fans[corner] = fan) {
                corner = topology_.opposites[previousCorner(corner)];
                if (fans[corner] == fan) break;
            }
        }
        edges_.tangentPlanes.assign(fanCount, vec4(0));
    }

    /// Weighted by area, so that a fillet doesn't bend the flat face beside it, and by angle, so that it
    /// doesn't matter which way a quad's diagonal runs.
    void averageNormals() {
        forEachIndex(cornerCount_ / 3, [&](uint32_t triangle) {
            const uint32_t first = 3 * triangle;
            const auto sides = sidesOf(first);
            const vec4 cross(glm::cross(sides[0], sides[1]), 0);
            const vec3 lengths(glm::length(sides[0]), glm::length(sides[1]), glm::length(sides[2]));
            for (int k = 0, before = 2; k < 3; before = k++) {
                const float scale = std::max(lengths[k] * lengths[before], 1e-30f);
                const float angle = estimateAngle(-glm::dot(sides[k], sides[before]) / scale);
                edges_.tangentPlanes[edges_.fans[first + k]] += cross * angle;
            }
        });
        for (vec4& plane : edges_.tangentPlanes)
            if (const float length = glm::length(plane); length > 0) plane /= length;
    }

    /// Puts each tangent plane through its point, measures its roughness, and returns which fans are coarse.
    std::vector<uint8_t> measureFans() {
        std::vector<uint8_t> isCoarse(edges_.tangentPlanes.size());
        edges_.roughness.resize(isCoarse.size());
        forEachIndex(cornerCount_ / 3, [&](uint32_t triangle) {
            const uint32_t first = 3 * triangle;
            const auto sides = sidesOf(first);
            for (int k = 0, before = 2; k < 3; before = k++) {
                const uint32_t fan = edges_.fans[first + k];
                const vec3 normal(edges_.tangentPlanes[fan]);
                edges_.tangentPlanes[fan].w = -glm::dot(normal, positionAt(first + k));
                const float drop = std::abs(glm::dot(sides[k], normal));
                const float dropBefore = std::abs(glm::dot(sides[before], normal));
                edges_.roughness[fan] = std::max(edges_.roughness[fan], std::max(drop, dropBefore));
                if (isTooCoarse(sides[k], drop) || isTooCoarse(sides[before], dropBefore) ||
                    normal == vec3(0))
                    isCoarse[fan] = 1;
            }
        });
        return isCoarse;
    }

    /// Gives each corner of a coarse fan its own face's plane, so that silhouettes there follow edges.
    void splitFans(const std::vector<uint8_t>& isCoarse) {
        std::vector<vec4>& planes = edges_.tangentPlanes;
        const auto added =
            size_t(std::ranges::count_if(edges_.fans, [&](uint32_t fan) { return isCoarse[fan]; }));
        if (added == 0 || added > Edges::mostSharpEdges) return;
        planes.reserve(planes.size() + added);
        for (uint32_t corner = 0; corner < cornerCount_; ++corner) {
            if (!isCoarse[edges_.fans[corner]]) continue;
            edges_.fans[corner] = uint32_t(planes.size());
            const vec3 normal = faceNormalAt(corner);
            planes.emplace_back(normal, -glm::dot(normal, positionAt(corner)));
        }
        edges_.roughness.resize(planes.size());
        hasFacets_ = true;
    }

    void listSharpEdges() {
        using enum SharpEdge::Kind;
        const std::vector<uint32_t>& fans = edges_.fans;
        edges_.isOnRim.assign(edges_.tangentPlanes.size(), 0);
        std::vector<uint32_t> junctions;
        for (uint32_t corner = 0; corner < cornerCount_; ++corner) {
            const uint32_t opposite = topology_.opposites[corner], next = nextCorner(corner);
            const auto sharesFans = [&] {
                return fans[corner] == fans[nextCorner(opposite)] && fans[next] == fans[opposite];
            };
            if (isSmooth(corner) && (!hasFacets_ || sharesFans())) continue;
            edges_.isOnRim[fans[corner]] = edges_.isOnRim[fans[next]] = 1;
            if (edges_.sharp.size() + junctions.size() >= Edges::mostSharpEdges) continue;
            if (opposite == Topology::nonManifold)
                junctions.push_back(corner);
            else if (opposite == Topology::boundary)
                edges_.sharp.push_back({corner, corner, Boundary});
            else if (corner < opposite)
                edges_.sharp.push_back({corner, opposite, topology_.creases[corner] ? Crease : Facet});
        }
        listJunctions(junctions);
    }

    void listJunctions(std::vector<uint32_t>& corners) {
        const auto nameEdge = [&](uint32_t corner) {
            const auto [low, high] =
                std::minmax(topology_.points[corner], topology_.points[nextCorner(corner)]);
            return uint64_t(low) << 32 | high;
        };
        std::ranges::sort(corners, {}, nameEdge);
        for (size_t first = 0, end = 0; first < corners.size(); first = end) {
            while (end < corners.size() && nameEdge(corners[end]) == nameEdge(corners[first])) ++end;
            for (size_t i = first; i < end; ++i)
                edges_.sharp.push_back({corners[i], uint32_t(end - first), SharpEdge::Kind::Junction});
        }
    }

    void boundMeshlets() {
        edges_.meshlets.reserve(mesh_.triangleCount() / Meshlet::mostTriangles + mesh_.clusters.size());
        for (const Cluster& cluster : mesh_.clusters)
            for (uint32_t done = 0; done < cluster.triangleCount; done += Meshlet::mostTriangles)
                addMeshlet(cluster.firstTriangle + done,
                           std::min(cluster.triangleCount - done, Meshlet::mostTriangles));
    }

    void addMeshlet(uint32_t firstTriangle, uint32_t triangleCount) {
        const uint32_t first = 3 * firstTriangle, end = first + 3 * triangleCount;
        const auto normalAt = [&](uint32_t corner) {
            return vec3(edges_.tangentPlanes[edges_.fans[corner]]);
        };
        // A corner of each triangle is enough to choose the centre and the axis.
        vec3 center(0), axis(0);
        for (uint32_t corner = first; corner < end; corner += 3) {
            center += positionAt(corner) / float(triangleCount);
            axis += normalAt(corner);
        }
        axis /= std::max(glm::length(axis), 1e-6f);
        float squaredRadius = 0, cosine = 1;
        for (uint32_t corner = first; corner < end; ++corner) {
            const vec3 offset = positionAt(corner) - center;
            squaredRadius = std::max(squaredRadius, glm::dot(offset, offset));
            cosine = std::min(cosine, glm::dot(normalAt(corner), axis));
        }
        edges_.meshlets.push_back({firstTriangle, triangleCount, center, std::sqrt(squaredRadius), axis,
                                   cosine > 0 ? std::sqrt(1 - cosine * cosine) : 2.0f});
    }

    const Mesh& mesh_;
    const Topology& topology_;
    uint32_t cornerCount_;
    bool hasFacets_ = false;
    Edges edges_;
};

}  // namespace

Edges findEdges(const Mesh& mesh, const Topology& topology) {
    return EdgeFinder(mesh, topology).find();
}

Edges sketchEdges(const Mesh& mesh, const Topology& topology) {
    return EdgeFinder(mesh, topology).sketch();
}

}  // namespace shadelab
