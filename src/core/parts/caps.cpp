#include "core/parts/caps.h"

#include "core/base_color.h"
#include "core/fields.h"

namespace shadelab {

mat4 placeCapSquare(const SectionPlane& plane, const ModelFacts& facts) {
    constexpr float margin = 0.02f;
    const int first = (plane.axis + 1) % 3, second = (plane.axis + 2) % 3;
    vec3 across(0), up(0);
    across[first] = 2 * (facts.halfExtent[first] + margin) * plane.side;
    up[second] = 2 * (facts.halfExtent[second] + margin);
    const vec3 corner = plane.normal() * plane.side * plane.at - (across + up) / 2.0f;
    return {vec4(across, 0), vec4(up, 0), vec4(plane.normal(), 0), vec4(corner, 1)};
}

const Cluster& chooseCapCluster(const Mesh& mesh, uint32_t part) {
    return *std::ranges::max_element(mesh.clustersOf(part), {}, &Cluster::radius);
}

vec3 chooseCapColor(const Model& model, const Settings& settings, const Arrangement& arrangement,
                    uint32_t part) {
    // Values are known on the surface alone.
    if (findShownField(model, settings)) return missingValueColor;
    if (const auto& color = arrangement.parts[part].color) return *color;
    const Mesh& mesh = model.full;
    const Cluster& cluster = chooseCapCluster(mesh, part);
    const Material& material = model.materials[cluster.material];
    vec3 color = chooseMaterialColor(settings, material);
    if (!settings.is("color", "auto")) return color;

    // The inside of a painted part is unknown, so it takes the colour of one corner.
    const uint32_t vertex = mesh.indices[3 * size_t(cluster.firstTriangle)];
    if (!mesh.colors.empty()) color *= vec3(mesh.colors[vertex]) / 255.0f;
    if (material.texture < 0) return color;
    const vec2 uv = mesh.uvs.empty() ? vec2(0) : mesh.uvs[vertex];
    return color * vec3(sampleTexture(model.textures[material.texture], material, uv));
}

}  // namespace shadelab
