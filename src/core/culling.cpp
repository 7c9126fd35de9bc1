#include "core/culling.h"

namespace shadelab {
namespace {

// Firefox silently drops a draw of over 30 million indices, and a long one can trip a GPU's watchdog.
constexpr uint32_t longestRun = 1'000'000;

Rect boundSphere(const View& view, vec3 viewCenter, float radius) {
    // Of the cube round the sphere, the near and far faces give the extremes.
    vec2 low(INFINITY), high(-INFINITY);
    for (const float z : {radius, -radius}) {
        low = glm::min(low, view.project(viewCenter + vec3(-radius, -radius, z)));
        high = glm::max(high, view.project(viewCenter + vec3(radius, radius, z)));
    }
    return {ivec2(glm::floor(low)), ivec2(glm::ceil(high))};
}

bool facesAway(const Cluster& cluster, const View& view, vec3 viewCenter, vec3 viewAxis) {
    if (!view.isPerspective) return -viewAxis.z > cluster.coneSine;
    // Every point of the bounding sphere must be seen from within 90° − cone angle of the axis.
    return glm::dot(viewCenter, viewAxis) > cluster.coneSine * glm::length(viewCenter) + cluster.radius;
}

}  // namespace

std::vector<TriangleRun> findVisibleRuns(const Mesh& mesh, const View& view, const mat4& viewFromModel,
                                         const Rect& region, bool skipBackFaces) {
    std::vector<TriangleRun> runs;
    for (const Cluster& cluster : mesh.clusters) {
        const vec3 center = viewFromModel * vec4(cluster.center, 1);
        if (skipBackFaces && facesAway(cluster, view, center, mat3(viewFromModel) * cluster.coneAxis))
            continue;
        if (boundSphere(view, center, cluster.radius).grown(1).within(region).isEmpty()) continue;

        TriangleRun* last = runs.empty() ? nullptr : &runs.back();
        if (last && last->first + last->count == cluster.firstTriangle &&
            last->material == cluster.material && last->count < longestRun) {
            last->count += cluster.triangleCount;
        } else {
            runs.push_back({cluster.firstTriangle, cluster.triangleCount, cluster.material});
        }
    }
    return runs;
}

Rect boundMesh(const Mesh& mesh, const View& view, const mat4& viewFromModel) {
    if (mesh.clusters.empty()) return {};
    Rect bounds{ivec2(std::numeric_limits<int>::max()), ivec2(std::numeric_limits<int>::min())};
    for (const Cluster& cluster : mesh.clusters) {
        const Rect part = boundSphere(view, viewFromModel * vec4(cluster.center, 1), cluster.radius);
        bounds = {glm::min(bounds.low, part.low), glm::max(bounds.high, part.high)};
    }
    return bounds.within(boundSphere(view, vec3(0, 0, -view.eyeDistance), view.reach)).grown(1);
}

}  // namespace shadelab
