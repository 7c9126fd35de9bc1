#pragma once

#include "io/gltf/materials.h"
#include "io/gltf/scene.h"

namespace shadelab::gltf {

/// As its counts say, with those that only join strips included. None for points and lines.
uint64_t countTriangles(const cgltf_primitive& primitive);

/// One node's use of a primitive, in the pose that the file is saved in: morphed and skinned.
class Primitive {
public:
    Primitive(const cgltf_primitive& source, const cgltf_node& node, const Scene& scene,
              Accessors& accessors);

    /// Takes time in proportion to its triangles.
    void appendTo(Polygons& polygons, const dmat4& worldFromMesh) const;

private:
    struct Morph {
        float weight;
        Accessor positions, normals;
    };

    void appendFields(Polygons& polygons, size_t firstVertex) const;
    size_t sourceOf(size_t vertex) const;
    void appendFaces(Polygons& polygons, uint32_t firstVertex, bool isMirrored) const;
    void appendVertices(Polygons& polygons, const dmat4& worldFromMesh, size_t begin, size_t end) const;
    dmat4 blendJoints(size_t vertex) const;
    size_t cornerCount() const { return indices_ ? indices_.count : positions_.count; }

    cgltf_primitive_type type_;
    Accessor indices_, positions_, normals_, uvs_, colors_;
    glm::mat3x2 uvTransform_;
    /// Primitives may share one long list of vertices. Then each takes a vertex a corner, not the whole list.
    bool isByCorner_;

    std::vector<std::pair<std::string, Accessor>> fields_;
    std::vector<Morph> morphs_;
    const Scene& scene_;
    const cgltf_skin* skin_ = nullptr;
    Accessor joints_, weights_, inverseBinds_;
};

}  // namespace shadelab::gltf
