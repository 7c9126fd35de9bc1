#include "figure/scene/features.h"

#include "core/mesh/disjoint_sets.h"
#include "core/mesh/topology.h"
#include "core/parts/caps.h"
#include "figure/scene/placed_mesh.h"
#include "figure/scene/seams.h"

namespace shadelab {
namespace {

using Kind = FeatureEdge::Kind;

class FeatureFinder {
public:
    FeatureFinder(const Model& model, const Arrangement& arrangement, Layer layer,
                  const ModelTolerances& tolerances)
        : model_(model),
          mesh_(model.full),
          arrangement_(arrangement),
          layer_(layer),
          crack_(tolerances.crack()),
          clusterOf_(mesh_.triangleCount()),
          isSliver_(mesh_.triangleCount()),
          solids_(mesh_.triangleCount()) {
        for (const Cluster& cluster : mesh_.clusters)
            std::fill_n(&clusterOf_[cluster.firstTriangle], cluster.triangleCount,
                        uint32_t(&cluster - mesh_.clusters.data()));
    }

    Features find() && {
        features_.smoothEdges.resize(mesh_.triangleCount());
        forEachShownTriangle(mesh_, arrangement_, layer_,
                             [&](uint32_t triangle, uint32_t) { isSliver_[triangle] = isSliver(triangle); });
        forEachShownTriangle(mesh_, arrangement_, layer_, [&](uint32_t triangle, uint32_t part) {
            if (arrangement_.parts[part].isCut) addCut(triangle, part);
            for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
                if (!isSliver_[triangle])
                    sortEdge(corner, part);
                else if (const uint32_t opposite = mesh_.edges.opposites[corner];
                         opposite < Topology::nonManifold)
                    solids_.join(triangle, opposite / 3);
            }
        });

        std::vector<uint32_t> openTriangles;
        sewSeams(loose_, crack_, [&](const Seam& seam) { addSeam(seam, openTriangles); });
        features_.solidOfTriangle.resize(mesh_.triangleCount());
        for (uint32_t triangle = 0; triangle < mesh_.triangleCount(); ++triangle)
            features_.solidOfTriangle[triangle] = solids_.find(triangle);
        features_.isOpenSolid.resize(mesh_.triangleCount());
        for (const uint32_t triangle : openTriangles) features_.isOpenSolid[solids_.find(triangle)] = 1;
        return std::move(features_);
    }

private:
    vec3 positionAt(uint32_t corner) const { return mesh_.positions[mesh_.indices[corner]]; }
    vec3 sideAt(uint32_t corner) const { return positionAt(nextCorner(corner)) - positionAt(corner); }
    const Cluster& clusterAt(uint32_t corner) const { return mesh_.clusters[clusterOf_[corner / 3]]; }

    static vec3 makeWing(vec3 along, vec3 toward) {
        const dvec3 wing = glm::cross(glm::cross(dvec3(along), dvec3(toward)), dvec3(along));
        return wing / (glm::length(wing) + 1e-300);
    }
    vec3 wingAt(uint32_t corner) const { return makeWing(sideAt(corner), sideAt(nextCorner(corner))); }

    /// Whether it is so thin that rounding decides which way it faces, and has decided against its neighbour.
    /// Such a triangle is taken for a crack, which its neighbours' edges close.
    bool isSliver(uint32_t triangle) const {
        constexpr float leastSlenderness = 100, agreeingCosine = 0.996f;
        uint32_t longest = 3 * triangle;
        const auto squareOf = [&](uint32_t corner) { return glm::dot(sideAt(corner), sideAt(corner)); };
        const vec3 cross = glm::cross(sideAt(longest), sideAt(longest + 1));
        for (const uint32_t corner : {longest + 1, longest + 2})
            if (squareOf(corner) > squareOf(longest)) longest = corner;
        const float squareHeight = glm::dot(cross, cross) / squareOf(longest);
        if (squareHeight > crack_ * crack_ ||
            squareHeight * leastSlenderness * leastSlenderness > squareOf(longest))
            return false;
        const uint32_t opposite = mesh_.edges.opposites[longest];
        return opposite >= Topology::nonManifold ||
               glm::dot(wingAt(longest), wingAt(opposite)) > -agreeingCosine;
    }

    void sortEdge(uint32_t corner, uint32_t part) {
        const uint32_t opposite = mesh_.edges.opposites[corner];
        const auto isApart = [&] {
            const Placement &own = arrangement_.parts[part],
                            &other = arrangement_.parts[clusterAt(opposite).part];
            return !own.isWithBody && (own.move != other.move || own.isHidden != other.isHidden ||
                                       own.isGhost != other.isGhost || own.isCut != other.isCut);
        };
        if (opposite >= Topology::nonManifold || isSliver_[opposite / 3] || isApart()) {
            LooseEdge edge{positionAt(corner), positionAt(nextCorner(corner)), wingAt(corner), corner / 3};
            if (placeLine(edge.from, edge.to, part, arrangement_)) loose_.push_back(edge);
            return;
        }
        if (opposite < corner) return;
        solids_.join(corner / 3, opposite / 3);
        const bool isCrease = mesh_.edges.isCrease(corner);
        if (isCrease || positionAt(corner) == positionAt(opposite))
            return add({positionAt(corner), positionAt(nextCorner(corner)), part,
                        isCrease ? Kind::Sharp : Kind::Smooth},
                       {wingAt(corner), wingAt(opposite)});
        features_.smoothEdges[corner / 3] |= 1 << corner % 3;
        if (clusterAt(opposite).material != clusterAt(corner).material || clusterAt(opposite).part != part)
            add({positionAt(corner), positionAt(nextCorner(corner)), part, Kind::Border}, {});
    }

    void addCut(uint32_t triangle, uint32_t part) {
        const SectionPlane& plane = *arrangement_.section;
        const std::optional<CutEdge> cut = cutTriangle(mesh_, triangle, part, plane);
        if (!cut || cut->from == cut->to) return;
        const vec3 along = cut->to - cut->from, move = arrangement_.parts[part].move;
        const vec3 inFace = glm::cross(glm::cross(sideAt(3 * triangle), sideAt(3 * triangle + 1)), along);
        std::vector<vec3> wings{makeWing(along, glm::dot(inFace, plane.normal()) > 0 ? -inFace : inFace)};
        if (hasCap(model_, arrangement_, model_.parts[part].body)) {
            wings.push_back(makeWing(along, glm::cross(plane.normal(), along)));
            if (clusterAt(3 * triangle).isWall) wings.push_back(-wings.back());
        }
        addPlaced({cut->from + move, cut->to + move, part, Kind::Sharp, true}, wings);
    }

    void addSeam(const Seam& seam, std::vector<uint32_t>& openTriangles) {
        const uint32_t triangle = seam.triangles[0];
        FeatureEdge edge{seam.from, seam.to, clusterAt(3 * triangle).part};
        if (seam.wings.size() == 1) openTriangles.push_back(triangle);
        if (seam.wings.size() == 2) {
            for (const uint32_t other : seam.triangles) solids_.join(triangle, other);
            const float creaseCosine =
                std::min(std::cos(glm::radians(model_.facts.options.creaseDegrees)), flatCosine);
            // A sharp fold across a sliver that no crease leads up to is a stray, as a scan's others are.
            const auto isAtSharpEdge = [&](uint32_t other) {
                return std::ranges::any_of(std::array{0u, 1u, 2u}, [&](uint32_t k) {
                    return mesh_.edges.fans[mesh_.edges.fanAt(3 * other + k)].normal & 1;
                });
            };
            if (-glm::dot(seam.wings[0], seam.wings[1]) > creaseCosine ||
                std::ranges::none_of(seam.triangles, isAtSharpEdge))
                edge.kind = Kind::Smooth;
        }
        addPlaced(edge, seam.wings);
    }

    void add(FeatureEdge edge, std::initializer_list<vec3> wings) {
        if (placeLine(edge.from, edge.to, edge.part, arrangement_)) addPlaced(edge, wings);
    }

    void addPlaced(FeatureEdge edge, std::span<const vec3> wings) {
        edge.firstWing = uint32_t(features_.wings.size());
        edge.wingCount = uint8_t(wings.size());
        features_.wings.insert(features_.wings.end(), wings.begin(), wings.end());
        features_.edges.push_back(edge);
    }

    const Model& model_;
    const Mesh& mesh_;
    const Arrangement& arrangement_;
    Layer layer_;
    float crack_;
    std::vector<uint32_t> clusterOf_;
    std::vector<uint8_t> isSliver_;
    meshing::DisjointSets solids_;
    std::vector<LooseEdge> loose_;
    Features features_;
};

}  // namespace

Features findFeatures(const Model& model, const Arrangement& arrangement, Layer layer,
                      const ModelTolerances& tolerances) {
    return FeatureFinder(model, arrangement, layer, tolerances).find();
}

bool placeLine(vec3& from, vec3& to, uint32_t part, const Arrangement& arrangement) {
    const Placement& placement = arrangement.parts[part];
    if (placement.isCut) {
        const float start = arrangement.section->beyond(from), end = arrangement.section->beyond(to);
        if (start > 0 && end > 0) return false;
        if (start > 0 || end > 0) (start > 0 ? from : to) = glm::mix(from, to, start / (start - end));
    }
    from += placement.move;
    to += placement.move;
    return from != to;
}

}  // namespace shadelab
