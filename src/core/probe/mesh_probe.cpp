#include "core/probe/mesh_probe.h"

#include <cmath>

#include "core/base_color.h"
#include "core/fields.h"
#include "core/parts/caps.h"

namespace shadelab {
namespace {

/// Triangles overlap by this share of their size, so that no ray slips between two.
constexpr double overlap = 1e-6;
/// Reaches by which a surface must be in front of a point to hide it: well above a float's error.
constexpr float hidingDistance = 2e-3f;

vec3 spreadWeights(vec2 weights) {
    return {1 - weights.x - weights.y, weights};
}

struct Hit {
    dvec2 weights;
    double distance;
    bool isFront;

    bool isWithin(double slack) const {
        return weights.x >= -slack && weights.y >= -slack && weights.x + weights.y <= 1 + slack;
    }
};

// Möller and Trumbore 1997, "Fast, Minimum Storage Ray/Triangle Intersection"
std::optional<Hit> intersect(dvec3 origin, dvec3 direction, const std::array<vec3, 3>& corners) {
    const dvec3 first = corners[0], toSecond = dvec3(corners[1]) - first, toThird = dvec3(corners[2]) - first;
    const dvec3 p = glm::cross(direction, toThird);
    const dvec3 q = glm::cross(origin - first, toSecond);
    const double determinant = glm::dot(toSecond, p);
    if (determinant == 0) return std::nullopt;
    const Hit hit{dvec2(glm::dot(origin - first, p), glm::dot(direction, q)) / determinant,
                  glm::dot(toThird, q) / determinant, determinant > 0};
    return hit.isWithin(overlap) ? std::optional(hit) : std::nullopt;
}

}  // namespace

MeshProbe::MeshProbe(const Model& model, const Settings& settings, const Arrangement& arrangement,
                     const View& view)
    : model_(model),
      mesh_(model.full),
      settings_(settings),
      arrangement_(arrangement),
      view_(view),
      viewFromModel_(view.viewFromWorld * arrangement.worldFromModel) {}

std::optional<MeshPlace> MeshProbe::cast(vec2 pixel, Layer layer) const {
    const Ray ray = view_.rayThrough(pixel);
    const mat3 modelFromView = glm::transpose(mat3(viewFromModel_)) / std::pow(arrangement_.scale(), 2.0f);
    // The nudge, far below a float's step, takes the ray off edges, so that it counts each crossing once.
    const dvec3 eye =
        dvec3(modelFromView * (ray.origin - vec3(viewFromModel_[3]))) + dvec3(3.1e-11, 5.3e-11, 7.9e-11);
    const dvec3 direction = modelFromView * ray.direction;
    const ivec2 low = glm::floor(pixel);

    std::optional<MeshPlace> nearest;
    double nearestDistance = INFINITY;
    std::vector<int> windings(arrangement_.section ? model_.parts.size() : 0);  // Of each body.
    for (const TriangleRun& run :
         findVisibleRuns(model_, mesh_, arrangement_, view_, {low, low + 1}, layer)) {
        const Material& material = model_.materials[run.material];
        const Placement& placement = arrangement_.parts[run.part];
        const dvec3 origin = eye - dvec3(placement.move);
        for (uint32_t triangle = run.first; triangle < run.first + run.count; ++triangle) {
            const auto hit = intersect(origin, direction, findCorners(triangle));
            if (!hit) continue;
            if (placement.isCut) {
                if (arrangement_.section->beyond(origin + hit->distance * direction) > 0) continue;
                if (hit->isWithin(0) && !run.isWall)
                    windings[model_.parts[run.part].body] += hit->isFront ? 1 : -1;
            }
            if (hit->distance >= nearestDistance) continue;
            const MeshPlace place{triangle, hit->weights};
            if (material.alphaCutoff > 0 && readTexture(material, place).a < material.alphaCutoff) continue;
            nearest = place;
            nearestDistance = hit->distance;
        }
    }

    uint64_t bestRank = 0;
    for (uint32_t body = 0; body < windings.size(); ++body) {
        if (windings[body] == 0 || !hasCap(model_, arrangement_, body)) continue;
        for (uint32_t half = 0; half < 2; ++half) {
            const uint32_t triangle = mesh_.triangleCount() + 2 * body + half;
            const auto hit =
                intersect(eye - dvec3(arrangement_.parts[body].move), direction, findCorners(triangle));
            if (!hit || !hit->isFront || hit->distance > nearestDistance) continue;
            if (hit->distance == nearestDistance && rankCap(model_, body) > bestRank) continue;
            nearest = MeshPlace{triangle, hit->weights};
            nearestDistance = hit->distance;
            bestRank = rankCap(model_, body);
        }
    }
    return nearest;
}

bool MeshProbe::isShown(const MeshPlace& place) const {
    if (place.triangle >= mesh_.triangleCount() + 2 * model_.parts.size()) return false;
    const uint32_t part = findPart(place);
    if (isOnCap(place.triangle)) return hasCap(model_, arrangement_, part);
    const Placement& placement = arrangement_.parts[part];
    return placement.isOpaque() &&
           !(placement.isCut && arrangement_.section->beyond(locateUnmoved(place)) > overlap);
}

uint32_t MeshProbe::findPart(const MeshPlace& place) const {
    return isOnCap(place.triangle) ? (place.triangle - mesh_.triangleCount()) / 2
                                   : mesh_.clusterOf(place.triangle).part;
}

MeshPoint MeshProbe::describe(const MeshPlace& place) const {
    const uint32_t part = findPart(place);
    const bool isCap = isOnCap(place.triangle);
    const std::optional<ShownField> field = isCap ? std::nullopt : findShownField(model_, settings_);
    const std::optional<vec3> wholeColor = isCap   ? chooseCapColor(model_, settings_, arrangement_, part)
                                           : field ? vec3(1)
                                                   : arrangement_.parts[part].color;
    const Material& material = model_.materials[isCap ? 0 : mesh_.clusterOf(place.triangle).material];
    const bool usesOwnColor = settings_.is("color", "auto") && !wholeColor;
    const vec3 position = locate(place);

    const std::array<vec3, 3> corners = {locate({place.triangle, {0, 0}}), locate({place.triangle, {1, 0}}),
                                         locate({place.triangle, {0, 1}})};
    const vec3 front = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    const float side = glm::dot(front, view_.toViewer(position)) < 0 ? -1 : 1;

    MeshPoint point{.weights = spreadWeights(place.weights)};
    vec3 blendedNormal(0), blendedColor(0);
    for (int corner = 0; corner < 3; ++corner) {
        const uint32_t vertex = isCap ? 0 : findVertex(place.triangle, corner);
        const vec3 normal = side * (mat3(viewFromModel_) * (isCap ? arrangement_.section->normal()
                                                                  : mesh_.normals[vertex].unpack()));
        vec3 color = wholeColor.value_or(chooseMaterialColor(settings_, material));
        if (usesOwnColor && !mesh_.colors.empty()) color *= vec3(mesh_.colors[vertex]) / 255.0f;
        point.corners[corner] = makeSurface(corners[corner], normal, color);
        blendedNormal += point.weights[corner] * normal;
        blendedColor += point.weights[corner] * color;
    }
    point.surface = makeSurface(position, blendedNormal, blendedColor);
    if (usesOwnColor && !model_.textures.empty()) point.texel = readTexture(material, place);

    if (field) {
        point.value = 0;
        for (int corner = 0; corner < 3; ++corner)
            *point.value +=
                point.weights[corner] * mesh_.valuesOf(field->index)[findVertex(place.triangle, corner)];
        point.texel = field->colorOf(*point.value);
    }

    const auto seen = cast(view_.project(position));
    point.isHidden = seen && locate(*seen).z > position.z + hidingDistance * view_.reach;
    return point;
}

vec3 MeshProbe::locate(const MeshPlace& place) const {
    return viewFromModel_ * vec4(locateUnmoved(place) + arrangement_.parts[findPart(place)].move, 1);
}

vec3 MeshProbe::locateUnmoved(const MeshPlace& place) const {
    const auto [a, b, c] = findCorners(place.triangle);
    return mat3(a, b, c) * spreadWeights(place.weights);
}

std::array<vec3, 3> MeshProbe::findCorners(uint32_t triangle) const {
    if (!isOnCap(triangle))
        return {mesh_.positions[findVertex(triangle, 0)], mesh_.positions[findVertex(triangle, 1)],
                mesh_.positions[findVertex(triangle, 2)]};
    const mat4 square = placeCapSquare(*arrangement_.section, model_.facts);
    const vec3 low = square[3], high = square[3] + square[0] + square[1];
    if ((triangle - mesh_.triangleCount()) % 2 == 0) return {low, low + vec3(square[0]), high};
    return {low, high, low + vec3(square[1])};
}

vec4 MeshProbe::readTexture(const Material& material, const MeshPlace& place) const {
    if (material.texture < 0) return vec4(1);
    const vec3 weights = spreadWeights(place.weights);
    vec2 uv(0);
    for (int corner = 0; corner < 3 && !mesh_.uvs.empty(); ++corner)
        uv += weights[corner] * mesh_.uvs[findVertex(place.triangle, corner)];
    return sampleTexture(model_.textures[material.texture], material, uv);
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
