#pragma once

// The working state of a Preparation, and its steps in the order they run. A step that needs room for every
// triangle takes it from what earlier steps have freed: the peak decides how large a model can be opened.

#include <bit>
#include <cmath>
#include <cstring>
#include <glm/gtc/type_precision.hpp>
#include <span>
#include <vector>

#include "core/batches.h"
#include "core/mesh/topology.h"
#include "core/model.h"

namespace shadelab::meshing {

struct Face {
    glm::i16vec3 packedNormal;  ///< As in PackedNormal. Zero if neither it nor a neighbour has any area.
    glm::u16vec2 angles;        ///< At its first two corners, in steps of which 180° has `straightAngle`.
    uint16_t packedArea;        ///< A float's exponent and ten bits of its fraction, so in the same order.

    static constexpr int straightAngle = 65534;
    static constexpr int areaBias = (127 - 60) << 10;  // Areas from 2⁻⁶⁰ to 16 fit.

    static int packArea(float area) { return std::max((std::bit_cast<int>(area) >> 13) - areaBias, 0); }
    float area() const { return std::bit_cast<float>((packedArea + areaBias) << 13); }
    /// Never 0: it may be all that a vertex has.
    int angle(uint32_t k) const {
        return k < 2 ? (&angles.x)[k] : std::max(straightAngle - angles.x - angles.y, 1);
    }
    vec3 normal() const { return vec3(packedNormal) * (1 / 32767.0f); }
};

/// Rounds half away from zero, without the library call that `round` is in WebAssembly.
inline std::int16_t packFraction(float value) {
    return std::int16_t(value * 32767 + std::copysign(0.5f, value));
}

inline PackedNormal packDirection(vec3 direction) {
    const vec3 unit = glm::normalize(direction);
    return {packFraction(unit.x), packFraction(unit.y), packFraction(unit.z)};
}

/// What a file says about its vertices besides their positions. Each array may be empty.
struct Attributes {
    std::vector<PackedNormal> normals;  ///< Zero where it has none.
    std::vector<vec2> uvs;
    std::vector<Rgba8> colors;
    std::vector<std::vector<float>> fields;

    bool isEmpty() const { return normals.empty() && uvs.empty() && colors.empty() && fields.empty(); }
};

/// What is known of each triangle besides its corners. Each array is empty when it would hold only zeros.
struct TriangleTags {
    std::vector<uint32_t> materials;
    std::vector<uint32_t> parts;
    std::vector<uint32_t> cadFaces;
    std::vector<uint8_t> diagonals;
    /// It stands for its own reverse too. Once the winding is mended, only walls do (see Cluster::isWall).
    std::vector<uint8_t> twoSided;
};

/// Triangles whose equal positions are one point.
struct WeldedMesh {
    std::vector<vec3> positions;  ///< One a point.
    Topology topology;
    std::vector<uint32_t> vertices;  ///< One a corner: its place in the attributes. Empty without any.
    TriangleTags tags;
    std::vector<Face> faces;
    bool hasSeams = false;  ///< Some neighbours are not wound alike.

    const vec3& positionAt(uint32_t corner) const { return positions[topology.points[corner]]; }
    uint32_t materialOf(uint32_t triangle) const {
        return tags.materials.empty() ? 0 : tags.materials[triangle];
    }
    uint32_t partOf(uint32_t triangle) const { return tags.parts.empty() ? 0 : tags.parts[triangle]; }
    bool isTwoSided(uint32_t triangle) const { return !tags.twoSided.empty() && tags.twoSided[triangle]; }

    /// The triangle's normal times twice its area.
    vec3 areaVector(uint32_t triangle) const {
        const vec3 origin = positionAt(3 * triangle);
        return glm::cross(positionAt(3 * triangle + 1) - origin, positionAt(3 * triangle + 2) - origin);
    }
};

/// Gives back a vector's memory, which `clear` doesn't.
template <class T>
void release(std::vector<T>& values) {
    values = std::vector<T>();
}

/// The values at each of `places` in turn, `width` to a place. Empty if `values` is.
template <size_t width = 1, class T>
std::vector<T> gather(const std::vector<T>& values, std::span<const uint32_t> places) {
    std::vector<T> gathered(values.empty() ? 0 : width * places.size());
    forEachIndex(gathered.size() / width, [to = gathered.data(), from = values.data(), places](uint32_t i) {
        std::memcpy(to + width * i, from + width * places[i], width * sizeof(T));
    });
    return gathered;
}

/// The tags that a simplified mesh keeps, for the `triangles` that it is made of.
inline TriangleTags gatherCoarseTags(const TriangleTags& tags, std::span<const uint32_t> triangles) {
    return {.materials = gather(tags.materials, triangles),
            .parts = gather(tags.parts, triangles),
            .twoSided = gather(tags.twoSided, triangles)};
}

/// The values of `fields` at each of `places`, as Mesh::fieldValues has them.
inline std::vector<float> gatherFields(std::span<const std::vector<float>> fields,
                                       std::span<const uint32_t> places) {
    std::vector<float> values;
    values.reserve(fields.size() * places.size());
    for (const std::vector<float>& field : fields)
        for (const uint32_t place : places) values.push_back(field[place]);
    return values;
}

/// Calls `visit` on each half-edge of a crease or a boundary.
void forEachSharpCorner(const Topology& topology, const auto& visit) {
    forEachIndex(topology.creases.size(), [&, creases = topology.creases.data(),
                                           opposites = topology.opposites.data()](uint32_t corner) {
        if (creases[corner] || opposites[corner] == Topology::boundary) visit(corner);
    });
}

/// Makes one point of each distinct position in use, and drops triangles that are left with a point twice.
WeldedMesh weld(std::vector<vec3> positions, std::vector<uint32_t> indices, TriangleTags tags,
                bool keepsVertices);

/// Keeps the triangles whose `isDropped` is 0. Opposites must then be found again.
void dropTriangles(WeldedMesh& welded, std::span<const uint8_t> isDropped);

/// Drops the triangles that have a point twice.
void dropCollapsedTriangles(WeldedMesh& welded);

/// Fills in the topology's `opposites` from its `points`, and sets `hasSeams`.
void findOpposites(WeldedMesh& welded);

/// Drops faces that repeat an earlier one of their part in either winding.
void dropDuplicates(WeldedMesh& welded);

/// Joins open edges that lie a hair apart, on a surface inside the unit sphere. Two parts that are both
/// `isClosed` stay apart; that has one entry a part, or none if there is only one.
void closeCracks(WeldedMesh& welded, std::span<const uint8_t> isClosed = {});

/// Gives each part points of its own, and returns the point that each was before. Empty if none was shared.
std::vector<uint32_t> separateParts(WeldedMesh& welded);

/// Joins parts again along the open edges where one carries on from another, unless both are `isClosed`.
void stitchParts(WeldedMesh& welded, std::span<const uint32_t> formerPoints,
                 std::span<const uint8_t> isClosed);

/// For each part, the first of those that are joined to it.
std::vector<uint32_t> findBodies(const WeldedMesh& welded, size_t partCount);

/// For each part, whether its body has no gap wider than a crack. Bodies must share no edge.
std::vector<uint8_t> findClosedParts(const WeldedMesh& welded, std::span<const uint32_t> bodyOfPart);

/// A closed component, wound outward.
struct Shell {
    std::span<const uint32_t> triangles;
    bool wasInsideOut = false;
};

/// A hollow in a solid, and a triangle of the shell around it.
struct Cavity {
    uint32_t triangle, outerTriangle;
};

/// Winds inward the shells that lie inside another of their part, and that the file had the other way round.
std::vector<Cavity> turnCavitiesInward(WeldedMesh& welded, std::span<const Shell> shells);

/// Swaps the triangle's last two corners, which also swaps its first and last edges.
void flipTriangle(WeldedMesh& welded, uint32_t triangle);

struct Components {
    static constexpr uint32_t coarse = 0xffffffff;

    bool areClosed = true;
    /// Those with enough triangles to be a scan are numbered, and the others are `coarse`.
    std::vector<uint32_t> ofTriangle;
    uint32_t denseCount = 0;
    std::vector<Cavity> cavities;
};

/// Winds each connected component alike: out of the solid if it is closed, or else as most of its faces are.
Components mendWinding(WeldedMesh& welded, bool findsCavities);

/// Numbers the connected solids, each with its cavities, in the order of their parts. One a triangle.
std::vector<uint32_t> numberSolids(const WeldedMesh& welded, std::span<const Cavity> cavities);

/// Fills in `faces`, and returns their area.
double measureFaces(WeldedMesh& welded);

/// Fills in `creases` with every edge sharper than `degrees`.
void findCreases(WeldedMesh& welded, float degrees);

/// Clears the short, ragged runs of creases that noise leaves on a scan inside the unit sphere.
void dropStrayCreases(WeldedMesh& welded, const Components& components);

/// Among CAD faces, makes creases of the borders where two don't meet smoothly, and of nothing else.
void markCadCreases(WeldedMesh& welded, const Attributes& attributes);

struct DrawOrder {
    std::vector<uint32_t> triangles;
    std::vector<Cluster> clusters;
};

/// Orders triangles for culling and for the vertex cache. Which way they face counts only if `isClosed`.
DrawOrder orderTriangles(const WeldedMesh& welded, bool isClosed);

struct Vertices {
    std::vector<uint32_t> ofCorner;

    // One a vertex.
    std::vector<uint32_t> points;
    std::vector<PackedNormal> normals;
    std::vector<uint32_t> sources;  ///< Places in the attributes. Empty without any.
};

/// Splits points into vertices where normals or attributes differ, numbered as `order` first uses them.
/// It takes over the surface's `topology.points`.
Vertices splitVertices(WeldedMesh& welded, const Attributes& attributes, std::span<const uint32_t> order,
                       NormalSource source);

}  // namespace shadelab::meshing
