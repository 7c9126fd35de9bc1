#pragma once

// The lines that are seen, as a graph in the picture. Between two nodes a line has the same surface all along
// each side, and that says what kind of line it is.

#include "core/drawing/strokes.h"
#include "figure/lines/contours.h"
#include "figure/lines/sight.h"

namespace shadelab {

struct ViewGraph {
    /// Half 2e of edge e leaves its `nodes[0]`, and half 2e + 1 its `nodes[1]`.
    struct Edge {
        std::array<uint32_t, 2> nodes;
        uint32_t part;
        Role role;
        float depth;  ///< Of its middle, in flat space.

        /// The triangle that is seen to the left of each half.
        std::array<uint32_t, 2> beside{noTriangle, noTriangle};
        float step = 0;          ///< The jump in depth across it.
        std::optional<Pen> pen;  ///< Nothing if it isn't drawn.
    };

    /// `pieces` are in flat space. Ends that coincide become one node, which also splits any piece that
    /// passes through it, so that pieces which run together share their edges.
    ViewGraph(std::span<const EdgeInView> pieces, const Eye& eye, float coincident);

    uint32_t startOf(uint32_t half) const { return edges[half / 2].nodes[half % 2]; }
    vec2 stepOf(uint32_t half) const { return points[startOf(half ^ 1)] - points[startOf(half)]; }
    /// The halves that leave a node, anticlockwise.
    std::span<const uint32_t> halvesAt(uint32_t node) const {
        return std::span(halves_).subspan(firstHalves_[node], firstHalves_[node + 1] - firstHalves_[node]);
    }
    /// The half that follows, on the way round the region to the left.
    uint32_t nextRound(uint32_t half) const;
    /// Calls `visit` with the halves round each region, anticlockwise, and round each hole in one, clockwise.
    void forEachCycle(const std::function<void(std::span<const uint32_t>)>& visit) const;

    std::vector<vec2> points;  ///< One a node, in pixels as Eye counts them.
    std::vector<Edge> edges;

private:
    std::vector<uint32_t> halves_, firstHalves_;
};

/// Looks to both sides of each edge, and gives it its pen.
void classifyEdges(ViewGraph& graph, const Sight& sight, const PictureTolerances& tolerances,
                   const Progress& progress);

/// Gives Pen::Outer to the edges between the drawing and what surrounds it.
void markOuterBorder(ViewGraph& graph);

/// Takes the pen from the contours that only facets and noise give rise to.
void pruneContours(ViewGraph& graph, const PictureTolerances& tolerances, float step);

/// Chains the edges whose pens `style` uses, and smooths those that stand for smooth surfaces.
Strokes chainEdges(const ViewGraph& graph, const LineStyle& style, float grain);

}  // namespace shadelab
