#include "core/parts/extent.h"

#include <functional>

namespace shadelab {
namespace {

/// Visits the corners of what is shown, in the world, leaving out each cluster whose bounding sphere can't
/// matter to the points seen so far. One corner of every cluster goes first, which rules out most of them.
void visitShown(const Model& model, const Arrangement& arrangement,
                const std::function<bool(vec3 center, float radius)>& canMatter,
                const std::function<void(vec3)>& visit) {
    const Mesh& mesh = model.full;
    const auto visitCorners = [&](const Cluster& cluster, uint32_t count) {
        const Placement& placement = arrangement.parts[cluster.part];
        const mat4 worldFromPart = arrangement.worldFromPart(cluster.part);
        const uint32_t* const indices = &mesh.indices[3 * size_t(cluster.firstTriangle)];
        for (uint32_t corner = 0; corner < count; ++corner) {
            const vec3 here = mesh.positions[indices[corner]];
            const float beyond = placement.isCut ? arrangement.section->beyond(here) : 0;
            if (beyond <= 0) visit(worldFromPart * vec4(here, 1));
            if (!placement.isCut) continue;
            const vec3 next = mesh.positions[indices[corner - corner % 3 + (corner + 1) % 3]];
            const float nextBeyond = arrangement.section->beyond(next);
            if ((beyond > 0) != (nextBeyond > 0))
                visit(worldFromPart * vec4(glm::mix(here, next, beyond / (beyond - nextBeyond)), 1));
        }
    };
    for (const Cluster& cluster : mesh.clusters)
        if (!arrangement.parts[cluster.part].isHidden) visitCorners(cluster, 1);
    for (const Cluster& cluster : mesh.clusters) {
        if (!arrangement.isShown(cluster)) continue;
        const vec3 center = arrangement.worldFromPart(cluster.part) * vec4(cluster.center, 1);
        if (canMatter(center, cluster.radius * arrangement.scale()))
            visitCorners(cluster, 3 * cluster.triangleCount);
    }
    for (uint32_t part = 0; part < model.parts.size(); ++part) {
        const Placement& placement = arrangement.parts[part];
        if (placement.isHidden || placement.trail == vec3(0)) continue;
        const vec3 center = model.parts[part].bounds.center();
        for (const vec3 end : {center, center - placement.trail})
            visit(arrangement.worldFromPart(part) * vec4(end, 1));
    }
}

}  // namespace

float measureReach(const Model& model, const Arrangement& arrangement) {
    float reach = 0;
    visitShown(
        model, arrangement, [&](vec3 center, float radius) { return glm::length(center) + radius > reach; },
        [&](vec3 position) { reach = std::max(reach, glm::length(position)); });
    return reach;
}

Bounds measureBounds(const Model& model, const Arrangement& arrangement) {
    Bounds bounds;
    visitShown(
        model, arrangement,
        [&](vec3 center, float radius) { return !bounds.holds({center - radius, center + radius}); },
        [&](vec3 position) { bounds.add(position); });
    return bounds;
}

Extent measureExtent(const Model& model, const Arrangement& arrangement, const View& view) {
    Extent extent;
    const auto canMatter = [&](vec3 center, float radius) {
        Extent grown = extent;
        const vec3 viewCenter = view.viewFromWorld * vec4(center, 1);
        if (viewCenter.z + radius >= 0) return true;
        for (const float z : {radius, -radius})
            for (const float side : {radius, -radius})
                grown.add(view.project(viewCenter + vec3(side, side, z)));
        return grown.low != extent.low || grown.high != extent.high;
    };
    visitShown(model, arrangement, canMatter,
               [&](vec3 position) { extent.add(view.project(view.viewFromWorld * vec4(position, 1))); });
    return extent;
}

}  // namespace shadelab
