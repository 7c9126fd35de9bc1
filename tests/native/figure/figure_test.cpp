// What a figure has besides outlines and creases: tangent edges, fills, parts, sections, balloons and sheets.
// Unless a test says otherwise the picture is 800 pixels square and orthographic, so a model radius is 360.

#include "core/drawing/painting.h"
#include "core/framing.h"
#include "figure/lines/marks.h"
#include "figure/sheet/lettering.h"
#include "figure/solids.h"
#include "line_figure.h"
#include "parts/assembly.h"

namespace shadelab::test {
namespace {

using std::numbers::pi;

const std::string headOn = "camera.yaw=0&camera.pitch=0";

double measureUnit(const Model& model) {
    return 360 / model.facts.radius;
}

testing::AssertionResult isNear(vec2 actual, vec2 expected, float tolerance = 0.05f) {
    return testing::AssertionResult(glm::distance(actual, expected) <= tolerance)
           << actual.x << ", " << actual.y << " is not " << expected.x << ", " << expected.y;
}

/// In the file's units, seen or not.
double measureTangentEdges(const SourceMesh& mesh) {
    const Model model = Figure::prepare(mesh);
    const Curves curves = listTangentEdges(model);
    double length = 0;
    for (const Curves::Curve& curve : curves.all)
        for (uint32_t i = curve.first + 1; i < curve.first + curve.count; ++i)
            length += glm::distance(curves.points[i - 1], curves.points[i]);
    return length * model.facts.radius;
}

TEST(TangentEdges, RunAlongBothSidesOfAStraightFillet) {
    for (const int steps : {4, 7, 16}) {
        const SourceMesh plate = extrude(roundCorners(makeRectangle({1, 1}, {5, 4}), 0.6, steps), 0, 1.5);
        EXPECT_NEAR(measureTangentEdges(plate), 8 * 1.5, 1e-3) << steps;
        EXPECT_NEAR(measureTangentEdges(roundCoordinates(move(plate, vec3(0), 33, {1, 2, 3}))), 8 * 1.5, 1e-3)
            << steps;
    }
}

TEST(TangentEdges, AreTwoCirclesAtEachFilletOfATurnedPart) {
    for (const int sides : {24, 60}) {
        const SourceMesh disc = turn(roundCorners(makeRectangle({0, 0}, {2, 2}), 0.4, 6), sides);
        EXPECT_NEAR(measureTangentEdges(disc), 2 * (2 + 1.6) * 2 * sides * std::sin(pi / sides), 1e-2)
            << sides;
    }
}

TEST(TangentEdges, IncludeAShallowAngleBetweenPlanes) {
    EXPECT_NEAR(measureTangentEdges(extrude({{0, 0}, {4, 0}, {4, 1}, {2, 1.3}, {0, 1}}, 0, 2)), 2, 1e-3);
    // Each plane also runs into a fillet, whose steps turn as much as the kink does.
    Outline roof = roundCorners({{1, 0}, {5, 0}, {5, 1}, {3, 1.1}, {1, 1}}, 0.2, 6);
    roof.erase(roof.begin() + 21, roof.begin() + 27);
    EXPECT_NEAR(measureTangentEdges(extrude(roof, 0, 2)), 9 * 2, 1e-3);
}

TEST(TangentEdges, AreNeverAFacetsEdgeOrOnAScan) {
    for (const char* shape : {"cylinder", "sphere", "torus", "cube"})
        EXPECT_EQ(measureTangentEdges(makeBareShape(shape)), 0) << shape;
    for (const int sides : {16, 50}) {
        EXPECT_EQ(measureTangentEdges(makePrism(sides, 1, 2)), 0) << sides;
        EXPECT_EQ(measureTangentEdges(turn({{0, 0}, {1, 0}, {0, 1.5}}, sides)), 0) << sides;
    }
    EXPECT_EQ(measureTangentEdges(readBunny()), 0);
}

TEST(TangentEdges, AreHiddenLikeOtherLinesAndGiveWayToThem) {
    // From above, the fillets' other edges lie under these two or on the outline.
    const Model plate = Figure::prepare(extrude(roundCorners(makeRectangle({1, 1}, {5, 4}), 0.6, 8), 0, 1.5));
    const Figure figure(plate, "camera.yaw=0&camera.pitch=90&lines.tangentWidth=1&lines.hidden=dashed");
    EXPECT_NEAR(figure.length(Pen::Tangent), 2 * 1.5 * measureUnit(plate), 0.5);
    EXPECT_EQ(figure.count(Pen::HiddenTangent), 0);
}

TEST(CadFaces, MeetInAWholeCreaseHoweverShallowOrInATangentEdge) {
    // A quarter pipe of radius 1 along X, in three faces. At x = 0 it kinks by 8°, and at x = 1 it runs
    // straight on.
    SourceMesh pipe;
    const float slope = std::tan(glm::radians(8.0f));
    for (const int face : {0, 1, 2}) {
        const float rise = face == 0 ? slope : 0;
        const SourceMesh sheet = makeSheet({1, 16}, [&](vec2 at) {
            const float x = float(face - 1) + at.x;
            return vec3(x, std::sin(at.y * pi / 2) + rise * x, std::cos(at.y * pi / 2));
        });
        append(pipe, sheet);
        for (const vec3 position : sheet.positions) {
            const float sine = position.y - rise * position.x;
            pipe.normals.emplace_back(-rise * sine, sine, position.z);
        }
        pipe.cadFaceOfTriangle.resize(pipe.indices.size() / 3, face + 1);
    }
    const double arc = 32 * std::sin(pi / 64);
    EXPECT_NEAR(measureTangentEdges(pipe), arc, 1e-3);
    // From the front the arc is 1 high. The kink fades toward its foot, where one facet is flat to half a
    // degree.
    const Model model = Figure::prepare(pipe, 180);
    EXPECT_NEAR(Figure(model, headOn).length(Pen::Crease), (1 - std::sin(pi / 32)) * measureUnit(model), 0.5);
}

SourceMesh makeBush() {
    return turn(makeRectangle({1, 0}, {2, 1}), 48);
}

TEST(OuterBorder, GoesRoundTheDrawingButNotItsHoles) {
    const Model bush = Figure::prepare(makeBush());
    const Figure figure(bush, "camera.pitch=90&lines.outerWidth=5");
    const double perimeter = 96 * std::sin(pi / 48) * measureUnit(bush);
    EXPECT_NEAR(figure.length(Pen::Outer), 2 * perimeter, 0.1);
    EXPECT_NEAR(figure.length(Pen::Outline), perimeter, 0.1);
}

/// A ring inside another is a hole, and runs the other way.
double measureArea(const Fill& fill) {
    double area = 0;
    for (const auto& ring : fill.rings) area += test::measureArea(ring);
    return area;
}

TEST(Fills, CoverWhatIsSeenOfEachColour) {
    const Model model = Figure::prepare(assemble({{"back", makeBlock({0, 0, 0}, {4, 3, 1})},
                                                  {"window", makeBlock({1, 1, 2}, {2, 2, 3})},
                                                  {"corner", makeBlock({3, 2, 0.5}, {5, 4, 3})}}));
    const Figure figure(model,
                        headOn + "&export.fill=flat&parts.color=back=#ff0000;window=#00ff00;corner=#0000ff");
    ASSERT_EQ(figure.fills.size(), 3u);
    vec3 areas(0);
    for (const Fill& fill : figure.fills)
        areas += fill.color * float(measureArea(fill) / std::pow(measureUnit(model), 2));
    EXPECT_LT(glm::distance(areas, vec3(10, 1, 4)), 1e-3);
}

TEST(Fills, LeaveHolesOpenAndMergeFacesOfOneColour) {
    const Model bush = Figure::prepare(makeBush());
    const Figure above(bush, "camera.pitch=90&export.fill=flat");
    EXPECT_NEAR(measureArea(above.fills.at(0)) / std::pow(measureUnit(bush), 2), 3 * 24 * std::sin(pi / 24),
                1e-3);
    // A cube's shadow is a face's area times the sum of the direction's components.
    const Figure cube(makeShape("cube"), "camera.yaw=45&camera.pitch=35.264389683&export.fill=flat");
    ASSERT_EQ(cube.fills.at(0).rings.size(), 1u);
    EXPECT_NEAR(measureArea(cube.fills[0]), 360 * 360 * 4 / std::sqrt(3.0), 1);
}

/// A plate of 8 × 1 × 4, and in the group "pegs" two cubes of side 1 above it.
Model makeKit() {
    SourceMesh kit = assemble({{"plate", makeBlock({-4, 0, -2}, {4, 1, 2})},
                               {"peg", makeBlock({-3, 1, -0.5}, {-2, 2, 0.5})},
                               {"peg", makeBlock({2, 1, -0.5}, {3, 2, 0.5})}});
    kit.groups = {{"all"}, {"pegs", 0}};
    kit.parts[0].group = 0;
    kit.parts[1].group = kit.parts[2].group = 1;
    return Figure::prepare(kit);
}

TEST(Parts, APatternMatchesIdsNamesAndGroups) {
    const Model kit = makeKit();
    for (const auto& [patterns, expected] : std::map<std::string, std::string>{{"plate", "x.."},
                                                                               {"peg", ".xx"},
                                                                               {"peg#2", "..x"},
                                                                               {"pegs", ".xx"},
                                                                               {"all", "xxx"},
                                                                               {"p*e", "x.."},
                                                                               {"*#2; plate", "x.x"},
                                                                               {"*", "xxx"},
                                                                               {"pe", "..."},
                                                                               {"Plate", "..."}}) {
        const Arrangement arrangement = arrange(kit, Figure::parse("parts.hide=" + patterns));
        std::string hidden;
        for (const Placement& part : arrangement.parts) hidden += part.isHidden ? 'x' : '.';
        EXPECT_EQ(hidden, expected) << patterns;
        EXPECT_EQ(arrangement.unmatched.size(), size_t(expected == "...")) << patterns;
    }
}

TEST(Parts, TheLastColourWinsAndThePaletteGoesByName) {
    const Model kit = makeKit();
    const auto given = arrange(kit, Figure::parse("parts.color=*=#ff0000;peg#2=#0000ff;plate=#00ff00")).parts;
    EXPECT_EQ(mat3(*given[0].color, *given[1].color, *given[2].color), mat3(0, 1, 0, 1, 0, 0, 0, 0, 1));
    const auto picked = arrange(kit, Figure::parse("parts.palette=true")).parts;
    EXPECT_EQ(picked[1].color, picked[2].color);
    EXPECT_NE(picked[0].color, picked[1].color);
}

TEST(Parts, ThePaletteKeepsTheFilesColoursUnlessAllAreOneGrey) {
    const auto isRepainted = [](vec3 first, vec3 second) {
        SourceMesh pair = assemble({{"a", makeBlock(vec3(0), vec3(1))}, {"b", makeBlock(vec3(2), vec3(3))}});
        pair.materials = {{first, true}, {second, true}};
        pair.materialOfTriangle = pair.partOfTriangle;
        return arrange(Figure::prepare(pair), Figure::parse("parts.palette=true")).parts[0].color.has_value();
    };
    EXPECT_TRUE(isRepainted(vec3(0.6f), vec3(0.6f)));
    EXPECT_FALSE(isRepainted(vec3(0.6f), vec3(0.2f)));
    EXPECT_FALSE(isRepainted({1, 0, 0}, {1, 0, 0}));
}

TEST(Parts, HidingOneLeavesTheFrameAsItWas) {
    const Model kit = makeKit();
    const Extent peg = Figure(kit, headOn + "&parts.hide=plate;peg#2").bound(Pen::Outline);
    EXPECT_TRUE(isNear(peg.low, 400.0 + dvec2(-3, 0) * measureUnit(kit)));
    EXPECT_TRUE(isNear(peg.high, 400.0 + dvec2(-2, 1) * measureUnit(kit)));
}

TEST(Parts, AMoveIsInTheFilesUnitsAndAxesAndLeavesATrail) {
    const Model kit = makeKit();
    const double unit = measureUnit(kit);
    const Figure figure(kit, headOn + "&parts.move=peg#2=0,2,0");
    EXPECT_NEAR(figure.bound(Pen::Outline).high.y, 400 + 3 * unit, 0.05);
    // It runs from centre to centre, and its last half unit is inside the peg.
    EXPECT_TRUE(isNear(figure.bound(Pen::Trail).low, 400.0 + dvec2(2.5, 0.5) * unit));
    EXPECT_NEAR(figure.length(Pen::Trail), 1.5 * unit, 0.1);
    EXPECT_EQ(Figure(kit, headOn + "&parts.move=peg#2=0,2,0&parts.trails=false").count(Pen::Trail), 0);
    EXPECT_NEAR(Figure(kit, headOn + "&model.up=z&parts.move=peg#2=0,0,3").bound(Pen::Outline).high.y,
                400 + 3.5 * unit, 0.05);
}

TEST(Parts, AnExplosionMovesEachFromTheCentreAndTheEyeStepsBack) {
    const Model kit = makeKit();
    const Extent extent = Figure(kit, headOn + "&parts.explode=2").bound(Pen::Outline);
    EXPECT_TRUE(isNear(extent.high, 400.0 + dvec2(3 + 2 * 2.5, 1 + 2 * 0.5) * measureUnit(kit)));
    const Settings settings = Figure::parse("parts.explode=2");
    const View view = arrange(kit, settings).makeView(settings, ivec2(800));
    EXPECT_NEAR(view.eyeDistance, 4 * glm::length(vec3(8, 2, 0.5)) / std::sqrt(21.0), 1e-4);
}

TEST(Parts, ARowRunsAcrossThePictureInOrderAtOneScale) {
    const Model kit = makeKit();
    for (const char* view :
         {"camera.yaw=0", "camera.yaw=160&camera.pitch=60&camera.projection=perspective"}) {
        const Figure figure(kit, std::string(view) + "&parts.row=true");
        Extent boxes[3];
        for (const auto& stroke : figure.strokes.all())
            for (const vec2 point : figure.strokes.pointsOf(stroke)) boxes[stroke.part].add(point);
        EXPECT_TRUE(0 < boxes[0].low.x && boxes[0].high.x < boxes[1].low.x &&
                    boxes[1].high.x < boxes[2].low.x && boxes[2].high.x < 800);
        EXPECT_TRUE(isNear(boxes[1].high - boxes[1].low, boxes[2].high - boxes[2].low));
        for (const Extent& box : boxes) EXPECT_NEAR(box.low.y + box.high.y, 800, 0.1);
    }
}

TEST(Parts, ARowWithAGroundStandsOnIt) {
    const Model kit = makeKit();
    const Figure figure(kit, headOn + "&model.up=z&parts.row=true&ground=0.5");
    Extent boxes[3];
    for (const auto& stroke : figure.strokes.all())
        for (const vec2 point : figure.strokes.pointsOf(stroke)) boxes[stroke.part].add(point);
    EXPECT_GT(std::abs(boxes[0].high.y - boxes[1].high.y), 10);
    for (const Extent& box : boxes) EXPECT_NEAR(box.low.y, boxes[0].low.y, 0.1);
}

TEST(Parts, TheGroundCallsForNewLinesOnlyWhereARowComesToStandOnIt) {
    const auto name = [](const std::string& link) { return namePainting(Figure::parse(link), ivec2(800)); };
    EXPECT_EQ(name("ground=0"), name("ground=0.5"));
    EXPECT_EQ(name("parts.row=true&ground=0.2"), name("parts.row=true&ground=0.5"));
    EXPECT_NE(name("parts.row=true&ground=0"), name("parts.row=true&ground=0.5"));
}

TEST(Parts, ACropOfARowEndsWithTheShadowsOfItsParts) {
    const Model kit = makeKit();
    const std::string link = "parts.row=true&ground=0.5&camera.yaw=45&camera.pitch=30";
    const Figure figure(kit, link);
    Extent peg;
    for (const auto& stroke : figure.strokes.all())
        for (const vec2 point : figure.strokes.pointsOf(stroke))
            if (stroke.part == 1) peg.add(point);
    const double unit = (peg.high.x - peg.low.x) / std::sqrt(2.0);
    // The row's box is 1 high and under 16 across, which gives the shadow this margin.
    const double margin = 0.06 * 16 + 0.2;
    const Rect crop = measureDrawing(Figure::parse(link), ivec2(800), kit, {});
    const double below = figure.bound(Pen::Outline).low.y - float(crop.low.y);
    EXPECT_GT(below, 0.2 * unit);
    EXPECT_LT(below, margin * std::sin(glm::radians(30.0)) * unit + 4);
}

TEST(Parts, AGhostHidesNothing) {
    const Model kit = makeKit();
    const Figure figure(kit, "camera.yaw=0&camera.pitch=-90&parts.ghost=plate");
    EXPECT_NEAR(figure.length(Pen::Outline), 8 * measureUnit(kit), 0.1);
    EXPECT_NEAR(figure.length(Pen::GhostOutline), 24 * measureUnit(kit), 0.1);
}

TEST(Parts, AFrameBecomesTheUnitSphereAndFitTakesInWhatIsShown) {
    const Model kit = makeKit();
    const std::string peg = headOn + "&parts.hide=plate;peg#2";
    EXPECT_TRUE(isNear(Figure(kit, peg + "&model.frame=-3,1,0,2").bound(Pen::Outline).high, vec2(400 + 180)));
    Settings settings = Figure::parse(peg);
    fitCamera(settings, {800, 400}, kit);
    Figure figure(kit, peg);
    static_cast<Drawing&>(figure) = Figure::draw(kit, settings, {800, 400});
    EXPECT_TRUE(isNear(figure.bound(Pen::Outline).low, {220, 20}));
    EXPECT_TRUE(isNear(figure.bound(Pen::Outline).high, {580, 380}));
}

/// In the file's units.
double measureCaps(const Model& model, const std::string& link) {
    const PlacedMesh mesh(model, arrange(model, Figure::parse(link)));
    double area = 0;
    for (uint32_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
        const auto [a, b, c] = mesh.cornersOf(triangle);
        if (mesh.isOnCap(triangle)) area += glm::length(glm::cross(b - a, c - a)) / 2;
    }
    return area * std::pow(model.facts.radius, 2);
}

TEST(Sections, ACapHasTheAreaOfTheCutWithItsHolesOpen) {
    const Model bush = Figure::prepare(makeBush());
    EXPECT_NEAR(measureCaps(bush, "section=y"), 3 * 24 * std::sin(pi / 24), 1e-3);
    EXPECT_NEAR(measureCaps(bush, "section=z&section.flip=true"), 2, 1e-3);
    const Model hollow =
        Figure::prepare(join(makeBlock(vec3(0), vec3(3)), turnInsideOut(makeBlock(vec3(1), vec3(2)))));
    EXPECT_NEAR(measureCaps(hollow, "section=x"), 8, 1e-3);
    EXPECT_NEAR(measureCaps(hollow, "section=x&section.at=0.9"), 9, 1e-3);
}

TEST(Sections, CutPartsBeforeTheyMoveAndLeaveSparedOnesWhole) {
    const Model kit = makeKit();
    EXPECT_NEAR(measureCaps(kit, "section=z"), 10, 1e-3);
    EXPECT_NEAR(measureCaps(kit, "section=z&parts.move=peg=0,0,9"), 10, 1e-3);
    EXPECT_NEAR(measureCaps(kit, "section=z&section.spare=pegs"), 8, 1e-3);
    EXPECT_NEAR(Figure(kit, headOn + "&section=x&section.at=0.75").bound(Pen::Outline).high.x,
                400 + 2 * measureUnit(kit), 0.05);
    EXPECT_NEAR(
        Figure(kit, headOn + "&section=x&section.at=0.75&section.flip=true").bound(Pen::Outline).low.x,
        400 + 2 * measureUnit(kit), 0.05);
}

TEST(Sections, AnOpenPartGetsItsCutEdgeAlone) {
    SourceMesh box = makeBlock(vec3(0), vec3(1));
    box.indices.erase(box.indices.begin(), box.indices.begin() + 6);
    const Model open = Figure::prepare(box);
    EXPECT_EQ(measureCaps(open, "section=z"), 0);
    EXPECT_EQ(Figure(open, "section=z").count(Pen::Hatch), 0);
}

TEST(Sections, HatchingCoversEachCapEvenlyAndDiffersBetweenPartsThatTouch) {
    const Model kit = makeKit();
    const Figure figure(kit, headOn + "&section=z");
    std::vector<float> offsets[3];
    double lengths[3] = {}, slopes[3] = {}, spacings[3] = {};
    for (const auto& stroke : figure.strokes.all()) {
        if (stroke.pen != Pen::Hatch) continue;
        const vec2 from = figure.strokes.pointsOf(stroke)[0],
                   along = glm::normalize(figure.strokes.pointsOf(stroke)[1] - from);
        ASSERT_NEAR(std::abs(along.y / along.x), 1, 0.01);
        slopes[stroke.part] = std::round(along.y / along.x);
        offsets[stroke.part].push_back((from.y - float(slopes[stroke.part]) * from.x) /
                                       std::numbers::sqrt2_v<float>);
        lengths[stroke.part] += figure.strokes.lengthOf(stroke);
    }
    for (const int part : {0, 1, 2}) {
        ASSERT_GT(offsets[part].size(), 5u);
        spacings[part] = (std::ranges::max(offsets[part]) - std::ranges::min(offsets[part])) /
                         double(offsets[part].size() - 1);
        EXPECT_NEAR(lengths[part] * spacings[part] / std::pow(measureUnit(kit), 2), part == 0 ? 8 : 1, 0.02);
    }
    for (const int peg : {1, 2})
        EXPECT_TRUE(slopes[peg] != slopes[0] || std::abs(spacings[peg] - spacings[0]) > 1);
    EXPECT_EQ(Figure(kit, headOn + "&section=z&section.hatch=false").count(Pen::Hatch), 0);
    EXPECT_EQ(Figure(kit, "camera.yaw=180&section=z").count(Pen::Hatch), 0) << "the caps face away";
}

/// Squares of side 1 in a grid, 2 apart, each with a name of its own.
Model makeTiles(int side) {
    SourceMesh tiles;
    for (int i = 0; i < side * side; ++i) {
        append(tiles, makeBlock(vec3(0), {1, 1, 0.1}), 1, 2 * glm::ivec3(i % side, i / side, 0));
        tiles.partOfTriangle.resize(tiles.indices.size() / 3, i);
        tiles.parts.push_back({"tile " + std::to_string(i)});
    }
    return Figure::prepare(tiles);
}

TEST(Balloons, StandClearOfEachOtherAndTheModelAndLeadToTheirParts) {
    const Model tiles = makeTiles(5);
    const Figure figure(tiles, headOn + "&parts.numbers=true");
    ASSERT_EQ(figure.labels.size(), 25u);
    const Extent model = figure.bound(Pen::Outline);
    std::vector<vec2> centers;
    const auto notes = figure.strokes.all().last(2 * 25);
    for (int i = 0; i < 25; ++i) {
        EXPECT_EQ(figure.labels[i].text, std::to_string(i + 1));
        Extent rim;
        for (const vec2 point : figure.strokes.pointsOf(notes[2 * i])) rim.add(point);
        const vec2 center = (rim.low + rim.high) / 2.0f;
        const float radius = rim.high.x - center.x;
        EXPECT_LT(glm::distance(figure.labels[i].position, center), radius);
        EXPECT_GT(glm::distance(center, glm::clamp(center, model.low, model.high)), radius);
        EXPECT_EQ(center, glm::clamp(center, radius, 800 - radius));
        for (const vec2 other : centers) EXPECT_GT(glm::distance(center, other), 2 * radius);
        centers.push_back(center);
        const vec2 tip = figure.strokes.pointsOf(notes[2 * i + 1]).back();
        EXPECT_EQ(ivec2((tip - model.low) / float(measureUnit(tiles))), 2 * ivec2(i % 5, i / 5));
    }
}

TEST(Balloons, AreOneForEachNameThatIsSeenAndAHundredAtMost) {
    const Model kit = makeKit();
    EXPECT_EQ(Figure(kit, "parts.numbers=true").labels.size(), 2u);
    EXPECT_EQ(Figure(kit, "parts.numbers=true&camera.pitch=-90").labels.size(), 1u);
    EXPECT_EQ(Figure(kit, "parts.numbers=true&parts.hide=plate").labels.at(0).text, "2");
    const Figure many(makeTiles(11), headOn + "&parts.numbers=true");
    EXPECT_EQ(many.labels.size(), 100u);
    EXPECT_TRUE(many.warnings.at(0).contains("100 largest of 121"));
}

/// A4 at 4 pixels to the millimetre, of a block that is 60 wide, 20 high and 40 deep.
Figure drawBlockSheet(const std::string& link, ivec2 paper = {297, 210}) {
    return {Figure::prepare(makeBlock(vec3(0), {60, 20, 40})), link, 4 * paper};
}

vec2 measureView(const Figure& sheet, std::string_view view) {
    const Extent extent = sheet.bound(Pen::Outline, view);
    return (extent.high - extent.low) / 4.0f;
}

long countLabels(const Figure& sheet, const std::string& text) {
    return std::ranges::count(sheet.labels, text, &Label::text);
}

TEST(Sheets, EveryViewIsAtOneTrueScale) {
    const Figure sheet =
        drawBlockSheet("sheet=six&sheet.scale=0.5&camera.zoom=3&camera.projection=perspective");
    for (const char* view : {"front", "back"}) EXPECT_TRUE(isNear(measureView(sheet, view), {30, 10}, 0.01f));
    for (const char* view : {"top", "bottom"}) EXPECT_TRUE(isNear(measureView(sheet, view), {30, 20}, 0.01f));
    for (const char* view : {"left", "right"}) EXPECT_TRUE(isNear(measureView(sheet, view), {20, 10}, 0.01f));
    EXPECT_NEAR(measureView(sheet, "isometric").x, (30 + 20) / std::sqrt(2.0), 0.01);
    for (const char* text : {"60", "20", "40", "1:2", "mm"}) EXPECT_EQ(countLabels(sheet, text), 1) << text;
    EXPECT_FLOAT_EQ(sheet.style[Pen::Outline].width, 0.5f * 4);
    EXPECT_FLOAT_EQ(sheet.style[Pen::Crease].width, 0.25f * 4);
}

TEST(Sheets, TheAngleSaysOnWhichSideOfTheFrontEachViewStands) {
    for (const auto& [angle, sign] : {std::pair("third", 1.0f), std::pair("first", -1.0f)}) {
        const Figure sheet = drawBlockSheet(std::string("sheet=six&sheet.angle=") + angle);
        const auto findSide = [&](const char* view) {
            const Extent own = sheet.bound(Pen::Outline, view), front = sheet.bound(Pen::Outline, "front");
            return sign * glm::sign(glm::round(own.low + own.high - front.low - front.high));
        };
        EXPECT_EQ(findSide("top"), vec2(0, 1));
        EXPECT_EQ(findSide("right"), vec2(1, 0));
        EXPECT_EQ(findSide("bottom"), vec2(0, -1));
        EXPECT_EQ(findSide("left"), vec2(-1, 0));
    }
}

TEST(Sheets, EachViewIsSeenFromItsOwnSide) {
    // A small cube sticks out of the front's top right corner.
    const Model model = Figure::prepare(
        assemble({{"block", makeBlock(vec3(0), vec3(30))}, {"mark", makeBlock({25, 25, 30}, {30, 30, 35})}}));
    const Figure sheet(model, "sheet=six&lines.hidden=dashed&sheet.dimensions=false", {1188, 840});
    for (const auto& [view, corner] : std::map<std::string, vec2>{
             {"top", {0, 0}}, {"bottom", {0, 1}}, {"right", {0, 0}}, {"left", {1, 0}}}) {
        const Extent box = sheet.bound(Pen::Outline, view);
        EXPECT_GT(sheet.distanceTo(glm::mix(box.low, box.high, corner)), 10)
            << "that corner is empty: " << view;
    }
    const Extent front = sheet.bound(Pen::Outline, "front"), back = sheet.bound(Pen::Outline, "back");
    EXPECT_TRUE(sheet.bound(Pen::HiddenOutline, "front").isEmpty());
    EXPECT_LT(sheet.distanceTo(glm::mix(front.low, front.high, 25.0f / 30)), 0.05);
    EXPECT_TRUE(isNear(sheet.bound(Pen::HiddenOutline, "back").low,
                       glm::mix(back.low, back.high, vec2(0, 25.0f / 30))));
}

TEST(Sheets, HiddenTangentEdgesAreLeftOutAsInDrafting) {
    const Model plate = Figure::prepare(extrude(roundCorners(makeRectangle({1, 1}, {5, 4}), 0.6, 8), 0, 1.5));
    const std::string link = "lines.tangentWidth=1&lines.hidden=dashed";
    EXPECT_GT(Figure(plate, link).count(Pen::HiddenTangent), 0);
    const Figure sheet(plate, link + "&sheet=one");
    EXPECT_EQ(sheet.count(Pen::HiddenTangent), 0);
    EXPECT_GT(sheet.count(Pen::HiddenCrease), 0);
}

TEST(Sheets, TheScaleIsTheLargestStandardOneThatFits) {
    // Between A4's margins are 277 mm, or 190 upright, and between A3's 400.
    const std::string one = headOn + "&sheet=one";
    EXPECT_NEAR(measureView(drawBlockSheet(one), "camera").x, 2 * 60, 0.01);
    EXPECT_NEAR(measureView(drawBlockSheet(one + "&sheet.paper=a3", {420, 297}), "camera").x, 5 * 60, 0.01);
    EXPECT_NEAR(measureView(drawBlockSheet(one + "&model.unit=in"), "camera").x, 60 * 25.4 / 10, 0.01);
    EXPECT_NEAR(
        measureView(drawBlockSheet(one + "&model.unit=cm&sheet.orientation=portrait", {210, 297}), "camera")
            .x,
        600 / 5.0, 0.01);
    EXPECT_TRUE(drawBlockSheet(one).warnings.empty());
    EXPECT_TRUE(drawBlockSheet(one + "&sheet.scale=5").warnings.at(0).contains("don't fit"));
}

TEST(Sheets, NumbersAreRoundedAsAWorkshopWantsThem) {
    EXPECT_EQ(formatLength(59.999996), "60");
    EXPECT_EQ(formatLength(123.456), "123.5");
    EXPECT_EQ(formatLength(0.123456), "0.123");
    EXPECT_EQ(formatLength(12345.6), "12346");
    EXPECT_EQ(formatScale(0.002), "1:500");
    EXPECT_EQ(formatScale(2.5), "2.5:1");
}

}  // namespace
}  // namespace shadelab::test
