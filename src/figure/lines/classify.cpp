#include "figure/lines/view_graph.h"

namespace shadelab {
namespace {

std::optional<Pen> choosePen(const ViewGraph::Edge& edge, vec3 middle, vec3 toEye,
                             const PlacedModel& placed) {
    if (edge.role == Role::Border) return {};
    const Pen own = edge.role == Role::Crease ? Pen::Crease : Pen::Outline;
    const auto [left, right] = edge.beside;
    if (left == noTriangle || right == noTriangle) return own;

    // How far the line is off the faces that are seen beside it.
    const PlacedMesh& mesh = placed.mesh;
    const vec3 normals[] = {mesh.normalOf(left), mesh.normalOf(right)};
    const float gap = std::max(std::abs(glm::dot(middle - mesh.cornersOf(left)[0], normals[0])),
                               std::abs(glm::dot(middle - mesh.cornersOf(right)[0], normals[1])));
    const bool isOneSolid = placed.solidOf(left) == placed.solidOf(right);
    const float cosine = glm::dot(normals[0], normals[1]) *
                         glm::sign(glm::dot(normals[0], toEye) * glm::dot(normals[1], toEye));
    const bool isFlush = gap < 2 * placed.tolerances.crack(), isFlat = isFlush && cosine > flatCosine;
    // A line with no height, between facets that are otherwise smooth, is a sliver's. CAD faces know better.
    const bool isCadCrease = edge.role == Role::Crease && !placed.model.full.cadFaceOfTriangle.empty();
    const float creaseCosine =
        std::cos(glm::radians(std::min(placed.model.facts.options.creaseDegrees, 30.0f)));
    if (isFlush && isOneSolid && !isCadCrease && cosine > creaseCosine) return {};
    // Sheets that merely overlap are one surface. Where three faces meet, the edge is a crease.
    const bool isOverlap = edge.role != Role::Crease && (placed.isOpenAt(left) || placed.isOpenAt(right));
    if (isFlat) return isOneSolid || isOverlap ? std::nullopt : std::optional(Pen::Crease);
    return edge.role == Role::SharpContour && !isOneSolid && gap < placed.tolerances.contact ? Pen::Crease
                                                                                             : own;
}

}  // namespace

void classifyEdges(ViewGraph& graph, const Sight& sight, const PictureTolerances& tolerances,
                   const Progress& progress) {
    const Eye& eye = sight.eye();
    for (uint32_t index = 0; index < graph.edges.size(); ++index) {
        if (index % 4096 == 0)
            progress("Chaining lines", 0.7f + 0.2f * float(index) / float(graph.edges.size()));
        ViewGraph::Edge& edge = graph.edges[index];
        const vec2 step = graph.stepOf(2 * index), middle = graph.points[edge.nodes[0]] + step / 2.0f;
        // Past all the lines that were taken for this one.
        const vec2 aside = glm::normalize(vec2(-step.y, step.x)) * 1.5f * tolerances.coincident;
        const Sight::Hit left = sight.cast(middle + aside), right = sight.cast(middle - aside);
        edge.beside = {left.triangle, right.triangle};
        edge.step = edge.depth - std::min(left.depth, right.depth);
        const vec3 position = eye.unflatten(vec3(middle / eye.pixelsPerUnit(), edge.depth));
        edge.pen = choosePen(edge, position, eye.toEye(position), sight.placed());
    }
}

void markOuterBorder(ViewGraph& graph) {
    graph.forEachCycle([&](std::span<const uint32_t> cycle) {
        double area = 0, emptiness = 0;
        for (const uint32_t half : cycle) {
            const dvec2 start = graph.points[graph.startOf(half)], step = graph.stepOf(half);
            area += start.x * step.y - start.y * step.x;
            emptiness += glm::length(step) * (graph.edges[half / 2].beside[half % 2] == noTriangle ? 1 : -1);
        }
        if (area > 0 || emptiness < 0) return;
        for (const uint32_t half : cycle) graph.edges[half / 2].pen = Pen::Outer;
    });
}

}  // namespace shadelab
