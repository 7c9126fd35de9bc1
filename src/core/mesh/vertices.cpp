#include <cmath>
#include <cstring>
#include <utility>

#include "core/mesh/welded_mesh.h"

namespace shadelab::meshing {
namespace {

/// Marks a corner that holds a vertex and no longer a point.
constexpr uint32_t isDone = 0x80000000;

template <class T>
bool areSame(const std::vector<T>& values, uint32_t a, uint32_t b) {
    // By their bits, so that a NaN equals itself.
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
    return values.empty() || std::memcmp(&values[a], &values[b], sizeof(T)) == 0;
}

constexpr uint32_t isSplit = isDone - 1;

/// Faces within this factor of the largest at their vertex count in full.
constexpr float evenAreaRatio = 4;
constexpr int evenAreaSteps = 2 << 10;  // The same, as a difference in Face::packedArea.

/// Most points make just one vertex, and summing into them face by face is quicker than walking around them.
struct Plain {
    vec3 normal{0};
    /// The sum of its angles while normals are summed, or `isSplit`; later its vertex, marked `isDone`.
    uint32_t state = 0;
    uint16_t leastArea = 0xffff, mostArea = 0;
};

class Splitter {
public:
    Splitter(WeldedMesh& welded, const Attributes& attributes, NormalSource source)
        : welded(welded), topology(welded.topology), attributes(attributes), source(source) {
        made.ofCorner = std::move(welded.topology.points);
        const size_t expected =
            source == NormalSource::Flat ? made.ofCorner.size() : topology.pointCount * 9 / 8;
        made.points.reserve(expected);
        made.normals.reserve(expected);
        if (!attributes.isEmpty()) made.sources.reserve(expected);
    }

    Vertices run(std::span<const uint32_t> order) && {
        std::vector<Plain> plains = source == NormalSource::Flat
                                        ? std::vector<Plain>(topology.pointCount, {.state = isSplit})
                                        : sumPlainPoints();
        uint32_t* const corners = made.ofCorner.data();
        forEachIndex(order.size(), [=, this, plains = plains.data()](uint32_t place) {
            const uint32_t first = 3 * order[place];
            for (uint32_t corner = first; corner < first + 3; ++corner) {
                const uint32_t point = corners[corner];
                if (point & isDone) continue;
                Plain& plain = plains[point];
                if (plain.state & isDone)
                    corners[corner] = plain.state;
                else
                    startVertex(corner, point, plain);
            }
        });
        forEachIndex(made.ofCorner.size(), [=](uint32_t corner) { corners[corner] &= ~isDone; });
        return std::move(made);
    }

private:
    const WeldedMesh& welded;
    const Topology& topology;
    const Attributes& attributes;
    NormalSource source;
    Vertices made;
    std::vector<uint32_t> fan;

    // Thürmer and Wüthrich 1998, "Computing Vertex Normals from Polygonal Facets"
    vec3 weighNormal(uint32_t corner) const {
        const Face& face = welded.faces[corner / 3];
        return vec3(face.packedNormal) * float(face.angle(corner % 3));
    }

    /// Faces far smaller than the rest hardly count, or a fillet would put streaks on the flat face beside
    /// it.
    vec3 sumFan() const {
        float largest = 0;
        for (const uint32_t corner : fan) largest = std::max(largest, welded.faces[corner / 3].area());
        vec3 sum(0);
        for (const uint32_t corner : fan) {
            const float share = std::min(evenAreaRatio * welded.faces[corner / 3].area() / largest, 1.0f);
            sum += weighNormal(corner) * std::max(share * share * share, 1e-9f);
        }
        return sum;
    }

    std::vector<Plain> sumPlainPoints() const {
        std::vector<Plain> plains(topology.pointCount);
        const uint32_t* const points = made.ofCorner.data();
        forEachIndex(welded.faces.size(),
                     [=, plains = plains.data(), faces = welded.faces.data()](uint32_t triangle) {
                         const Face face = faces[triangle];
                         const vec3 normal(face.packedNormal);
                         for (uint32_t k = 0; k < 3; ++k) {
                             Plain& plain = plains[points[3 * triangle + k]];
                             plain.normal += normal * float(face.angle(k));
                             plain.state = std::min(plain.state + face.angle(k), isSplit);
                             plain.leastArea = std::min(plain.leastArea, face.packedArea);
                             plain.mostArea = std::max(plain.mostArea, face.packedArea);
                         }
                     });
        const auto splitEnds = [&](uint32_t edge) {
            plains[points[edge]].state = plains[points[nextCorner(edge)]].state = isSplit;
        };
        forEachSharpCorner(topology, splitEnds);
        for (uint32_t edge = 0; welded.hasSeams && edge < made.ofCorner.size(); ++edge)
            if (topology.hasOpposite(edge) && points[edge] == points[topology.opposites[edge]])
                splitEnds(edge);

        std::vector<uint32_t> sources(welded.vertices.empty() ? 0 : topology.pointCount, isSplit);
        forEachIndex(welded.vertices.size(), [&](uint32_t corner) {
            const uint32_t vertex = welded.vertices[corner],
                           other = std::exchange(sources[points[corner]], vertex);
            if (other != vertex && other != isSplit && !areAlike(vertex, other))
                plains[points[corner]].state = isSplit;
        });
        return plains;
    }

    void startVertex(uint32_t corner, uint32_t point, Plain& plain) {
        // Where two sheets touch at a point, their normals are far apart, and the sum is short.
        const float leastLength = 0.9f * 32767 * float(plain.state);
        if (plain.state == isSplit || glm::dot(plain.normal, plain.normal) < leastLength * leastLength ||
            plain.mostArea - plain.leastArea > evenAreaSteps) {
            walkFan(corner);
            return splitFan(point, sumFan());
        }
        made.ofCorner[corner] = plain.state = made.points.size() | isDone;
        addVertex(point, corner, plain.normal, plain.normal);
    }

    PackedNormal packNormal(vec3 sum, uint32_t corner) const {
        if (sum == vec3(0)) sum = welded.faces[corner / 3].normal();
        return packDirection(sum == vec3(0) ? vec3(0, 0, 1) : sum);
    }

    /// Lists in turn the corners around `start`'s point that no crease parts from it, and gives them the
    /// next vertex.
    void walkFan(uint32_t start) {
        const uint32_t point = made.ofCorner[start], vertex = made.points.size() | isDone;
        fan.clear();
        const auto add = [&](uint32_t corner) {
            made.ofCorner[corner] = vertex;
            fan.push_back(corner);
        };
        const auto isSmooth = [&](uint32_t edge) {
            return topology.hasOpposite(edge) && !topology.creases[edge];
        };

        for (uint32_t corner = start;;) {
            add(corner);
            if (!isSmooth(corner)) break;
            corner = nextCorner(topology.opposites[corner]);
            if (corner == start) return;
            if (made.ofCorner[corner] != point) break;  // The seam of a one-sided surface.
        }
        std::ranges::reverse(fan);
        for (uint32_t corner = start; isSmooth(previousCorner(corner));) {
            corner = topology.opposites[previousCorner(corner)];
            if (made.ofCorner[corner] != point) break;
            add(corner);
        }
    }

    bool canShare(uint32_t corner, uint32_t other) const {
        if (source == NormalSource::Flat &&
            welded.faces[corner / 3].packedNormal != welded.faces[other / 3].packedNormal)
            return false;
        return welded.vertices.empty() || areAlike(welded.vertices[corner], welded.vertices[other]);
    }

    bool areAlike(uint32_t a, uint32_t b) const {
        return areSame(attributes.normals, a, b) && areSame(attributes.uvs, a, b) &&
               areSame(attributes.colors, a, b) &&
               std::ranges::all_of(attributes.fields,
                                   [=](const auto& field) { return areSame(field, a, b); });
    }

    /// `smooth` is the sum of the fan's normals, and `front` of those that will share the vertex.
    PackedNormal chooseNormal(uint32_t corner, vec3 smooth, vec3 front) const {
        if (source == NormalSource::Flat) return packNormal(vec3(0), corner);
        if (source == NormalSource::Smooth || attributes.normals.empty()) return packNormal(smooth, corner);
        const PackedNormal own = attributes.normals[welded.vertices[corner]];
        if (own.x == 0 && own.y == 0 && own.z == 0) return packNormal(smooth, corner);
        if (glm::dot(vec3(own.x, own.y, own.z), front) >= 0) return own;
        return {std::int16_t(-own.x), std::int16_t(-own.y), std::int16_t(-own.z)};
    }

    /// Makes a vertex for each stretch of the fan whose corners can share one.
    void splitFan(uint32_t point, vec3 smooth) {
        for (size_t begin = 0, end = 0; begin < fan.size(); begin = end) {
            end = begin + 1;
            while (end < fan.size() && canShare(fan[begin], fan[end])) ++end;
            const auto stretch = std::span(fan).subspan(begin, end - begin);
            uint32_t vertex = made.ofCorner[fan[0]];  // A ring may end as it began.
            if (begin == 0 || !canShare(fan[0], stretch[0])) {
                vertex = made.points.size() | isDone;
                vec3 front(0);
                for (const uint32_t corner : stretch) front += weighNormal(corner);
                addVertex(point, stretch[0], smooth, front);
            }
            for (const uint32_t corner : stretch) made.ofCorner[corner] = vertex;
        }
    }

    void addVertex(uint32_t point, uint32_t corner, vec3 smooth, vec3 front) {
        made.points.push_back(point);
        made.normals.push_back(chooseNormal(corner, smooth, front));
        if (!welded.vertices.empty()) made.sources.push_back(welded.vertices[corner]);
    }
};

}  // namespace

Vertices splitVertices(WeldedMesh& welded, const Attributes& attributes, std::span<const uint32_t> order,
                       NormalSource source) {
    return Splitter(welded, attributes, source).run(order);
}

}  // namespace shadelab::meshing
