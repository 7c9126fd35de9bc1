// Line drawings against geometry worked out by hand. Unless a test says otherwise the picture is 800 pixels
// square and orthographic, so a model radius is 360 pixels.

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <random>

#include "line_figure.h"
#include "mesh/support.h"

namespace shadelab {
namespace {

using std::numbers::pi;
using std::numbers::sqrt2;
using std::numbers::sqrt3;

const std::string isometric = "camera.yaw=45&camera.pitch=35.264389683";
const std::string headOn = "camera.yaw=0&camera.pitch=0";
const std::string dashed = "&lines.hidden=dashed";

constexpr double radius = 360;
constexpr double cubeEdge = radius * 2 / sqrt3;
constexpr double isometricEdge = cubeEdge * sqrt2 / sqrt3;
constexpr double exact = 0.1;  // Pixels: straight lines suffer only rounding.

void expectIsometricCube(const Figure& figure) {
    EXPECT_NEAR(figure.length(Pen::Outline), 6 * isometricEdge, exact);
    EXPECT_NEAR(figure.length(Pen::Crease), 3 * isometricEdge, exact);
    EXPECT_NEAR(figure.length(Pen::HiddenCrease), 3 * isometricEdge, exact);
    EXPECT_EQ(figure.count(Pen::HiddenOutline), 0);
    EXPECT_TRUE(figure.isOneLoop(Pen::Outline));
    EXPECT_EQ(figure.count(Pen::Crease), 2);  // Three edges meet, and a pen can take two in one go.
}

TEST(Lines, IsometricCubeHasNineVisibleEdgesAndThreeHidden) {
    expectIsometricCube(Figure(makeShape("cube"), isometric + dashed));
}

TEST(Lines, SeparateTrianglesWoundAnyWayDrawLikeTheWeldedCube) {
    const SourceMesh cube = makeShape("cube");
    SourceMesh soup;
    for (size_t i = 0; i < cube.indices.size(); ++i) {
        soup.positions.push_back(cube.positions[cube.indices[i]]);
        soup.indices.push_back(uint32_t(i));
    }
    for (size_t i = 0; i < soup.indices.size(); i += 9) std::swap(soup.indices[i], soup.indices[i + 1]);
    expectIsometricCube(Figure(soup, isometric + dashed));
}

TEST(Lines, CubeSeenHeadOnIsOneSquare) {
    for (const char* view :
         {"camera.yaw=0&camera.pitch=0", "camera.yaw=90&camera.pitch=0",
          "camera.yaw=180&camera.pitch=0&camera.roll=17", "camera.yaw=25&camera.pitch=90"}) {
        const Figure figure(makeShape("cube"), view + dashed);
        EXPECT_EQ(figure.strokes.all().size(), 1u) << view;
        EXPECT_TRUE(figure.isOneLoop(Pen::Outline)) << view;
        EXPECT_NEAR(figure.length(Pen::Outline), 4 * cubeEdge, exact) << view;
    }
}

TEST(Lines, CreaseAngleAndWidthHideCreasesButNotSilhouettes) {
    for (const char* change : {"&model.crease=100", "&lines.creaseWidth=0"}) {
        const Figure figure(makeShape("cube"), isometric + change);
        EXPECT_EQ(figure.strokes.all().size(), 1u) << change;
        EXPECT_NEAR(figure.length(Pen::Outline), 6 * isometricEdge, exact) << change;
    }
}

TEST(Lines, SphereIsOneCircleFromEverySide) {
    const Model sphere = Figure::prepare(makeShape("sphere"));
    std::mt19937 random(1);
    for (int i = 0; i < 12; ++i) {
        const std::string projection = i % 2 == 0 ? "&camera.projection=perspective" : "";
        const std::string view = (i < 2 ? headOn : randomView(random)) + projection + dashed;
        const Figure figure(sphere, view);
        ASSERT_EQ(figure.strokes.all().size(), 1u) << view;
        EXPECT_TRUE(figure.isOneLoop(Pen::Outline)) << view;
        // 96 segments around fall short of the sphere by 360·(1 − cos(π / 96)) = 0.2 pixels each way.
        for (const vec2 point : figure.strokes.pointsOf(figure.strokes.all()[0]))
            ASSERT_NEAR(glm::distance(point, vec2(400)), radius, 0.4) << view;
        EXPECT_NEAR(figure.length(Pen::Outline), 2 * pi * radius, 3) << view;
    }
}

TEST(Lines, TorusSeenAlongItsAxisIsTwoCircles) {
    const Figure figure(makeShape("torus"), headOn + dashed);
    EXPECT_EQ(figure.strokes.all().size(), 2u);
    EXPECT_NEAR(figure.length(Pen::Outline), 2 * pi * (1 + 0.4) * radius, 4);
}

TEST(Lines, TorusHasFewStrokesAndAnUnbrokenOutlineFromEverySide) {
    const Model torus = Figure::prepare(makeShape("torus"));
    for (int yaw = 0; yaw <= 90; yaw += 6) {
        const Figure figure(torus, "camera.pitch=0&camera.roll=20&camera.yaw=" + std::to_string(yaw));
        // Its outline, its hole's, and a tail from each corner of the hole.
        EXPECT_LE(figure.strokes.all().size(), 4u) << yaw;
        // The outline is the ring's ellipse, grown by the tube's radius.
        const double expected = (measureEllipse(0.7, 0.7 * std::cos(yaw * pi / 180)) + 2 * pi * 0.3) * radius;
        EXPECT_NEAR(figure.longestLoop(), expected, 4) << yaw;
    }
}

TEST(Lines, CoarseCylinderShowsItsOutlineAndRimsButNoFacetEdges) {
    for (const int sides : {12, 20, 32, 200}) {
        const Model prism = Figure::prepare(makePrism(sides, 0.6f, 0.8f));
        for (const double yaw : {1.0, 4.0, 8.0}) {
            const Figure figure(prism, "camera.pitch=30&camera.yaw=" + std::to_string(yaw) + dashed);
            double rim = 0;
            const auto corner = [&](int i) {
                const double angle = 2 * pi * i / sides - yaw * pi / 180;
                return dvec2(std::sin(angle), std::cos(angle) * std::sin(pi / 6)) * 0.6 * radius;
            };
            for (int i = 0; i < sides; ++i) rim += glm::distance(corner(i), corner(i + 1));
            const double side = 1.6 * radius * std::cos(pi / 6);
            SCOPED_TRACE(std::to_string(sides) + " sides, yaw " + std::to_string(yaw));
            EXPECT_EQ(figure.strokes.all().size(), 3u);
            EXPECT_TRUE(figure.isOneLoop(Pen::Outline));
            EXPECT_NEAR(figure.length(Pen::Outline), rim + 2 * side, 0.5);
            // The rims are tangent to the outline, and lose the few pixels that lie on it.
            EXPECT_NEAR(figure.length(Pen::Crease), rim / 2, sides > 100 ? 10 : 0.5);
            EXPECT_NEAR(figure.length(Pen::HiddenCrease), rim / 2, sides > 100 ? 10 : 0.5);
        }
    }
}

TEST(Lines, CylinderIsARectangleFromTheSideAndACircleFromAbove) {
    const Model prism = Figure::prepare(makePrism(96, 0.6f, 0.8f));
    const Figure side(prism, headOn + dashed), top(prism, "camera.pitch=90" + dashed);
    EXPECT_EQ(side.strokes.all().size(), 1u);
    EXPECT_NEAR(side.length(Pen::Outline), 2 * (1.2 + 1.6) * radius, 0.5);
    EXPECT_EQ(top.strokes.all().size(), 1u);
    EXPECT_NEAR(top.length(Pen::Outline), 2 * 96 * std::sin(pi / 96) * 0.6 * radius, exact);
}

TEST(Lines, ConeOutlineReachesItsTip) {
    SourceMesh cone = makePrism(48, 0.6f, 0.8f);
    for (vec3& position : cone.positions)
        if (position.y > 0) position = vec3(0, 0.8f, 0);
    const Figure figure(cone, "camera.yaw=2&camera.pitch=30");
    EXPECT_TRUE(figure.isOneLoop(Pen::Outline));
    EXPECT_LT(figure.distanceTo(vec2(400, 400 + 0.8 * radius * std::cos(pi / 6))), exact);
}

TEST(Lines, ABoxIsCutExactlyWhereItPassesBehindAnother) {
    SourceMesh boxes;
    addBox(boxes, {-2, -2, 1}, {1, 1, 2});
    addBox(boxes, {-1, -1, -2}, {2, 2, -1});
    const double unit = radius / std::sqrt(12.0);
    const Figure figure(boxes, headOn + dashed);
    EXPECT_NEAR(figure.length(Pen::Outline), (12 + 8) * unit, exact);
    EXPECT_NEAR(figure.length(Pen::HiddenOutline), 4 * unit, exact);
    EXPECT_EQ(figure.strokes.all().size(), 3u);
}

TEST(Lines, PerspectiveMovesTheCutWithTheOccluder) {
    // The eye is 4√12 away. The squares at z = ±2 are magnified by `near` and `far`.
    SourceMesh sheets;
    addQuad(sheets, {-2, -2, 2}, {3, 0, 0}, {0, 3, 0});
    addQuad(sheets, {-1, -1, -2}, {3, 0, 0}, {0, 3, 0});
    const double eye = 4 * std::sqrt(12.0), near = eye / (eye - 2), far = eye / (eye + 2);
    const double unit = radius * std::sqrt(15.0) / 4 / std::sqrt(12.0);
    const Figure figure(sheets, headOn + dashed + "&camera.projection=perspective");
    EXPECT_NEAR(figure.length(Pen::HiddenOutline), 2 * (near + far) * unit, exact);
    EXPECT_NEAR(figure.length(Pen::Outline), 10 * (near + far) * unit, exact);
}

TEST(Lines, AnEdgeIsCutWhereItPiercesAFace) {
    SourceMesh sheets;
    addQuad(sheets, {-2, -2, 0}, {4, 0, 0}, {0, 4, 0});
    addQuad(sheets, {-1, -1, -1}, {2, 0, 2}, {0, 2, 0});
    const double unit = radius / std::sqrt(8.0);
    const Figure figure(sheets, headOn + dashed);
    EXPECT_NEAR(figure.length(Pen::Outline), (16 + 4) * unit, exact);
    EXPECT_NEAR(figure.length(Pen::HiddenOutline), 4 * unit, exact);
}

TEST(Lines, OpenSheetDrawsItsBoundaryFromBothSidesAndOnceEdgeOn) {
    SourceMesh sheet;
    for (const float x : {-1.0f, 0.0f})
        for (const float y : {-1.0f, 0.0f}) addQuad(sheet, {x, y, 0}, {1, 0, 0}, {0, 1, 0});
    const double side = radius * sqrt2;
    for (const char* view : {"camera.pitch=0&camera.yaw=60", "camera.pitch=0&camera.yaw=240"}) {
        const Figure figure(sheet, view + dashed);
        EXPECT_EQ(figure.strokes.all().size(), 1u);
        EXPECT_NEAR(figure.length(Pen::Outline), 3 * side, exact);
    }
    const Figure edgeOn(sheet, "camera.pitch=0&camera.yaw=90" + dashed);
    EXPECT_EQ(edgeOn.strokes.all().size(), 1u);
    EXPECT_NEAR(edgeOn.length(Pen::Outline), side, exact);
}

TEST(Lines, AnEdgeWithThreeFacesIsOneCrease) {
    SourceMesh fins;
    for (const vec3 reach : {vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 0, -1)})
        addQuad(fins, {0, -1, 0}, reach, {0, 2, 0});
    const Figure figure(fins, "camera.pitch=0&camera.yaw=20");
    EXPECT_EQ(figure.count(Pen::Crease), 1);
    EXPECT_NEAR(figure.length(Pen::Crease), 2 * radius / 1.5, exact);
}

TEST(Lines, SmallObjectsAreNoSpeckles) {
    SourceMesh scene = makeShape("sphere");
    for (vec3& position : scene.positions) position = position * 0.004f + vec3(0.9f, 0, 0);
    scene.normals.clear();
    scene.uvs.clear();
    addBox(scene, vec3(-0.9f, -0.1f, -0.1f), vec3(0, 0.1f, 0.1f));
    EXPECT_EQ(Figure(scene, headOn).count(Pen::Outline), 2);
}

TEST(Lines, TeapotNeedsFewStrokesFromEverySide) {
    const Model teapot = Figure::prepare(makeShape("teapot"));
    std::mt19937 random(2);
    for (int i = 0; i < 10; ++i) {
        const std::string view = randomView(random) + "&camera.projection=perspective";
        EXPECT_LE(Figure(teapot, view).strokes.all().size(), 40u) << view;
    }
}

/// Where the mesh begins and ends along each row of pixels.
std::vector<vec2> findRim(const Mesh& mesh, const View& view) {
    std::vector<vec2> spans(view.size.y, vec2(INFINITY, -INFINITY)), places, rim;
    for (const vec3 position : mesh.positions)
        places.push_back(view.project(view.viewFromWorld * vec4(position, 1)));
    for (size_t i = 0; i < mesh.indices.size(); ++i) {
        const vec2 a = places[mesh.indices[i]], b = places[mesh.indices[i % 3 == 2 ? i - 2 : i + 1]];
        for (auto y = size_t(std::ceil(a.y)); float(y) < b.y; ++y) {
            const float x = a.x + (b.x - a.x) * (float(y) - a.y) / (b.y - a.y);
            spans[y] = {std::min(spans[y].x, x), std::max(spans[y].y, x)};
        }
    }
    for (size_t y = 0; y < spans.size(); y += 4)
        if (spans[y].x <= spans[y].y) rim.insert(rim.end(), {{spans[y].x, y}, {spans[y].y, y}});
    return rim;
}

TEST(Lines, BunnyHasAnUnbrokenOutlineAndNoSpeckles) {
    const Model bunny = Figure::prepare(test::readBunny());
    std::mt19937 random(3);
    for (int i = 0; i < 6; ++i) {
        const std::string view = randomView(random) + "&camera.projection=perspective";
        const Figure figure(bunny, view);
        EXPECT_LE(figure.strokes.all().size(), 150u) << view;
        EXPECT_EQ(figure.count(Pen::Crease), 0) << view;

        // Within a line's width of the scan's own jagged rim.
        for (const vec2 point : findRim(bunny.full, figure.view))
            ASSERT_LT(figure.distanceTo(point), 2.5f) << view << " at " << point.x << ", " << point.y;
        for (const auto& stroke : figure.strokes.all()) EXPECT_GE(figure.strokes.lengthOf(stroke), 3) << view;
    }
}

TEST(Lines, ADraftHasNearlyTheWholeMeshsOutline) {
    Model large = Figure::prepare(test::subdivide(test::readBunny()));
    ASSERT_FALSE(large.draft.indices.empty());
    const View view(Figure::parse("camera.yaw=25"), ivec2(800));
    const std::vector<vec2> draftRim = findRim(large.draft, view);
    // Its cells are about 5 pixels wide, and the rims are known on every fourth row.
    const Figure figure(large, "camera.yaw=25");
    for (const vec2 point : draftRim) ASSERT_LT(figure.distanceTo(point), 5);
    EXPECT_NEAR(double(draftRim.size()), double(findRim(large.full, view).size()), 4);
}

TEST(Lines, AWiderPictureHasTheSameStrokes) {
    const Model teapot = Figure::prepare(makeShape("teapot"));
    const Figure figure(teapot, "camera.yaw=25" + dashed);
    const Strokes wide = Figure(teapot, "camera.yaw=25" + dashed, {16000, 800}).strokes;
    ASSERT_EQ(wide.all().size(), figure.strokes.all().size());
    for (size_t i = 0; i < wide.all().size(); ++i) {
        const auto points = wide.pointsOf(wide.all()[i]),
                   expected = figure.strokes.pointsOf(figure.strokes.all()[i]);
        ASSERT_EQ(points.size(), expected.size());
        for (size_t k = 0; k < points.size(); ++k)
            ASSERT_LT(glm::distance(points[k] - vec2(7600, 0), expected[k]), 0.002);
    }
}

}  // namespace
}  // namespace shadelab
