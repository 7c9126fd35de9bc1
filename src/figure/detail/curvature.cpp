#include "figure/detail/curvature.h"

#include <cmath>

#include "core/model.h"

namespace shadelab {
namespace {

/// Spreads values over a surface as heat spreads, so that the blur is as wide on fine triangles as on coarse.
class Diffusion {
public:
    Diffusion(std::span<const glm::uvec3> faces, std::span<const vec3> positions,
              std::span<const float> areas)
        : faces_(faces), areas_(areas), weights_(faces.size()), totals_(positions.size()) {
        double area = 0;
        for (size_t triangle = 0; triangle < faces.size(); ++triangle) {
            const glm::uvec3 face = faces[triangle];
            for (int k = 0; k < 3; ++k) {
                const uint32_t a = face[k], b = face[(k + 1) % 3];
                const vec3 tip = positions[face[(k + 2) % 3]], u = positions[a] - tip, v = positions[b] - tip;
                // Half the cotangent, kept positive and finite so that each step only takes means.
                const float twiceArea = glm::length(glm::cross(u, v));
                const float weight = std::clamp(glm::dot(u, v) / (2 * twiceArea + 1e-30f), 0.01f, 5.0f);
                weights_[triangle][k] = weight;
                totals_[a] += weight;
                totals_[b] += weight;
                area += twiceArea / 6;
            }
        }
        meanArea_ = float(area / double(faces.size()));
    }

    /// `blur` is the Gaussian's deviation.
    template <class T>
    void apply(std::vector<T>& values, float blur) const {
        // A step reaches one edge. The cap bounds the time, and leaves the finest meshes a little less
        // smooth.
        constexpr float leastSteps = 3, mostSteps = 40;
        const float time = blur * blur / 2;
        const int steps = int(std::clamp(4 * time / (meanArea_ + 1e-30f), leastSteps, mostSteps));
        std::vector<T> sums(values.size());
        for (int step = 0; step < steps; ++step) {
            std::ranges::fill(sums, T(0));
            for (size_t triangle = 0; triangle < faces_.size(); ++triangle) {
                const glm::uvec3 face = faces_[triangle];
                const vec3 weight = weights_[triangle];
                sums[face.x] += values[face.y] * weight.x + values[face.z] * weight.z;
                sums[face.y] += values[face.z] * weight.y + values[face.x] * weight.x;
                sums[face.z] += values[face.x] * weight.z + values[face.y] * weight.y;
            }
            for (size_t vertex = 0; vertex < values.size(); ++vertex) {
                const float total = totals_[vertex] + 1e-30f;
                const float share =
                    std::min(time / float(steps) * total / (areas_[vertex] / 3 + 1e-30f), 0.8f);
                values[vertex] = values[vertex] * (1 - share) + sums[vertex] * (share / total);
            }
        }
    }

private:
    std::span<const glm::uvec3> faces_;
    std::span<const float> areas_;
    std::vector<vec3> weights_;  ///< For each triangle's three edges.
    std::vector<float> totals_;
    float meanArea_ = 0;
};

}  // namespace

SmoothSurface::SmoothSurface(const Mesh& mesh, float blur)
    : faces_(mesh.triangleCount()),
      normals_(mesh.edges.fans.size(), vec3(0)),
      shapes_(normals_.size(), mat3(0)),
      areas_(normals_.size()) {
    for (uint32_t corner = 0; corner < mesh.indices.size(); ++corner)
        faces_[corner / 3][int(corner % 3)] = mesh.edges.fanAt(corner);
    positions_.reserve(normals_.size());
    for (const Edges::Fan& fan : mesh.edges.fans) positions_.push_back(fan.position);

    for (uint32_t triangle = 0; triangle < faces_.size(); ++triangle) {
        const Slopes slopes = findSlopes(triangle);
        for (int k = 0; k < 3; ++k) {
            // Max 1999, "Weights for Computing Vertex Normals from Facet Normals": exact on a sphere.
            const glm::uvec3 face = faces_[triangle];
            const vec3 u = positions_[face[(k + 1) % 3]] - positions_[face[k]];
            const vec3 v = positions_[face[(k + 2) % 3]] - positions_[face[k]];
            normals_[face[k]] += glm::cross(u, v) / (glm::dot(u, u) * glm::dot(v, v) + 1e-20f) * 1e-6f;
            areas_[face[k]] += slopes.area;
        }
    }
    const auto normalise = [&] {
        for (vec3& normal : normals_) normal /= glm::length(normal) + 1e-30f;
    };
    normalise();
    const Diffusion diffusion(faces_, positions_, areas_);
    // Each derivative brings out noise anew, so the blur is shared between the normals and their changes.
    diffusion.apply(normals_, 0.7f * blur);
    normalise();

    // Rusinkiewicz 2004, "Estimating Curvatures and Their Derivatives on Triangle Meshes", but in model
    // space.
    for (uint32_t triangle = 0; triangle < faces_.size(); ++triangle) {
        const glm::uvec3 face = faces_[triangle];
        const Slopes slopes = findSlopes(triangle);
        const mat3 flatten = mat3(1) - glm::outerProduct(slopes.normal, slopes.normal);
        const mat3 change = flatten * mat3(normals_[face.x], normals_[face.y], normals_[face.z]) *
                            glm::transpose(slopes.columns);
        const mat3 shape = (change + glm::transpose(change)) * (slopes.area / 2);
        for (int k = 0; k < 3; ++k) shapes_[face[k]] += shape / (areas_[face[k]] + 1e-30f);
    }
    diffusion.apply(shapes_, 0.7f * blur);
}

SmoothSurface::Slopes SmoothSurface::findSlopes(uint32_t triangle) const {
    const glm::uvec3 face = faces_[triangle];
    const vec3 a = positions_[face.x], b = positions_[face.y], c = positions_[face.z];
    const vec3 cross = glm::cross(b - a, c - a);
    const float twiceArea = glm::length(cross);
    if (twiceArea < 1e-14f) return {mat3(0), vec3(0), 0};
    const vec3 normal = cross / twiceArea, scaled = normal / twiceArea;
    return {{glm::cross(scaled, c - b), glm::cross(scaled, a - c), glm::cross(scaled, b - a)},
            normal,
            twiceArea / 2};
}

std::vector<vec3> SmoothSurface::findGradients(std::span<const float> values) const {
    std::vector<vec3> gradients(values.size(), vec3(0));
    for (uint32_t triangle = 0; triangle < faces_.size(); ++triangle) {
        const glm::uvec3 face = faces_[triangle];
        const vec3 corners(values[face.x], values[face.y], values[face.z]);
        if (corners == vec3(0)) continue;
        const Slopes slopes = findSlopes(triangle);
        const vec3 gradient = slopes.columns * corners * slopes.area;
        for (int k = 0; k < 3; ++k) gradients[face[k]] += gradient / (areas_[face[k]] + 1e-30f);
    }
    return gradients;
}

}  // namespace shadelab
