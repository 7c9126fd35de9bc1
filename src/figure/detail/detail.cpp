// DeCarlo et al. 2003, "Suggestive Contours for Conveying Shape", and Judd et al. 2007, "Apparent Ridges for
// Line Drawing". Both are zeros of a function on the surface. They are chained on the mesh, and a chain is
// kept or dropped as a whole by its strength and length, which leaves no speckle.

#include "figure/detail/detail.h"

#include <unordered_map>
#include <utility>

namespace shadelab {
namespace {

constexpr uint32_t none = 0xffffffff;

/// What is known at each vertex, for one kind of line.
struct Sample {
    float value = 0;  ///< The line runs where it is 0.
    vec3 across{0};  ///< It counts where the value rises this way. Turning this round turns the value's sign.
    float strength = 0;  ///< 1 where a line is just worth drawing.
};

struct Crossing {
    vec3 position;
    float strength;
    uint32_t part;
    std::array<uint32_t, 2> neighbours{none, none};
};

class Tracer {
public:
    Tracer(const SmoothSurface& surface, std::span<const Sample> samples)
        : surface_(surface), samples_(samples) {}

    void trace(uint32_t triangle, uint32_t part) {
        const glm::uvec3 face = surface_.verticesOf(triangle);
        if (std::max({samples_[face.x].strength, samples_[face.y].strength, samples_[face.z].strength}) <
            weakest)
            return;
        const auto alignedValue = [&](uint32_t vertex, uint32_t with) {
            return glm::dot(samples_[vertex].across, samples_[with].across) < 0 ? -samples_[vertex].value
                                                                                : samples_[vertex].value;
        };
        const vec3 values(samples_[face.x].value, alignedValue(face.y, face.x), alignedValue(face.z, face.x));
        if (glm::dot(surface_.findGradient(triangle, values), samples_[face.x].across) <= 0) return;

        std::array<uint32_t, 3> found{};
        size_t count = 0;
        for (int k = 0; k < 3; ++k) {
            const auto [a, b] = std::minmax(face[k], face[(k + 1) % 3]);
            const float start = samples_[a].value, end = alignedValue(b, a);
            if ((start > 0) == (end > 0)) continue;
            const float t = start / (start - end);
            const auto [entry, isNew] =
                crossingOfEdge_.try_emplace(uint64_t(a) << 32 | b, uint32_t(crossings_.size()));
            if (isNew)
                crossings_.push_back({glm::mix(surface_.positionOf(a), surface_.positionOf(b), t),
                                      glm::mix(samples_[a].strength, samples_[b].strength, t), part});
            found[count++] = entry->second;
        }
        if (count != 2 || std::min(crossings_[found[0]].strength, crossings_[found[1]].strength) < weakest)
            return;
        for (const int end : {0, 1}) {
            auto& neighbours = crossings_[found[end]].neighbours;
            neighbours[neighbours[0] == none ? 0 : 1] = found[1 - end];
        }
    }

    void addChains(Curves& curves, float shortest, const Eye& eye) const {
        std::vector<uint8_t> isTaken(crossings_.size());
        std::vector<vec3> line;
        for (const bool takesLoops : {false, true}) {
            for (uint32_t start = 0; start < crossings_.size(); ++start) {
                if (isTaken[start] || (!takesLoops && crossings_[start].neighbours[1] != none)) continue;
                line.clear();
                // Only what is stronger than 1 counts toward its worth, so weak ends ride on a strong middle.
                float worth = 0, length = 0;
                for (uint32_t at = start; at != none && !std::exchange(isTaken[at], 1);) {
                    const Crossing& here = crossings_[at];
                    const float step = line.empty() ? 0
                                                    : glm::distance(vec2(eye.flatten(line.back())),
                                                                    vec2(eye.flatten(here.position)));
                    length += step;
                    worth += here.strength > 1 ? step * std::min(here.strength, 2.0f) : 0;
                    line.push_back(here.position);
                    at = here.neighbours[here.neighbours[0] != none && isTaken[here.neighbours[0]] ? 1 : 0];
                }
                if (takesLoops) line.push_back(line[0]);
                if (length > shortest && worth > shortest)
                    curves.add(line, Pen::Detail, crossings_[start].part);
            }
        }
    }

private:
    static constexpr float weakest = 0.55f;

    const SmoothSurface& surface_;
    std::span<const Sample> samples_;
    std::vector<Crossing> crossings_;
    std::unordered_map<uint64_t, uint32_t> crossingOfEdge_;
};

/// How a vertex is seen: the cosine and sine of the angle from its normal to the eye, and the way to the eye
/// along the surface.
struct Aspect {
    float cosine = 0, sine = 0;
    vec3 toward{0};
};

/// Where the surface stops curving away from the eye, so that a contour would appear from a nearby view.
std::vector<Sample> sampleSuggestiveContours(const SmoothSurface& surface, std::span<const Aspect> aspects,
                                             float threshold) {
    std::vector<float> radial(aspects.size());
    for (uint32_t v = 0; v < radial.size(); ++v)
        radial[v] = glm::dot(aspects[v].toward, surface.shapeOf(v) * aspects[v].toward);
    const std::vector<vec3> slopes = surface.findGradients(radial);
    std::vector<Sample> samples(aspects.size());
    for (uint32_t v = 0; v < radial.size(); ++v) {
        const auto [cosine, sine, toward] = aspects[v];
        // Where the surface faces the eye, the slightest turn would move the line far.
        samples[v] = {radial[v], toward,
                      cosine > 0 ? glm::dot(slopes[v], toward) * sine * sine * sine / threshold : 0};
    }
    return samples;
}

/// Where the normal changes fastest across the picture.
std::vector<Sample> sampleApparentRidges(const SmoothSurface& surface, std::span<const Aspect> aspects,
                                         float threshold) {
    // Foreshortening has no bound at a contour, which is drawn already.
    constexpr float leastCosine = 0.45f, grazingCosine = 0.2f;
    std::vector<float> curvatures(aspects.size());
    std::vector<Sample> samples(aspects.size());
    for (uint32_t v = 0; v < samples.size(); ++v) {
        const vec3 long_ = aspects[v].toward / std::max(aspects[v].cosine, leastCosine),
                   wide = glm::cross(surface.normalOf(v), aspects[v].toward);
        const vec3 first = surface.shapeOf(v) * long_, second = surface.shapeOf(v) * wide;
        const float a = glm::dot(first, first), b = glm::dot(first, second), c = glm::dot(second, second);
        const float largest = (a + c) / 2 + std::hypot((a - c) / 2, b);
        const vec3 direction = a > c ? (largest - c) * long_ + b * wide : b * long_ + (largest - a) * wide;
        curvatures[v] = std::sqrt(largest);
        samples[v].across = direction / (glm::length(direction) + 1e-30f);
    }
    const std::vector<vec3> slopes = surface.findGradients(curvatures);
    for (uint32_t v = 0; v < samples.size(); ++v) {
        samples[v].value = -glm::dot(slopes[v], samples[v].across);
        samples[v].strength = aspects[v].cosine > grazingCosine ? curvatures[v] / threshold : 0;
    }
    return samples;
}

}  // namespace

std::vector<uint8_t> findRoundedTriangles(const Mesh& mesh, std::span<const uint32_t> solidOfTriangle) {
    constexpr float slender = 12, longest = 0.25f, mostShare = 0.25f;
    std::vector<float> votes(mesh.triangleCount());
    for (uint32_t triangle = 0; triangle < votes.size(); ++triangle) {
        const auto at = [&](int k) { return mesh.positions[mesh.indices[3 * triangle + k]]; };
        const float twiceArea = glm::length(glm::cross(at(1) - at(0), at(2) - at(0)));
        const float length =
            std::max({glm::distance(at(0), at(1)), glm::distance(at(1), at(2)), glm::distance(at(2), at(0))});
        const bool isCad = !mesh.cadFaceOfTriangle.empty() && mesh.cadFaceOfTriangle[triangle] != 0;
        votes[solidOfTriangle[triangle]] +=
            twiceArea *
            (mostShare - float(isCad || length > longest || length * length > slender * twiceArea));
    }
    std::vector<uint8_t> isRounded(votes.size());
    for (size_t triangle = 0; triangle < votes.size(); ++triangle)
        isRounded[triangle] = votes[solidOfTriangle[triangle]] > 0;
    return isRounded;
}

Curves findDetail(const PlacedModel& placed, const SmoothSurface& surface, std::span<const uint8_t> isRounded,
                  const Eye& eye, float amount) {
    const Mesh& mesh = placed.model.full;
    std::vector<Aspect> aspects(surface.vertexCount());
    forEachShownTriangle(mesh, placed.arrangement, Layer::Opaque, [&](uint32_t triangle, uint32_t part) {
        for (int k = 0; k < 3; ++k) {
            const uint32_t v = surface.verticesOf(triangle)[k];
            if (aspects[v].sine > 0) continue;
            const vec3 toEye =
                glm::normalize(eye.toEye(surface.positionOf(v) + placed.arrangement.parts[part].move));
            const float cosine = glm::dot(toEye, surface.normalOf(v));
            const vec3 along = toEye - cosine * surface.normalOf(v);
            aspects[v] = {cosine, glm::length(along), along / (glm::length(along) + 1e-30f)};
        }
    });

    // Curvatures are per model radius. From the least detail to the most, each threshold falls by an even
    // ratio.
    const auto choose = [&](float least, float most) { return least * std::pow(most / least, amount); };
    Curves curves;
    for (const auto& samples : {sampleSuggestiveContours(surface, aspects, choose(500, 25)),
                                sampleApparentRidges(surface, aspects, choose(45, 9))}) {
        Tracer tracer(surface, samples);
        forEachShownTriangle(mesh, placed.arrangement, Layer::Opaque, [&](uint32_t triangle, uint32_t part) {
            if (isRounded[triangle]) tracer.trace(triangle, part);
        });
        tracer.addChains(curves, choose(0.07f, 0.035f), eye);
    }
    return curves;
}

}  // namespace shadelab
