#include "core/probe/mesh_probe.h"

#include <cmath>

#include "core/base_color.h"
#include "core/culling.h"

namespace shadelab {
namespace {

/// Triangles overlap by this share of their size, so that no ray slips between two.
constexpr double overlap = 1e-6;
/// Model radii by which a surface must be in front of a point to hide it: well above a float's error.
constexpr float hidingDistance = 2e-3f;

vec3 spreadWeights(vec2 weights) {
    return {1 - weights.x - weights.y, weights};
}

int wrapTexel(int texel, int size, Wrap wrap) {
    if (wrap == Wrap::Clamp) return std::clamp(texel, 0, size - 1);
    const int period = wrap == Wrap::Mirror ? 2 * size : size;
    const int inPeriod = (texel % period + period) % period;
    return inPeriod < size ? inPeriod : period - 1 - inPeriod;
}

}  // namespace

MeshProbe::MeshProbe(const Model& model, const Settings& settings, const View& view)
    : model_(model),
      mesh_(model.full),
      settings_(settings),
      view_(view),
      viewFromModel_(view.viewFromWorld * worldFromModel(settings, model.facts)) {}

// Möller and Trumbore 1997, "Fast, Minimum Storage Ray/Triangle Intersection"
std::optional<MeshPlace> MeshProbe::cast(vec2 pixel) const {
    const Ray ray = view_.rayThrough(pixel);
    const mat3 turn(viewFromModel_);
    const dvec3 origin = (ray.origin - vec3(viewFromModel_[3])) * turn;
    const dvec3 direction = ray.direction * turn;
    const ivec2 low = glm::floor(pixel);

    std::optional<MeshPlace> nearest;
    double nearestDistance = INFINITY;
    for (const TriangleRun& run :
         findVisibleRuns(mesh_, view_, viewFromModel_, {low, low + 1}, model_.facts.isClosed)) {
        const Material& material = model_.materials[run.material];
        for (uint32_t triangle = run.first; triangle < run.first + run.count; ++triangle) {
            const dvec3 first = mesh_.positions[findVertex(triangle, 0)];
            const dvec3 toSecond = dvec3(mesh_.positions[findVertex(triangle, 1)]) - first;
            const dvec3 toThird = dvec3(mesh_.positions[findVertex(triangle, 2)]) - first;
            const dvec3 p = glm::cross(direction, toThird);
            const dvec3 q = glm::cross(origin - first, toSecond);
            const double determinant = glm::dot(toSecond, p);
            if (determinant == 0) continue;

            const double u = glm::dot(origin - first, p) / determinant;
            const double v = glm::dot(direction, q) / determinant;
            const double distance = glm::dot(toThird, q) / determinant;
            if (u < -overlap || v < -overlap || u + v > 1 + overlap || distance >= nearestDistance) continue;
            const MeshPlace place{triangle, vec2(u, v)};
            if (material.alphaCutoff > 0 && readTexture(material, place).a < material.alphaCutoff) continue;
            nearest = place;
            nearestDistance = distance;
        }
    }
    return nearest;
}

MeshPoint MeshProbe::describe(const MeshPlace& place) const {
    const auto cluster = std::ranges::find_if(mesh_.clusters, [&](const Cluster& candidate) {
        return place.triangle < candidate.firstTriangle + candidate.triangleCount;
    });
    const Material& material = model_.materials[cluster->material];
    const bool usesOwnColor = settings_.is("color", "auto");
    const vec3 position = locate(place);

    const vec3 first = locate({place.triangle, {0, 0}});
    const vec3 front =
        glm::cross(locate({place.triangle, {1, 0}}) - first, locate({place.triangle, {0, 1}}) - first);
    const float side = glm::dot(front, view_.toViewer(position)) < 0 ? -1 : 1;

    MeshPoint point{.weights = spreadWeights(place.weights)};
    vec3 blendedNormal(0), blendedColor(0);
    for (int corner = 0; corner < 3; ++corner) {
        const uint32_t vertex = findVertex(place.triangle, corner);
        const vec3 normal = side * (mat3(viewFromModel_) * mesh_.normals[vertex].unpack());
        vec3 color = chooseMaterialColor(settings_, material);
        if (usesOwnColor && !mesh_.colors.empty()) color *= vec3(mesh_.colors[vertex]) / 255.0f;
        point.corners[corner] = makeSurface(viewFromModel_ * vec4(mesh_.positions[vertex], 1), normal, color);
        blendedNormal += point.weights[corner] * normal;
        blendedColor += point.weights[corner] * color;
    }
    point.surface = makeSurface(position, blendedNormal, blendedColor);
    if (usesOwnColor && !model_.textures.empty()) point.texel = readTexture(material, place);

    const auto seen = cast(view_.project(position));
    point.isHidden = seen && locate(*seen).z > position.z + hidingDistance;
    return point;
}

vec3 MeshProbe::locate(const MeshPlace& place) const {
    const vec3 weights = spreadWeights(place.weights);
    vec3 position(0);
    for (int corner = 0; corner < 3; ++corner)
        position += weights[corner] * mesh_.positions[findVertex(place.triangle, corner)];
    return viewFromModel_ * vec4(position, 1);
}

/// Bilinear, as GL filters an image that is magnified.
vec4 MeshProbe::readTexture(const Material& material, const MeshPlace& place) const {
    if (material.texture < 0) return vec4(1);
    const Image& image = model_.textures[material.texture];
    const vec3 weights = spreadWeights(place.weights);
    vec2 uv(0);
    for (int corner = 0; corner < 3 && !mesh_.uvs.empty(); ++corner)
        uv += weights[corner] * mesh_.uvs[findVertex(place.triangle, corner)];

    constexpr float farthestTexel = 1e9;  // Keeps a file's wildest coordinates within an int.
    const vec2 at = glm::clamp(uv * vec2(image.size) - 0.5f, -farthestTexel, farthestTexel);
    const vec2 low = glm::floor(at);
    vec4 sum(0);
    for (int i = 0; i < 4; ++i) {
        const ivec2 step(i % 2, i / 2);
        const vec2 share = 1.0f - glm::abs(at - low - vec2(step));
        const int x = wrapTexel(int(low.x) + step.x, image.size.x, material.wrapU);
        const int y = wrapTexel(int(low.y) + step.y, image.size.y, material.wrapV);
        sum += share.x * share.y * vec4(image.pixels[size_t(y) * image.size.x + x]);
    }
    return sum / 255.0f;
}

Surface MeshProbe::makeSurface(vec3 position, vec3 normal, vec3 color) const {
    const vec4 light = locateLight(settings_, view_);
    return {.position = position,
            .normal = glm::normalize(normal),
            .light = glm::normalize(vec3(light) - light.w * position),
            .view = view_.toViewer(position),
            .color = color};
}

}  // namespace shadelab
