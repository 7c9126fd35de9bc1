#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/bounds.h"
#include "core/mesh/edges.h"
#include "core/source_mesh.h"

namespace shadelab {

/// A unit vector in signed 16-bit fractions: 10 bits would move a sharp highlight visibly.
struct PackedNormal {
    std::int16_t x = 0, y = 0, z = 0, padding = 0;

    static PackedNormal pack(vec3 unit) {
        const vec3 scaled = glm::round(unit * 32767.0f);
        return {std::int16_t(scaled.x), std::int16_t(scaled.y), std::int16_t(scaled.z)};
    }
    vec3 unpack() const { return vec3(x, y, z) / 32767.0f; }
};

/// Consecutive triangles of one part and material that lie close together and face much the same way, so
/// that they can be skipped as one.
struct Cluster {
    uint32_t firstTriangle = 0;
    uint32_t triangleCount = 0;
    uint32_t material = 0;
    uint32_t part = 0;
    bool isWall =
        false;       ///< Between two solids of one part. It stands for a face of each, so it bounds nothing.
    vec3 center{0};  ///< Of a bounding sphere.
    float radius = 0;
    vec3 coneAxis{0, 0, 1};
    float coneSine = 2;  ///< Of the widest angle from the axis to a face normal; above 1 past 90°.
};

/// Where a part is in a mesh. It may be empty, as for a small part in a draft.
struct PartRange {
    uint32_t firstCluster = 0;
    uint32_t clusterCount = 0;
    uint32_t firstTriangle = 0;
    uint32_t triangleCount = 0;
};

/// Triangles ready to draw, in model space: the file's axes, centred on the bounding box, with the farthest
/// vertex at 1. Neighbours are wound alike wherever that is possible, and normals point to the front side.
/// Parts share points and vertices only where they patch one surface together.
struct Mesh {
    std::vector<vec3> positions;
    std::vector<PackedNormal> normals;
    std::vector<vec2> uvs;      ///< May be empty.
    std::vector<Rgba8> colors;  ///< May be empty.
    std::vector<uint32_t> indices;
    /// They cover the triangles in order. A part's lie together, but parts come in the order of their
    /// materials, which saves draws.
    std::vector<Cluster> clusters;
    std::vector<PartRange> parts;  ///< One for each of the model's.

    // As in SourceMesh: one entry a triangle, or empty. A draft has none.
    std::vector<uint32_t> cadFaceOfTriangle;
    std::vector<uint8_t> diagonals;

    std::vector<float> fieldValues;  ///< One a vertex for the model's first field, then for its second…

    Edges edges;  ///< Empty unless prepared `withEdges`.

    size_t triangleCount() const { return indices.size() / 3; }
    std::span<const Cluster> clustersOf(uint32_t part) const {
        return std::span(clusters).subspan(parts[part].firstCluster, parts[part].clusterCount);
    }
    const Cluster& clusterOf(uint32_t triangle) const {
        return *(std::ranges::upper_bound(clusters, triangle, {}, &Cluster::firstTriangle) - 1);
    }
    std::span<const float> valuesOf(size_t field) const {
        return std::span(fieldValues).subspan(field * positions.size(), positions.size());
    }
};

enum class NormalSource : uint8_t { Auto, Smooth, Flat };

/// The settings that a model's buffers depend on.
struct ModelOptions {
    NormalSource normals = NormalSource::Auto;
    bool withEdges = false;
    float creaseDegrees = 40;
    bool splitsParts = false;  ///< Each connected solid is a part.
    int segments = 0;          ///< `model.segments`, for the built-in shapes that have them.

    bool operator==(const ModelOptions&) const = default;
};

struct ModelFacts {
    // In the file's own units and axes.
    dvec3 size{0};
    double area = 0;
    uint32_t triangles = 0;
    uint32_t vertices = 0;  ///< Distinct positions.
    dvec3 center{0};        ///< In the file, a position is `center + radius * modelPosition`.
    double radius = 1;

    double millimetresPerUnit = 1;  ///< Of the file's unit, by its format.
    vec3 halfExtent{1};             ///< Of the bounding box of Mesh::positions.
    bool isZUp = false;
    /// From outside only front faces can be seen, so the rest may be culled, while no part is cut or parted
    /// from its body.
    bool isClosed = false;
    ModelOptions options;  ///< What it was prepared with.
};

/// Texts by number, in two flat arrays, so that they cross to the page like the rest (see core/parcel.h).
struct Names {
    std::vector<char> letters;
    std::vector<uint32_t> ends;

    size_t size() const { return ends.size(); }
    std::string_view operator[](uint32_t name) const {
        const uint32_t begin = name == 0 ? 0 : ends[name - 1];
        return {letters.data() + begin, ends[name] - begin};
    }
    uint32_t add(std::string_view text) {
        letters.insert(letters.end(), text.begin(), text.end());
        ends.push_back(uint32_t(letters.size()));
        return uint32_t(ends.size() - 1);
    }
};

struct PartGroup {
    uint32_t name = 0;
    uint32_t group = noGroup;  ///< The one that holds it, which comes earlier.
};

struct Part {
    uint32_t name = 0;         ///< Parts and groups that are called alike have the same number.
    uint32_t repeat = 1;       ///< Above 1, its id is its name, `#` and this.
    uint32_t group = noGroup;  ///< The innermost that holds it.
    uint32_t triangles = 0;    ///< As the file counts them.
    Bounds bounds;             ///< In model space, before any move.
    /// Parts that only patch one surface together are one body, which has the number of the first of them.
    /// Any other part is a body by itself.
    uint32_t body = 0;
    bool isClosed = false;  ///< Its body has no gap wider than a crack, so a cut through it has a cap.
};

struct Field {
    uint32_t name = 0;
    float least = 0, most = 0;  ///< Of its finite values; 0 if it has none.
};

struct Model {
    ModelFacts facts;
    Mesh full;
    Mesh draft;  ///< A simplified stand-in for while the camera moves. Empty for small models.
    std::vector<Material> materials;
    std::vector<Image> textures;

    std::vector<char> title;  ///< Its name, for a sheet. Empty for a built-in model.
    Names names;
    std::vector<Part> parts;  ///< At least one, in the file's order.
    std::vector<PartGroup> groups;
    std::vector<Field> fields;

    // What the file said, kept so that the model can be prepared again with other options.

    /// Its usable normals, one for each vertex of `full` (zero where it has none). May be empty.
    std::vector<PackedNormal> fileNormals;
    std::vector<Part> fileParts;               ///< Empty unless the parts are split.
    std::vector<uint32_t> filePartOfTriangle;  ///< Likewise, and if it has only one.
};

}  // namespace shadelab
