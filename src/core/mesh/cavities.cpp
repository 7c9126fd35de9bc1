// A shell that is inside out is usually a mistake, as after mirroring. Inside another it is a hollow, which a
// section must leave open.

#include <array>

#include "core/mesh/welded_mesh.h"

namespace shadelab::meshing {
namespace {

/// Whether a ray from `point` crosses the shell an odd number of times.
bool encloses(const WeldedMesh& welded, const Shell& shell, dvec3 point) {
    const dvec3 direction(0.5377, 0.3188, 0.7806);  // Along nothing that models are built on.
    bool isInside = false;
    for (const uint32_t triangle : shell.triangles) {
        const dvec3 a = dvec3(welded.positionAt(3 * triangle)) - point;
        const dvec3 b = dvec3(welded.positionAt(3 * triangle + 1)) - point;
        const dvec3 c = dvec3(welded.positionAt(3 * triangle + 2)) - point;
        const bool side = glm::dot(glm::cross(a, b), c) > 0;
        const auto passes = [&](dvec3 p, dvec3 q) {
            return (glm::dot(glm::cross(p, q), direction) > 0) == side;
        };
        isInside ^= passes(a, b) && passes(b, c) && passes(c, a);
    }
    return isInside;
}

/// A shell's bounds, and the six points that touch them.
struct Extremes {
    Bounds bounds;
    std::array<vec3, 6> points{};

    Extremes(const WeldedMesh& welded, const Shell& shell) {
        for (const uint32_t triangle : shell.triangles) {
            for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
                const vec3 position = welded.positionAt(corner);
                for (int axis = 0; axis < 3; ++axis) {
                    if (position[axis] < bounds.low[axis]) points[axis] = position;
                    if (position[axis] > bounds.high[axis]) points[axis + 3] = position;
                }
                bounds.add(position);
            }
        }
    }
};

}  // namespace

std::vector<Cavity> turnCavitiesInward(WeldedMesh& welded, std::span<const Shell> shells) {
    const size_t reversed = std::ranges::count(shells, true, &Shell::wasInsideOut);
    if (reversed == 0 || reversed == shells.size()) return {};

    std::vector<Extremes> extremes;
    extremes.reserve(shells.size());
    std::vector<uint64_t> order;  // The largest first.
    order.reserve(shells.size());
    std::vector<uint32_t> parts;
    parts.reserve(shells.size());
    for (const Shell& shell : shells) {
        const uint32_t size = std::bit_cast<uint32_t>(extremes.emplace_back(welded, shell).bounds.diagonal());
        order.push_back(uint64_t(~size) << 32 | parts.size());
        parts.push_back(welded.partOf(shell.triangles[0]));
    }
    std::ranges::sort(order);

    // Shells that are left when this is spent stay wound outward, which shows only in a section.
    int64_t budget = 5'000'000 + 12 * int64_t(welded.topology.triangleCount());
    std::vector<std::vector<uint32_t>> solids(2 * (size_t(std::ranges::max(parts)) + 1));
    std::vector<Cavity> cavities;
    for (const uint64_t key : order) {
        const auto inner = uint32_t(key);
        const auto isAround = [&](uint32_t outer) {
            if (--budget < 0 || !extremes[outer].bounds.holds(extremes[inner].bounds)) return false;
            budget -= 6 * int64_t(shells[outer].triangles.size());
            return std::ranges::all_of(extremes[inner].points,
                                       [&](vec3 point) { return encloses(welded, shells[outer], point); });
        };
        const size_t kind = 2 * size_t(parts[inner]) + shells[inner].wasInsideOut;
        const auto outer = std::ranges::find_if(solids[kind ^ 1], isAround);
        if (outer == solids[kind ^ 1].end()) {
            solids[kind].push_back(inner);
        } else {
            cavities.push_back({shells[inner].triangles[0], shells[*outer].triangles[0]});
            for (const uint32_t triangle : shells[inner].triangles) flipTriangle(welded, triangle);
        }
        if (budget < 0) break;
    }
    return cavities;
}

}  // namespace shadelab::meshing
