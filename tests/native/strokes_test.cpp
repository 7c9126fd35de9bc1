// The steps that tidy strokes, on polylines in which a grain is a pixel.

#include <gtest/gtest.h>

#include "figure/lines/tidy.h"
#include "figure/lines/view_graph.h"

namespace shadelab {
namespace {

using Polyline = std::vector<vec2>;

Strokes makeStrokes(const std::vector<Polyline>& polylines, float grain = 1, Pen pen = Pen::Outline) {
    Strokes strokes;
    for (const Polyline& points : polylines) strokes.addParts(points, {{0.0f}}, {pen, grain});
    return strokes;
}

float measure(const Strokes& strokes) {
    float length = 0;
    for (const auto& stroke : strokes.all()) length += strokes.lengthOf(stroke);
    return length;
}

/// The length that pruning leaves of lines over which depth jumps by `step`. A step of 1 always shows.
float prune(const std::vector<Polyline>& polylines, Role role = Role::SmoothContour, float step = 0.1f) {
    View view(Camera{.isPerspective = false}, ivec2(800));
    view.pixelsPerUnit = 1;
    std::vector<EdgeInView> pieces;
    for (const Polyline& points : polylines)
        for (size_t i = 1; i < points.size(); ++i)
            pieces.push_back({vec3(points[i - 1], 0), vec3(points[i], 0), 0, role});
    const PictureTolerances tolerances(1, 0);
    ViewGraph graph(pieces, Eye(view, mat4(1)), tolerances.coincident);
    for (ViewGraph::Edge& edge : graph.edges) edge.pen = Pen::Outline, edge.step = step;
    pruneContours(graph, tolerances, 1);
    LineStyle style;
    style[Pen::Outline].width = 1;
    return measure(chainEdges(graph, style, 0));
}

const Polyline left = {{-100, 0}, {0, 0}};
const Polyline base = {{-100, 0}, {100, 0}};

TEST(Strokes, AShortGapInACurveIsBridged) {
    const Strokes joined = joinStrokes(makeStrokes({left, {{2, 0}, {100, 0}}}), {0.3f, 3});
    EXPECT_EQ(joined.all().size(), 1u);
    EXPECT_FLOAT_EQ(measure(joined), 200);
}

TEST(Strokes, EndsThatFellToNeighbouringNodesAreJoined) {
    EXPECT_FLOAT_EQ(prune({left, {{0.25f, 0}, {100, 0}}}), 200);
}

TEST(Strokes, OtherGapsStayOpen) {
    EXPECT_FLOAT_EQ(measure(joinStrokes(makeStrokes({left, {{30, 0}, {100, 0}}}), {0.3f, 3})), 170)
        << "a wide one";
    EXPECT_FLOAT_EQ(measure(joinStrokes(makeStrokes({left, {{2, 0}, {100, 0}}}, 0), {0.3f, 3})), 198)
        << "between edges";
    EXPECT_FLOAT_EQ(prune({left, {{8, 0}, {8, 100}}}), 200) << "round a corner";
    EXPECT_FLOAT_EQ(prune({left, {{8, 0}, {100, 0}}, {{0, -50}, {0, 50}}, {{8, -50}, {8, 50}}}), 392)
        << "behind a wire";
}

TEST(Strokes, ABranchThatRunsBesideItsLineIsPruned) {
    // The second line ends on the first, which runs on beside it for 20 pixels.
    EXPECT_FLOAT_EQ(prune({{{-100, 0}, {20, 0}}, {{0, 0}, {0, 1.5f}, {100, 1.5f}}}), 100 + 101.5f);
}

TEST(Strokes, ABranchThatLeavesItsLineStays) {
    EXPECT_FLOAT_EQ(prune({base, {{0, 0}, {0, 20}}}), 220);
}

TEST(Strokes, ShortContoursAreBumpsUnlessTheyJoinOthersOrMarkAStep) {
    const Polyline bump = {{0, 0}, {0, 10}};
    EXPECT_EQ(prune({bump}), 0);
    EXPECT_FLOAT_EQ(prune({bump, base, {{-100, 10}, {100, 10}}}), 410);
    EXPECT_FLOAT_EQ(prune({bump}, Role::SmoothContour, 2), 10);
}

TEST(Strokes, AShortContourThatCarriesALineOnStays) {
    // Its ends and its middle are all beside longer lines, but the stretch from 2 to 8 is not.
    EXPECT_FLOAT_EQ(prune({base, {{0, 0}, {0, 18}}, {{1, 10}, {1, 100}}}), 200 + 18 + 90);
}

TEST(Strokes, AShortEdgeStaysIfItMeetsAnythingOrMarksAStep) {
    const Polyline stub = {{0, 0}, {0, 4}};
    EXPECT_EQ(prune({stub}, Role::SharpContour), 0);
    EXPECT_FLOAT_EQ(prune({stub}, Role::SharpContour, 2), 4);
    EXPECT_FLOAT_EQ(prune({stub, base}, Role::SharpContour), 204);
}

TEST(Strokes, WhatRunsAlongAnotherLineIsRemovedAndWhatCrossesItIsNot) {
    const Strokes under = makeStrokes({{{50, 0.1f}, {150, 0.1f}}, {{0, -20}, {0, 20}}}, 0, Pen::HiddenCrease);
    EXPECT_NEAR(measure(removeOverlaps(under, makeStrokes({base}, 0), {0.2f})), 50 + 40, 0.01);
}

TEST(Strokes, DashesCarryOnRoundCorners) {
    // Dashes of 6 start at 0, 10 and 20, and the line ends at 23.
    LineStyle style;
    style[Pen::HiddenCrease] = {.dash = 6, .gap = 4};
    const Strokes dashes =
        dashStrokes(makeStrokes({{{0, 0}, {13, 0}, {13, 10}}}, 0, Pen::HiddenCrease), style);
    EXPECT_EQ(dashes.all().size(), 3u);
    EXPECT_FLOAT_EQ(measure(dashes), 6 + 6 + 3);
}

}  // namespace
}  // namespace shadelab
