// A CAD program puts a mesh's points on the true surface, so a surface that is fitted to a few facets of a
// face passes through all the rest, and misses the first points of the next face.

#include "figure/tangent/curved_faces.h"

#include <cmath>
#include <queue>
#include <unordered_set>

namespace shadelab::tangent {
namespace {

using Kind = Revolution::Kind;

/// Points may miss the surface by this share of the sagitta. The next face's miss it by about four sagittas.
constexpr double fitShare = 0.1;
/// Three places fit any circle, and four do where they are symmetric.
constexpr size_t leastPlacesOnCircle = 5;
/// A facet's normal is within half the widest smooth angle of the surface's.
constexpr double leastCosine = 0.9;
/// A facet that cuts this many times deeper than the others is a flat, though its corners lie on the surface.
constexpr double deepestFacet = 8;
/// The search ends after this many seeds in a row have come to nothing, which bounds the time spent on a
/// scan.
constexpr size_t mostFailures = 400;
/// A facet that has been in this many fruitless seeds starts none.
constexpr uint32_t mostFailuresNear = 3;
/// The facets beyond a true face miss its surface by this many times as much as its own points do.
constexpr double sharpEnding = 150;
/// Of the patch's size: CAD programs place the points of a border less exactly than the rest.
constexpr double leastTolerance = 5e-6;
constexpr size_t mostPointsFitted = 128;

struct Trial {
    Kind kind;
    size_t facets, points;  ///< The least that its seed has.
    int attempt = 0;
};
constexpr Trial trials[] = {{Kind::Cylinder, 4, 9},
                            {Kind::Cone, 4, 10},
                            {Kind::Sphere, 6, 12},
                            {Kind::Torus, 9, 18},
                            {Kind::Torus, 9, 18, 1}};

/// Reorders `values`.
double takeMedian(std::vector<double>& values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

/// How many of `values` differ by more than `tolerance`, up to `most`.
template <class T>
size_t countDistinct(const std::vector<T>& values, double tolerance, size_t most) {
    std::vector<T> distinct;
    for (const T& value : values) {
        const auto isNear = [&](const T& other) { return glm::distance(value, other) <= tolerance; };
        if (std::ranges::none_of(distinct, isNear)) distinct.push_back(value);
        if (distinct.size() == most) break;
    }
    return distinct.size();
}

/// How far the facet beyond `bend` lies from the face's surface.
double measureDeparture(const Facets& facets, const CurvedFace& face, uint32_t bend) {
    const Triangles& triangles = facets.triangles();
    const vec3 tip = triangles.positionAt(previousCorner(triangles.topology.opposites[bend]));
    double farthest = std::abs(face.surface.offsetOf(tip).distance);
    // A large facet's nearest triangle may be a sliver.
    const auto bends = facets.bendsOf(facets.beyond(bend));
    for (const uint32_t corner : bends.first(std::min<size_t>(bends.size(), 6)))
        farthest = std::max(farthest, std::abs(face.surface.offsetOf(triangles.positionAt(corner)).distance));
    return farthest;
}

/// Facets, and their points that lie on bends. The others may have been cut out of a facet, off the surface.
class Region {
public:
    explicit Region(const Facets& facets) : all_(&facets) {}

    bool has(uint32_t facet) const { return members_.contains(facet); }

    void add(uint32_t facet) {
        members_.insert(facet);
        facets.push_back(facet);
        const Triangles& triangles = all_->triangles();
        for (const uint32_t bend : all_->bendsOf(facet))
            for (const uint32_t corner : {bend, nextCorner(bend)})
                if (pointIds_.insert(triangles.topology.points[corner]).second)
                    points.emplace_back(triangles.positionAt(corner));
    }

    std::vector<uint32_t> facets;
    std::vector<dvec3> points;

private:
    const Facets* all_;
    std::unordered_set<uint32_t> members_, pointIds_;
};

class FaceFinder {
public:
    explicit FaceFinder(const Facets& facets) : facets_(facets), failuresNear_(facets.all().size()) {
        faces_.ofFacet.assign(facets.all().size(), none);
    }

    CurvedFaces find() && {
        size_t failures = 0;
        for (uint32_t seed = 0;
             seed < facets_.all().size() && failures < mostFailures * (1 + faces_.all.size()); ++seed) {
            if (faces_.ofFacet[seed] != none || failuresNear_[seed] >= mostFailuresNear) continue;
            if (auto face = findLargestFace(seed)) {
                claim(std::move(*face));
            } else {
                ++failures;
            }
        }
        return std::move(faces_);
    }

private:
    /// Where faces overlap the larger wins, so that a torus takes over the bands that were found in it.
    void claim(CurvedFace face) {
        for (const uint32_t facet : face.facets) {
            uint32_t& owner = faces_.ofFacet[facet];
            if (owner == none || faces_.all[owner].facets.size() < face.facets.size())
                owner = uint32_t(faces_.all.size());
        }
        faces_.all.push_back(std::move(face));
    }

    std::optional<CurvedFace> findLargestFace(uint32_t seed) {
        std::optional<CurvedFace> largest;
        Region region(facets_);
        // Facets of one face are about as wide as each other, so a seed that keeps to such tends to stay in
        // it.
        std::priority_queue<std::pair<float, uint32_t>> frontier;
        frontier.emplace(0, seed);
        for (const Trial& trial : trials) {
            while ((region.facets.size() < trial.facets || region.points.size() < trial.points) &&
                   !frontier.empty()) {
                const auto [nearness, facet] = frontier.top();
                frontier.pop();
                if (region.has(facet)) continue;
                if (facets_[facet].bendCount > mostPointsFitted) continue;
                region.add(facet);
                for (const uint32_t bend : facets_.bendsOf(facet))
                    frontier.emplace(nearness - measureStep(facet, bend), facets_.beyond(bend));
            }
            if (region.facets.size() < trial.facets) break;
            if (largest && !largest->isBand) break;
            auto face = growFace(trial, region);
            if (face && (!largest || face->facets.size() > largest->facets.size())) largest = std::move(face);
        }
        if (!largest)
            for (const uint32_t facet : region.facets) ++failuresNear_[facet];
        return largest;
    }

    float measureStep(uint32_t facet, uint32_t bend) const {
        const vec3 edge = facets_.triangles().edgeAt(bend);
        const uint32_t other = facets_.beyond(bend);
        const float ratio = (facets_[facet].widthAcross(edge) + facets_.noise()) /
                            (facets_[other].widthAcross(edge) + facets_.noise());
        const uint32_t owner = faces_.ofFacet[other];
        const bool isTaken = owner != none && !faces_.all[owner].isBand;
        return 1 + 6 * std::abs(std::log(ratio)) + (isTaken ? 100.0f : 0.0f);
    }

    double sagittaOf(const Revolution& surface, uint32_t facet) const {
        return std::abs(surface.offsetOf(facets_[facet].center).distance);
    }

    bool liesOn(const Revolution& surface, uint32_t facet, double tolerance) const {
        for (const uint32_t bend : facets_.bendsOf(facet)) {
            for (const uint32_t corner : {bend, nextCorner(bend)}) {
                const auto [distance, normal] = surface.offsetOf(facets_.triangles().positionAt(corner));
                if (std::abs(distance) > tolerance) return false;
            }
        }
        const dvec3 normal = surface.offsetOf(facets_[facet].center).normal;
        return std::abs(glm::dot(normal, dvec3(facets_[facet].normal))) >= leastCosine * glm::length(normal);
    }

    std::optional<CurvedFace> growFace(const Trial& trial, const Region& seed) const {
        std::vector<Sample> samples;
        samples.reserve(seed.facets.size());
        for (const uint32_t facet : seed.facets)
            samples.push_back({facets_[facet].center, facets_[facet].normal});
        const auto guess = guessRevolution(trial.kind, seed.points, samples, trial.attempt);
        if (!guess) return {};

        CurvedFace face{.surface = *guess};
        face.error = fitRevolution(face.surface, seed.points);
        std::vector<double> sagittas;
        sagittas.reserve(seed.facets.size());
        for (const uint32_t facet : seed.facets) sagittas.push_back(sagittaOf(face.surface, facet));
        const double typical = takeMedian(sagittas);
        face.sagitta = std::ranges::max(sagittas);
        const double loosest = fitShare * typical;
        if (!(face.error <= loosest) || face.sagitta > deepestFacet * typical) return {};
        if (!std::ranges::all_of(seed.facets, [&](uint32_t facet) { return liesOn(face.surface, facet, 1); }))
            return {};

        // A surface fitted to a small piece strays far from it, so it is fitted again as the piece grows.
        Region region = seed;
        std::vector<uint32_t> rim = region.facets;
        for (size_t fitted = 0; fitted < region.facets.size();) {
            fitted = region.facets.size();
            const double tolerance = std::max(std::min<double>(leastTolerance * facets_.size(), loosest),
                                              std::min(8 * face.error, 2 * loosest));
            rim = spread(face, region, std::move(rim), tolerance);
            if (fitted < region.facets.size()) face.error = refit(face.surface, region.points);
        }
        face.facets = region.facets;
        if (!classify(face, region.points) || !endsSharply(face, region, rim)) return {};
        return face;
    }

    /// A surface that fits a piece of a free-form face by chance parts from it little by little.
    bool endsSharply(const CurvedFace& face, const Region& region, std::span<const uint32_t> rim) const {
        std::vector<double> errors;
        errors.reserve(region.points.size());
        for (const dvec3 point : region.points)
            errors.push_back(std::abs(face.surface.offsetOf(point).distance));
        const double error = takeMedian(errors);
        int votes = 0;
        for (const uint32_t facet : rim)
            for (const uint32_t bend : facets_.bendsOf(facet))
                if (!region.has(facets_.beyond(bend)))
                    votes += measureDeparture(facets_, face, bend) > sharpEnding * error ? 1 : -4;
        return votes >= 0;
    }

    /// Adds the facets that lie on the surface and can be reached from `rim`. Returns the new rim.
    std::vector<uint32_t> spread(CurvedFace& face, Region& region, std::vector<uint32_t> rim,
                                 double tolerance) const {
        std::vector<uint32_t> stopped;
        for (size_t i = 0; i < rim.size(); ++i) {
            bool isStopped = false;
            for (const uint32_t bend : facets_.bendsOf(rim[i])) {
                const uint32_t next = facets_.beyond(bend);
                if (region.has(next)) continue;
                const double sagitta = sagittaOf(face.surface, next);
                if (sagitta > deepestFacet * face.sagitta || !liesOn(face.surface, next, tolerance)) {
                    isStopped = true;
                    continue;
                }
                face.sagitta = std::max(face.sagitta, sagitta);
                region.add(next);
                rim.push_back(next);
            }
            if (isStopped) stopped.push_back(rim[i]);
        }
        return stopped;
    }

    static double refit(Revolution& surface, const std::vector<dvec3>& points) {
        const size_t count = std::min(points.size(), mostPointsFitted);
        std::vector<dvec3> some(count);
        for (size_t i = 0; i < count; ++i) some[i] = points[uint64_t(i) * (points.size() - 1) / (count - 1)];
        return fitRevolution(surface, some);
    }

    /// Sets `isBand`. False if the points are so placed that a surface of this kind was sure to fit them.
    bool classify(CurvedFace& face, const std::vector<dvec3>& points) const {
        const Revolution& surface = face.surface;
        const double tolerance = 4 * std::max<double>(face.error, facets_.noise());
        std::vector<dvec2> profile;
        std::vector<dvec3> around;
        for (const dvec3 point : points) {
            profile.push_back(surface.toProfile(point));
            if (profile.back().x > tolerance)
                around.push_back((point - surface.origin - profile.back().y * surface.axis) /
                                 profile.back().x);
        }
        if (surface.kind == Kind::Sphere) return !liesInFewPlanes(face, points);
        constexpr double leastAngle = 0.004;  // Radians: a circle of 1,500 steps.
        // The last facet before a crease has points on one side only.
        if (countDistinct(around, leastAngle, leastPlacesOnCircle) < leastPlacesOnCircle - 1) return false;
        const size_t places = countDistinct(profile, tolerance, leastPlacesOnCircle);
        face.isBand = places <= 2;
        const dvec2 along(-surface.normal.y, surface.normal.x);
        const auto [low, high] =
            std::ranges::minmax(profile, {}, [&](dvec2 place) { return glm::dot(place, along); });
        face.length = float(glm::dot(high - low, along));
        return surface.kind != Kind::Torus || places == leastPlacesOnCircle;
    }

    /// Any two circles about one axis lie on a sphere. The facets between them have no point of their own.
    static bool liesInFewPlanes(const CurvedFace& face, const std::vector<dvec3>& points) {
        return face.facets.size() < 8 || points.size() >= 2 * face.facets.size();
    }

    const Facets& facets_;
    CurvedFaces faces_;
    std::vector<uint32_t> failuresNear_;  ///< For each facet, the fruitless seeds that it has been in.
};

}  // namespace

bool CurvedFace::isStraightAcross(dvec3 start, dvec3 step) const {
    if (surface.kind != Kind::Cylinder && surface.kind != Kind::Cone) return false;
    constexpr double lengthwise = 0.98;  // The cosine of 11°.
    return glm::distance(surface.toProfile(start), surface.toProfile(start + step)) <
           lengthwise * glm::length(step);
}

CurvedFaces findCurvedFaces(const Facets& facets) {
    return FaceFinder(facets).find();
}

bool leavesSurface(const Facets& facets, const CurvedFace& face, uint32_t bend) {
    // What lies within the face's own faceting may be a piece of it that another solid has cut.
    return measureDeparture(facets, face, bend) > 1.2 * face.sagitta;
}

}  // namespace shadelab::tangent
