#include "core/culling.h"

namespace shadelab {
namespace {

// Firefox silently drops a draw of over 30 million indices, and a long one can trip a GPU's watchdog.
constexpr uint32_t longestRun = 1'000'000;

Rect boundSphere(const View& view, vec3 viewCenter, float radius) {
    // Of the cube round the sphere, the near and far faces give the extremes. Nothing shown is nearer than
    // the depth range, though a cut cluster's sphere may be.
    vec2 low(INFINITY), high(-INFINITY);
    for (const float step : {radius, -radius}) {
        const float z = std::min(viewCenter.z + step, -view.depthRange().nearest);
        low = glm::min(low, view.project({vec2(viewCenter) - radius, z}));
        high = glm::max(high, view.project({vec2(viewCenter) + radius, z}));
    }
    constexpr float farthestPixel = 5e8;  // Sizes must fit an int.
    return {ivec2(glm::floor(glm::clamp(low, -farthestPixel, farthestPixel))),
            ivec2(glm::ceil(glm::clamp(high, -farthestPixel, farthestPixel)))};
}

bool facesAway(const Cluster& cluster, const View& view, vec3 viewCenter, float radius, vec3 viewAxis) {
    if (!view.isPerspective) return -viewAxis.z > cluster.coneSine;
    // Every point of the bounding sphere must be seen from within 90° − cone angle of the axis.
    return glm::dot(viewCenter, viewAxis) > cluster.coneSine * glm::length(viewCenter) + radius;
}

void addCluster(std::vector<TriangleRun>& runs, const Cluster& cluster, const Arrangement& arrangement) {
    const Placement& placement = arrangement.parts[cluster.part];
    TriangleRun* last = runs.empty() ? nullptr : &runs.back();
    if (last && last->first + last->count == cluster.firstTriangle && last->material == cluster.material &&
        last->count < longestRun && last->isWall == cluster.isWall &&
        (last->part == cluster.part || (!placement.isCut && arrangement.parts[last->part] == placement))) {
        last->count += cluster.triangleCount;
    } else {
        runs.push_back(
            {cluster.firstTriangle, cluster.triangleCount, cluster.material, cluster.part, cluster.isWall});
    }
}

}  // namespace

std::vector<TriangleRun> listOpaqueRuns(const Mesh& mesh, const Arrangement& arrangement) {
    std::vector<TriangleRun> runs;
    for (const Cluster& cluster : mesh.clusters)
        if (arrangement.isShown(cluster) && !arrangement.parts[cluster.part].isGhost)
            addCluster(runs, cluster, arrangement);
    return runs;
}

Rect boundPart(const Bounds& bounds, const mat4& viewFromPart, const View& view) {
    return boundSphere(view, viewFromPart * vec4(bounds.center(), 1),
                       bounds.diagonal() / 2 * glm::length(viewFromPart[0]))
        .grown(1);
}

std::vector<TriangleRun> findVisibleRuns(const Model& model, const Mesh& mesh, const Arrangement& arrangement,
                                         const View& view, const Rect& region, Layer layer) {
    const mat4 viewFromModel = view.viewFromWorld * arrangement.worldFromModel;
    const float scale = arrangement.scale();
    const mat3 turn = mat3(viewFromModel) / scale;
    std::vector<TriangleRun> runs;
    for (const Cluster& cluster : mesh.clusters) {
        const Placement& placement = arrangement.parts[cluster.part];
        if (!arrangement.isShown(cluster) || placement.isGhost != (layer == Layer::Ghosts)) continue;
        const vec3 center = viewFromModel * vec4(cluster.center + placement.move, 1);
        const float radius = cluster.radius * scale;
        if (canSkipBackFaces(model, placement) &&
            facesAway(cluster, view, center, radius, turn * cluster.coneAxis))
            continue;
        if (!boundSphere(view, center, radius).grown(1).within(region).isEmpty())
            addCluster(runs, cluster, arrangement);
    }
    return runs;
}

Rect boundMesh(const Mesh& mesh, const Arrangement& arrangement, const View& view) {
    const mat4 viewFromModel = view.viewFromWorld * arrangement.worldFromModel;
    const float scale = arrangement.scale();
    Rect bounds;
    for (const Cluster& cluster : mesh.clusters) {
        if (!arrangement.isShown(cluster)) continue;
        const vec3 center = viewFromModel * vec4(cluster.center + arrangement.parts[cluster.part].move, 1);
        bounds = bounds.joined(boundSphere(view, center, cluster.radius * scale));
    }
    if (bounds.isEmpty()) return {};
    return bounds.within(boundSphere(view, vec3(0, 0, -view.eyeDistance), view.reach)).grown(1);
}

}  // namespace shadelab
