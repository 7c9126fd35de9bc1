#pragma once

#include <vector>

#include "core/lines/edges.h"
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

/// Consecutive triangles of one material that lie close together and face much the same way, so that
/// they can be skipped as one.
struct Cluster {
    uint32_t firstTriangle = 0;
    uint32_t triangleCount = 0;
    uint32_t material = 0;
    vec3 center{0};  ///< Of a bounding sphere.
    float radius = 0;
    vec3 coneAxis{0, 0, 1};
    float coneSine = 2;  ///< Of the widest angle from the axis to a face normal; above 1 past 90°.
};

/// Triangles ready to draw, in the file's axes, centred on their bounding box and inside the unit sphere.
/// Neighbours are wound alike wherever that is possible, and normals point to the front side.
struct Mesh {
    std::vector<vec3> positions;
    std::vector<PackedNormal> normals;
    std::vector<vec2> uvs;      ///< May be empty.
    std::vector<Rgba8> colors;  ///< May be empty.
    std::vector<uint32_t> indices;
    std::vector<Cluster> clusters;  ///< They cover the triangles in order, sorted by material.

    Edges edges;  ///< Empty unless prepared `withEdges`.

    size_t triangleCount() const { return indices.size() / 3; }
};

enum class NormalSource : uint8_t { Auto, Smooth, Flat };

/// The settings that a model's buffers depend on.
struct ModelOptions {
    NormalSource normals = NormalSource::Auto;
    bool withEdges = false;
    float creaseDegrees = 40;

    bool operator==(const ModelOptions&) const = default;
};

struct ModelFacts {
    // In the file's own units and axes.
    dvec3 size{0};
    double area = 0;
    uint32_t triangles = 0;
    uint32_t vertices = 0;  ///< Distinct positions.

    vec3 halfExtent{1};  ///< Of the bounding box of Mesh::positions.
    bool isZUp = false;
    bool isClosed = false;  ///< From outside only front faces can be seen, so the rest may be culled.
    ModelOptions options;   ///< What it was prepared with.
};

struct Model {
    ModelFacts facts;
    Mesh full;
    Mesh draft;  ///< A simplified stand-in for while the camera moves. Empty for small models.
    std::vector<Material> materials;
    std::vector<Image> textures;

    /// The file's usable normals, one for each vertex of `full` (zero where it has none), kept so that
    /// the model can be prepared again with other options. May be empty.
    std::vector<PackedNormal> fileNormals;
};

}  // namespace shadelab
