#include "core/mesh/edges.h"

#include <array>
#include <cmath>
#include <numbers>

#include "core/batches.h"
#include "core/mesh/topology.h"
#include "core/model.h"

namespace shadelab {
namespace {

using Meshlet = Edges::Meshlet;

/// acos to within 0.02 radians, which is plenty for a weight.
float estimateAngle(float cosine) {
    const float size = std::min(std::abs(cosine), 1.0f);
    const float acute = std::sqrt(1 - size) * (1.5708f - 0.175f * size);
    return cosine < 0 ? std::numbers::pi_v<float> - acute : acute;
}

/// Whether a neighbour, `step` away from a point, is so far off its tangent plane that a smooth silhouette
/// would leave the faces: on a cylinder of a dozen sides, or at the tip of a cone.
bool isTooCoarse(vec3 step, vec3 normal) {
    const float drop = std::abs(glm::dot(step, normal));
    constexpr float largeDrop = 0.05f, smallDrop = 0.02f;  // Model radii: 18 and 7 pixels of 800.
    constexpr float steepSine = 0.55f;
    return drop > smallDrop && (drop > largeDrop || drop > steepSine * glm::length(step));
}

uint32_t encodeDirection(vec3 direction, uint32_t flag) {
    const vec3 size = glm::abs(direction);
    vec2 place = vec2(direction) / std::max(size.x + size.y + size.z, 1e-30f);
    if (direction.z < 0)
        place = {std::copysign(1 - std::abs(place.y), place.x),
                 std::copysign(1 - std::abs(place.x), place.y)};
    const glm::uvec2 steps(place * 16383.0f + 16383.5f);
    return steps.x << 17 | steps.y << 2 | flag;
}

class EdgeFinder {
public:
    EdgeFinder(const Mesh& mesh, const Topology& topology)
        : mesh_(mesh), topology_(topology), cornerCount_(uint32_t(topology.points.size())) {}

    Edges find() && {
        numberFans();
        averageNormals();
        splitCoarseFans();
        listSharpEdges();
        return finish();
    }

    Edges sketch() && {
        edges_.fanOfCorner = mesh_.indices;
        normals_.reserve(mesh_.normals.size());
        for (const PackedNormal& normal : mesh_.normals) normals_.push_back(normal.unpack());
        isOnRim_.resize(normals_.size());
        for (uint32_t corner = 0; corner < cornerCount_; ++corner) {
            if (!topology_.creases[corner]) continue;
            markRim(corner);
            if (!topology_.hasOpposite(corner))
                addSharp(corner, corner, Edges::Sharp::Boundary);
            else if (corner < topology_.opposites[corner])
                addSharp(corner, topology_.opposites[corner], Edges::Sharp::Crease);
        }
        return finish();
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
        std::vector<uint32_t>& fans = edges_.fanOfCorner;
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
        normals_.assign(fanCount, vec3(0));
    }

    /// Weighted by area, so that a fillet doesn't bend the flat face beside it, and by angle, so that it
    /// doesn't matter which way a quad's diagonal runs.
    void averageNormals() {
        forEachIndex(cornerCount_ / 3, [&](uint32_t triangle) {
            const uint32_t first = 3 * triangle;
            const auto sides = sidesOf(first);
            const vec3 cross = glm::cross(sides[0], sides[1]);
            const vec3 lengths(glm::length(sides[0]), glm::length(sides[1]), glm::length(sides[2]));
            for (int k = 0, before = 2; k < 3; before = k++) {
                const float scale = std::max(lengths[k] * lengths[before], 1e-30f);
                const float angle = estimateAngle(-glm::dot(sides[k], sides[before]) / scale);
                normals_[edges_.fanOfCorner[first + k]] += cross * angle;
            }
        });
        for (vec3& normal : normals_)
            if (const float length = glm::length(normal); length > 0) normal /= length;
    }

    /// Gives each corner of a coarse fan its own face's normal, so that silhouettes there follow edges.
    void splitCoarseFans() {
        std::vector<uint32_t>& fans = edges_.fanOfCorner;
        std::vector<uint8_t> isCoarse(normals_.size());
        forEachIndex(cornerCount_ / 3, [&](uint32_t triangle) {
            const auto sides = sidesOf(3 * triangle);
            for (int k = 0, before = 2; k < 3; before = k++) {
                const uint32_t fan = fans[3 * triangle + k];
                const vec3 normal = normals_[fan];
                if (isTooCoarse(sides[k], normal) || isTooCoarse(sides[before], normal) || normal == vec3(0))
                    isCoarse[fan] = hasFacets_ = true;
            }
        });
        for (uint32_t corner = 0; hasFacets_ && corner < cornerCount_; ++corner) {
            if (!isCoarse[fans[corner]]) continue;
            fans[corner] = uint32_t(normals_.size());
            normals_.push_back(faceNormalAt(corner));
        }
    }

    void markRim(uint32_t corner) {
        isOnRim_[edges_.fanOfCorner[corner]] = isOnRim_[edges_.fanOfCorner[nextCorner(corner)]] = 1;
    }

    void addSharp(uint32_t corner, uint32_t other, Edges::Sharp::Kind kind) {
        const float sense = topology_.points[corner] == topology_.points[other] ? -1 : 1;
        edges_.sharp.push_back({edges_.fanOfCorner[corner], edges_.fanOfCorner[nextCorner(corner)],
                                encodeDirection(faceNormalAt(corner), kind),
                                encodeDirection(sense * faceNormalAt(other), 0)});
        sharpCorners_.push_back(corner);
    }

    void listSharpEdges() {
        using enum Edges::Sharp::Kind;
        const std::vector<uint32_t>& fans = edges_.fanOfCorner;
        isOnRim_.resize(normals_.size());
        forEachIndex(cornerCount_, [&](uint32_t corner) {
            const uint32_t opposite = topology_.opposites[corner];
            const auto sharesFans = [&] {
                return fans[corner] == fans[nextCorner(opposite)] &&
                       fans[nextCorner(corner)] == fans[opposite];
            };
            if (isSmooth(corner) && (!hasFacets_ || sharesFans())) return;
            markRim(corner);
            // Where three or more faces meet, each stands for itself on both sides, which is never a
            // silhouette.
            if (!topology_.hasOpposite(corner))
                addSharp(corner, nextCorner(corner), opposite == Topology::boundary ? Boundary : Crease);
            else if (corner < opposite)
                addSharp(corner, opposite, topology_.creases[corner] ? Crease : Facet);
        });
    }

    Edges finish() {
        edges_.meshlets.reserve(mesh_.triangleCount() / Meshlet::mostTriangles + mesh_.clusters.size());
        for (const Cluster& cluster : mesh_.clusters)
            for (uint32_t done = 0; done < cluster.triangleCount; done += Meshlet::mostTriangles)
                addMeshlet({.firstTriangle = cluster.firstTriangle + done,
                            .triangleCount = std::min(cluster.triangleCount - done, Meshlet::mostTriangles),
                            .part = cluster.part});

        edges_.fans.resize(normals_.size());
        forEachIndex(normals_.size(), [&](uint32_t fan) {
            edges_.fans[fan].normal = encodeDirection(normals_[fan], isOnRim_[fan]);
        });
        forEachIndex(cornerCount_, [&](uint32_t corner) {
            uint32_t& fan = edges_.fanOfCorner[corner];
            edges_.fans[fan].position = positionAt(corner);
            if (topology_.creases[corner]) fan |= Edges::crease;
            if (!mesh_.diagonals.empty() && mesh_.diagonals[corner / 3] >> corner % 3 & 1)
                fan |= Edges::diagonal;
        });
        return std::move(edges_);
    }

    void addMeshlet(Meshlet meshlet) {
        const uint32_t first = 3 * meshlet.firstTriangle, end = first + 3 * meshlet.triangleCount;
        const auto normalAt = [&](uint32_t corner) { return normals_[edges_.fanOfCorner[corner]]; };
        // A corner of each triangle is enough to choose the centre and the axis.
        vec3 axis(0);
        bool isFlat = true;
        for (uint32_t corner = first; corner < end; corner += 3) {
            meshlet.center += positionAt(corner) / float(meshlet.triangleCount);
            axis += normalAt(corner);
            isFlat &= normalAt(corner) == normalAt(corner + 1) && normalAt(corner) == normalAt(corner + 2);
        }
        meshlet.coneAxis = axis / std::max(glm::length(axis), 1e-6f);
        float squaredRadius = 0, cosine = 1;
        for (uint32_t corner = first; corner < end; ++corner) {
            const vec3 offset = positionAt(corner) - meshlet.center;
            squaredRadius = std::max(squaredRadius, glm::dot(offset, offset));
            cosine = std::min(cosine, glm::dot(normalAt(corner), meshlet.coneAxis));
        }
        meshlet.radius = std::sqrt(squaredRadius);
        meshlet.coneSine = isFlat ? -1.0f : cosine > 0 ? std::sqrt(1 - cosine * cosine) : 2.0f;

        meshlet.firstSharp = sharpTaken_;
        while (sharpTaken_ < sharpCorners_.size() && sharpCorners_[sharpTaken_] < end) ++sharpTaken_;
        meshlet.sharpCount = sharpTaken_ - meshlet.firstSharp;
        edges_.meshlets.push_back(meshlet);
    }

    const Mesh& mesh_;
    const Topology& topology_;
    uint32_t cornerCount_;
    bool hasFacets_ = false;
    Edges edges_;

    // One a fan.
    std::vector<vec3> normals_;
    std::vector<uint8_t> isOnRim_;

    std::vector<uint32_t> sharpCorners_;  ///< One for each of `edges_.sharp`.
    uint32_t sharpTaken_ = 0;             ///< Those that meshlets have.
};

}  // namespace

Edges findEdges(const Mesh& mesh, const Topology& topology) {
    return EdgeFinder(mesh, topology).find();
}

Edges sketchEdges(const Mesh& mesh, const Topology& topology) {
    return EdgeFinder(mesh, topology).sketch();
}

}  // namespace shadelab
