#pragma once

#include <span>
#include <vector>

#include "core/geometry.h"

namespace shadelab {

struct Mesh;

/// A mesh seen as the smooth surface that it samples, without the bumps below one scale. Its vertices are the
/// fans of the mesh's Edges, so nothing is smoothed across a crease. All lengths are in model radii.
class SmoothSurface {
public:
    /// `mesh` must have its edges, and outlive this. `blur` is the deviation of the Gaussian that smooths it.
    SmoothSurface(const Mesh& mesh, float blur);

    size_t vertexCount() const { return normals_.size(); }
    size_t triangleCount() const { return faces_.size(); }
    glm::uvec3 verticesOf(uint32_t triangle) const { return faces_[triangle]; }
    vec3 positionOf(uint32_t vertex) const { return positions_[vertex]; }
    vec3 normalOf(uint32_t vertex) const { return normals_[vertex]; }
    /// The shape operator: the change of the normal for a step along the surface.
    const mat3& shapeOf(uint32_t vertex) const { return shapes_[vertex]; }

    /// The gradient within a triangle of what has these values at its corners.
    vec3 findGradient(uint32_t triangle, vec3 values) const { return findSlopes(triangle).columns * values; }
    /// The gradient at each vertex of what has a value at each.
    std::vector<vec3> findGradients(std::span<const float> values) const;

private:
    struct Slopes {
        mat3 columns;  ///< The gradient of each barycentric coordinate.
        vec3 normal;
        float area;
    };
    Slopes findSlopes(uint32_t triangle) const;

    std::vector<glm::uvec3> faces_;
    std::vector<vec3> positions_, normals_;
    std::vector<mat3> shapes_;
    std::vector<float> areas_;  ///< Of the triangles round each vertex.
};

}  // namespace shadelab
