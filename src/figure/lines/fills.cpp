#include "figure/lines/fills.h"

#include <map>
#include <utility>

#include "core/base_color.h"
#include "core/parts/caps.h"

namespace shadelab {
namespace {

constexpr uint32_t noColor = 0xffffffff;

/// Numbers the base colours. Where a material has a texture or vertex colours, their mean stands for them.
class Palette {
public:
    Palette(const PlacedModel& placed, const Settings& settings) : placed_(placed), settings_(settings) {}

    uint32_t find(uint32_t triangle) {
        if (triangle == noTriangle) return noColor;
        const PlacedMesh& mesh = placed_.mesh;
        const uint32_t part = mesh.partOf(triangle);
        const uint32_t material =
            mesh.isOnCap(triangle) ? noColor : placed_.model.full.clusterOf(mesh.sourceOf(triangle)).material;
        const auto [entry, isNew] = ofSurface_.try_emplace({part, material});
        if (!isNew) return entry->second;
        const vec3 color = material == noColor
                               ? chooseCapColor(placed_.model, settings_, placed_.arrangement, part)
                               : measure(part, material);
        const glm::uvec3 levels(color * 255.0f + 0.5f);
        entry->second =
            ofLevels_.try_emplace(levels.r << 16 | levels.g << 8 | levels.b, uint32_t(fills.size()))
                .first->second;
        if (entry->second == fills.size()) fills.push_back({.color = color, .part = part});
        return entry->second;
    }

    std::vector<Fill> fills;

private:
    vec3 measure(uint32_t part, uint32_t index) const {
        if (const auto& color = placed_.arrangement.parts[part].color) return *color;
        const Mesh& mesh = placed_.model.full;
        const Material& material = placed_.model.materials[index];
        const vec3 color = chooseMaterialColor(settings_, material);
        if (!settings_.is("color", "auto") || (mesh.colors.empty() && material.texture < 0)) return color;
        glm::dvec4 sum(0);
        for (const Cluster& cluster : mesh.clustersOf(part)) {
            for (uint32_t k = 0; cluster.material == index && k < cluster.triangleCount; ++k) {
                const uint32_t vertex = mesh.indices[3 * size_t(cluster.firstTriangle + k)];
                vec3 share = mesh.colors.empty() ? vec3(1) : vec3(mesh.colors[vertex]) / 255.0f;
                if (material.texture >= 0)
                    share *= vec3(
                        sampleTexture(placed_.model.textures[material.texture], material, mesh.uvs[vertex]));
                sum += glm::dvec4(share, 1);
            }
        }
        return color * vec3(sum / sum.w);
    }

    const PlacedModel& placed_;
    const Settings& settings_;
    std::map<std::pair<uint32_t, uint32_t>, uint32_t> ofSurface_;
    std::map<uint32_t, uint32_t> ofLevels_;
};

}  // namespace

std::vector<Fill> findFills(const ViewGraph& graph, const PlacedModel& placed, const Settings& settings) {
    // A region takes the colour that is seen along most of its border: at a sharp corner a look may stray.
    Palette palette(placed, settings);
    std::vector<uint32_t> colorOfHalf(2 * graph.edges.size());
    std::map<uint32_t, float> votes;
    graph.forEachCycle([&](std::span<const uint32_t> cycle) {
        votes.clear();
        for (const uint32_t half : cycle)
            votes[palette.find(graph.edges[half / 2].beside[half % 2])] += glm::length(graph.stepOf(half));
        const uint32_t color =
            std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
        for (const uint32_t half : cycle) colorOfHalf[half] = color;
    });

    // Regions of one colour merge: the way round steps over the edges between them.
    const auto isInside = [&](uint32_t half) { return colorOfHalf[half] == colorOfHalf[half ^ 1]; };
    std::vector<uint8_t> isTaken(colorOfHalf.size());
    for (uint32_t start = 0; start < colorOfHalf.size(); ++start) {
        if (isTaken[start] || colorOfHalf[start] == noColor || isInside(start)) continue;
        std::vector<vec2>& ring = palette.fills[colorOfHalf[start]].rings.emplace_back();
        for (uint32_t half = start; !std::exchange(isTaken[half], 1);) {
            ring.push_back(graph.points[graph.startOf(half)]);
            for (half = graph.nextRound(half); isInside(half);) half = graph.nextRound(half ^ 1);
        }
    }
    std::erase_if(palette.fills, [](const Fill& fill) { return fill.rings.empty(); });
    return std::move(palette.fills);
}

}  // namespace shadelab
