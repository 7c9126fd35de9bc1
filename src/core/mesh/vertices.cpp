#include <cmath>
#include <cstring>

#include "core/mesh/surface.h"

namespace shadelab::meshing {
namespace {

/// Marks a corner that holds a vertex and no longer a point.
constexpr uint32_t isDone = 0x80000000;

template <class T>
bool areSame(const std::vector<T>& values, uint32_t a, uint32_t b) {
    return values.empty() || std::memcmp(&values[a], &values[b], sizeof(T)) == 0;
}

class Splitter {
public:
    Splitter(Surface& surface, const Attributes& attributes, NormalSource source)
        : surface(surface), topology(surface.topology), attributes(attributes), source(source) {
        made.ofCorner = std::move(surface.topology.points);
        const size_t expected =
            source == NormalSource::Flat ? made.ofCorner.size() : topology.pointCount * 9 / 8;
        made.points.reserve(expected);
        made.normals.reserve(expected);
        if (!attributes.isEmpty()) made.sources.reserve(expected);
    }

    Vertices run(std::span<const uint32_t> order) && {
        const bool splitsFans = source == NormalSource::Flat || !attributes.isEmpty();
        for (const uint32_t triangle : order) {
            for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
                if (made.ofCorner[corner] & isDone) continue;
                const uint32_t point = made.ofCorner[corner];
                const vec3 normal = walkFan(corner);
                if (splitsFans)
                    splitFan(point, normal);
                else
                    addVertex(point, packNormal(normal, corner));
            }
        }
        for (uint32_t& vertex : made.ofCorner) vertex &= ~isDone;
        return std::move(made);
    }

private:
    const Surface& surface;
    const Topology& topology;
    const Attributes& attributes;
    NormalSource source;
    Vertices made;
    std::vector<uint32_t> fan;

    // Thürmer and Wüthrich 1998, "Computing Vertex Normals from Polygonal Facets"
    vec3 weighNormal(uint32_t corner) const {
        const Face& face = surface.faces[corner / 3];
        return vec3(face.packedNormal) * float((&face.angles.x)[corner % 3]);
    }

    PackedNormal packNormal(vec3 sum, uint32_t corner) const {
        if (sum == vec3(0)) sum = surface.faces[corner / 3].normal();
        return PackedNormal::pack(sum == vec3(0) ? vec3(0, 0, 1) : glm::normalize(sum));
    }

    /// Lists in turn the corners around `start`'s point that no crease parts from it, gives them the next
    /// vertex, and returns the sum of their normals.
    vec3 walkFan(uint32_t start) {
        const uint32_t point = made.ofCorner[start], vertex = made.points.size() | isDone;
        vec3 sum(0);
        fan.clear();
        const auto add = [&](uint32_t corner) {
            made.ofCorner[corner] = vertex;
            fan.push_back(corner);
            sum += weighNormal(corner);
        };
        const auto isSmooth = [&](uint32_t edge) {
            return topology.hasOpposite(edge) && !topology.creases[edge];
        };

        for (uint32_t corner = start;;) {
            add(corner);
            if (!isSmooth(corner)) break;
            corner = nextCorner(topology.opposites[corner]);
            if (corner == start) return sum;
            if (made.ofCorner[corner] != point) break;  // The seam of a one-sided surface.
        }
        std::ranges::reverse(fan);
        for (uint32_t corner = start; isSmooth(previousCorner(corner));) {
            corner = topology.opposites[previousCorner(corner)];
            if (made.ofCorner[corner] != point) break;
            add(corner);
        }
        return sum;
    }

    bool canShare(uint32_t corner, uint32_t other) const {
        if (source == NormalSource::Flat &&
            surface.faces[corner / 3].packedNormal != surface.faces[other / 3].packedNormal)
            return false;
        if (surface.vertices.empty()) return true;
        const uint32_t a = surface.vertices[corner], b = surface.vertices[other];
        return a == b || (areSame(attributes.normals, a, b) && areSame(attributes.uvs, a, b) &&
                          areSame(attributes.colors, a, b));
    }

    PackedNormal chooseNormal(std::span<const uint32_t> corners, vec3 smooth) const {
        if (source == NormalSource::Flat) return packNormal(vec3(0), corners[0]);
        if (source == NormalSource::Smooth || attributes.normals.empty())
            return packNormal(smooth, corners[0]);
        const PackedNormal own = attributes.normals[surface.vertices[corners[0]]];
        if (own.x == 0 && own.y == 0 && own.z == 0) return packNormal(smooth, corners[0]);

        vec3 front = smooth;
        if (corners.size() < fan.size()) {
            front = vec3(0);
            for (const uint32_t corner : corners) front += weighNormal(corner);
        }
        if (glm::dot(vec3(own.x, own.y, own.z), front) >= 0) return own;
        return {std::int16_t(-own.x), std::int16_t(-own.y), std::int16_t(-own.z)};
    }

    /// Makes a vertex for each stretch of the fan whose corners can share one.
    void splitFan(uint32_t point, vec3 smooth) {
        for (size_t begin = 0, end = 0; begin < fan.size(); begin = end) {
            while (++end < fan.size() && canShare(fan[begin], fan[end])) {
            }
            const auto stretch = std::span(fan).subspan(begin, end - begin);
            uint32_t vertex = made.ofCorner[fan[0]];  // A ring may end as it began.
            if (begin == 0 || !canShare(fan[0], stretch[0])) {
                vertex = made.points.size() | isDone;
                addVertex(point, chooseNormal(stretch, smooth));
                if (!surface.vertices.empty()) made.sources.push_back(surface.vertices[stretch[0]]);
            }
            for (const uint32_t corner : stretch) made.ofCorner[corner] = vertex;
        }
    }

    void addVertex(uint32_t point, PackedNormal normal) {
        made.points.push_back(point);
        made.normals.push_back(normal);
    }
};

}  // namespace

Vertices splitVertices(Surface& surface, const Attributes& attributes, std::span<const uint32_t> order,
                       NormalSource source) {
    return Splitter(surface, attributes, source).run(order);
}

}  // namespace shadelab::meshing
