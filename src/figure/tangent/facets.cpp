#include "figure/tangent/facets.h"

#include <array>
#include <bit>
#include <cmath>
#include <numeric>

#include "core/bounds.h"

namespace shadelab::tangent {
namespace {

constexpr uint32_t waiting = none - 1;  ///< In the patch, but in no facet yet.

constexpr float leastNoise = 1e-6f;  // That of floats.
/// Of the patch's size. Text formats often keep six digits, and the origin is seldom in the part's middle.
constexpr float mostNoise = 2e-5f;

using Patch = std::vector<std::pair<float, uint32_t>>;  ///< Minus twice the area, and the triangle.

/// Judges by how far neighbours that are all but in one plane miss it. Large triangles count for more, since
/// small ones may be the steps of a fine fillet.
float estimateNoise(const Triangles& triangles, const Patch& patch, float most) {
    std::array<double, 8> areas{};  // By the miss, in powers of two from `leastNoise`.
    for (const auto& [area, triangle] : patch) {
        const vec3 normal = triangles.areaVector(triangle) / std::max(-area, 1e-30f);
        for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
            if (!triangles.isSmooth(corner)) continue;
            const uint32_t opposite = triangles.topology.opposites[corner];
            const float miss = std::abs(glm::dot(triangles.edgeAt(previousCorner(opposite)), normal));
            const float smaller = miss < most ? glm::length(triangles.areaVector(opposite / 3)) : 0;
            if (smaller <= -area)
                areas[std::min<int>(std::bit_width(uint32_t(4 * std::min(miss, most) / leastNoise)), 7)] +=
                    smaller;
        }
    }
    double outliers = 0.02 * std::accumulate(areas.begin(), areas.end(), 0.0);
    int power = 7;
    while (power > 0 && (outliers -= areas[power]) >= 0) --power;
    return std::max(std::min(std::ldexp(leastNoise, power), most), leastNoise);
}

}  // namespace

float Facet::widthAcross(vec3 edge) const {
    const vec3 across = glm::cross(normal, edge);
    return std::hypot(glm::dot(spread[0], across), glm::dot(spread[1], across)) /
           std::max(glm::length(across), 1e-20f);
}

Facets::Facets(const Triangles& triangles)
    : triangles_(triangles), facetOf_(triangles.topology.triangleCount(), none) {}

bool Facets::split(uint32_t triangle) {
    if (facetOf_[triangle] != none) return false;
    Patch patch{{0, triangle}};
    facetOf_[triangle] = waiting;
    Bounds box;
    for (size_t i = 0; i < patch.size(); ++i) {
        const uint32_t first = 3 * patch[i].second;
        patch[i].first = -glm::length(triangles_.areaVector(patch[i].second));
        for (uint32_t corner = first; corner < first + 3; ++corner) {
            box.add(triangles_.positionAt(corner));
            if (!triangles_.isSmooth(corner) || beyond(corner) != none) continue;
            patch.emplace_back(0, triangles_.topology.opposites[corner] / 3);
            facetOf_[patch.back().second] = waiting;
        }
    }
    size_ = box.diagonal();
    noise_ = estimateNoise(triangles_, patch, mostNoise * size_);

    facets_.clear();
    bends_.clear();
    std::ranges::sort(patch);
    for (const auto& [area, seed] : patch)
        if (facetOf_[seed] == waiting) growFacet(seed);
    return true;
}

/// Points are held against the plane of all that has been gathered, since a sliver's own normal is noise.
void Facets::growFacet(uint32_t seed) {
    const auto id = uint32_t(facets_.size());
    Facet facet{.firstBend = uint32_t(bends_.size())};
    dvec3 areaVector(0), moment(0);
    double twiceArea = 0;
    const auto add = [&](uint32_t triangle) {
        facetOf_[triangle] = id;
        members_.push_back(triangle);
        const dvec3 own = triangles_.areaVector(triangle);
        const double weight = glm::length(own) + 1e-30;
        areaVector += own;
        twiceArea += weight;
        for (uint32_t k = 0; k < 3; ++k)
            moment += weight / 3 * dvec3(triangles_.positionAt(3 * triangle + k));
        facet.center = moment / twiceArea;
        facet.normal = areaVector / (glm::length(areaVector) + 1e-30);
    };
    members_.clear();
    add(seed);
    for (size_t i = 0; i < members_.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
        for (uint32_t corner = 3 * members_[i]; corner < 3 * members_[i] + 3; ++corner) {
            if (!triangles_.isSmooth(corner) || beyond(corner) != waiting) continue;
            const uint32_t opposite = triangles_.topology.opposites[corner];
            const vec3 tip = triangles_.positionAt(previousCorner(opposite));
            if (std::abs(glm::dot(tip - facet.center, facet.normal)) <= noise_) add(opposite / 3);
        }
    }
    for (const uint32_t triangle : members_)
        for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner)
            if (triangles_.isSmooth(corner) && beyond(corner) != id) bends_.push_back(corner);
    facet.bendCount = uint32_t(bends_.size()) - facet.firstBend;
    facet.triangleCount = uint32_t(members_.size());
    facet.area = float(twiceArea / 2);
    if (facet.normal != vec3(0)) measure(facet);
    facets_.push_back(facet);
}

void Facets::measure(Facet& facet) const {
    const vec3 u = glm::normalize(triangles_.edgeAt(3 * members_[0])), v = glm::cross(facet.normal, u);
    // Twelve times the variances, which for a rectangle are the squares of its sides.
    double uu = 0, uv = 0, vv = 0;
    for (const uint32_t triangle : members_) {
        const double share = glm::length(triangles_.areaVector(triangle)) / (2 * facet.area);
        dvec2 sum(0);
        for (uint32_t k = 0; k < 4; ++k) {
            dvec2 point = sum;
            if (k < 3) {
                const vec3 offset = triangles_.positionAt(3 * triangle + k) - facet.center;
                point = {glm::dot(offset, u), glm::dot(offset, v)};
                sum += point;
            }
            uu += share * point.x * point.x;
            uv += share * point.x * point.y;
            vv += share * point.y * point.y;
        }
    }
    const double turn = std::atan2(2 * uv, uu - vv) / 2, mean = (uu + vv) / 2;
    const double half = std::hypot((uu - vv) / 2, uv);
    const vec3 longest = float(std::cos(turn)) * u + float(std::sin(turn)) * v;
    facet.spread[0] = longest * float(std::sqrt(mean + half));
    facet.spread[1] = glm::cross(facet.normal, longest) * float(std::sqrt(std::max(mean - half, 0.0)));
}

}  // namespace shadelab::tangent
