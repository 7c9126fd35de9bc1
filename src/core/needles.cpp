#include "core/needles.h"

#include <utility>

namespace shadelab {

Painting makeNeedles(const Mesh& mesh) {
    constexpr size_t mostForAll = 1500;  // More would hide the surface.
    constexpr int cells = 28;            // Across the unit sphere. Each keeps one needle of a dense mesh.
    const bool isDense = mesh.positions.size() > mostForAll;
    const float length = isDense ? longestNeedle / 2 : longestNeedle;
    std::vector<uint8_t> isTaken(isDense ? cells * cells * cells : mesh.positions.size());
    Painting needles;
    for (uint32_t part = 0; part < mesh.parts.size(); ++part) {
        const PartRange& range = mesh.parts[part];
        const auto first = uint32_t(needles.points.size());
        for (const uint32_t vertex :
             std::span(mesh.indices)
                 .subspan(3 * size_t(range.firstTriangle), 3 * size_t(range.triangleCount))) {
            const vec3 position = mesh.positions[vertex];
            const glm::ivec3 cell = glm::clamp(glm::ivec3((position + 1.0f) * (cells / 2.0f)), 0, cells - 1);
            if (std::exchange(isTaken[isDense ? (cell.x * cells + cell.y) * cells + cell.z : vertex], 1))
                continue;
            needles.points.emplace_back(position, 1);
            needles.points.emplace_back(position + length * mesh.normals[vertex].unpack(), 0);
        }
        needles.guides.push_back({first, uint32_t(needles.points.size()) - first, part, Pen::Needle});
    }
    return needles;
}

}  // namespace shadelab
