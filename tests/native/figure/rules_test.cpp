// The five rules of docs/lines.md, on generated solids, against a ray caster. --gtest_random_seed=N tries
// other solids.

#include <utility>

#include "figure/ray_caster.h"
#include "figure/solids.h"
#include "line_figure.h"
#include "parts/assembly.h"

namespace shadelab::test {
namespace {

using Change = RayCaster::Change;
using testing::AssertionFailure;
using testing::AssertionResult;

constexpr int side = 300;
/// Pixels. Rays are one apart, and a smooth contour may move by half a grain.
constexpr float reach = 1;

/// Points along all strokes, at most `spacing` apart.
std::vector<vec2> sampleStrokes(const Strokes& strokes, float spacing) {
    std::vector<vec2> samples;
    for (const auto& stroke : strokes.all()) {
        const auto points = strokes.pointsOf(stroke);
        for (size_t i = 1; i < points.size(); ++i)
            for (int k = 0, count = int(glm::distance(points[i - 1], points[i]) / spacing) + 1; k < count;
                 ++k)
                samples.push_back(glm::mix(points[i - 1], points[i], (float(k) + 0.5f) / float(count)));
    }
    return samples;
}

/// Rules 1, 3 and 4, and creases.
AssertionResult showsEveryChange(const Figure& figure, const RayCaster& rays) {
    constexpr const char* names[] = {"the outline", "a step", "a meeting of solids", "a crease"};
    std::vector<uint8_t> isInked(size_t(side) * side);
    for (const ivec2 pixel : sampleStrokes(figure.strokes, 0.25f)) isInked.at(pixel.y * side + pixel.x) = 1;
    for (int y = 0; y + 1 < side; ++y) {
        for (int x = 0; x + 1 < side; ++x) {
            for (const int up : {0, 1}) {
                const RayCaster::Hit &here = rays.at(x, y), &next = rays.at(x + 1 - up, y + up);
                if (here.face == next.face || isInked[y * side + x] || isInked[(y + up) * side + x + 1 - up])
                    continue;
                if (rays.compare(here, next) >= Change::Slight) continue;
                const Change change = rays.compareClosely(here, next);
                if (change < Change::Slight && figure.distanceTo((here.pixel + next.pixel) / 2.0) > reach)
                    return AssertionFailure() << names[int(change)] << " has no line at " << x << ", " << y;
            }
        }
    }
    return testing::AssertionSuccess();
}

/// Rules 2 and 5: the surface that is seen changes beside every stroke.
AssertionResult showsNothingElse(const Figure& figure, const RayCaster& rays) {
    const auto isAtChange = [&](dvec2 point) {
        const ivec2 low(point - 0.5);
        for (const ivec2 other : {low + ivec2(1, 0), low + ivec2(0, 1), low + 1})
            if (rays.compare(rays.at(low.x, low.y), rays.at(other.x, other.y)) != Change::None) return true;
        // It may be thinner than a pixel.
        for (const dvec2 step : {dvec2(0.02, 0.001), dvec2(0.001, 0.02)}) {
            RayCaster::Hit last = rays.cast(point - 50.0 * step);
            for (int i = -49; i <= 50; ++i) {
                const RayCaster::Hit hit = rays.cast(point + double(i) * step);
                if (rays.compare(std::exchange(last, hit), hit) != Change::None) return true;
            }
        }
        return false;
    };
    for (const vec2 point : sampleStrokes(figure.strokes, 3))
        if (!isAtChange(point))
            return AssertionFailure() << "a line has no cause at " << point.x << ", " << point.y;
    return testing::AssertionSuccess();
}

/// A region that is not closed leaks, and takes its neighbour's colour.
AssertionResult fillsEachSolid(const Figure& figure, const RayCaster& rays, size_t solids) {
    for (uint32_t solid = 0; solid < solids; ++solid) {
        double area = 0, perimeter = 0;
        for (const Fill& fill : figure.fills) {
            if (fill.part != solid) continue;
            for (const std::vector<vec2>& ring : fill.rings) {
                area += measureArea(ring);
                for (size_t i = 0; i < ring.size(); ++i)
                    perimeter += glm::distance(ring[i], ring[(i + 1) % ring.size()]);
            }
        }
        // Counting pixels is off by up to half of one all along the border.
        if (const long pixels = rays.measureArea(solid); std::abs(area - double(pixels)) > perimeter / 2 + 10)
            return AssertionFailure() << "solid " << solid << " has a fill of " << area << ", not " << pixels;
    }
    return testing::AssertionSuccess();
}

/// Draws `mesh`, which has the shape of `solids`, from the seven standard views and three others.
void expectRulesHold(const SourceMesh& solids, const SourceMesh& mesh, Dice& dice) {
    const Model model = Figure::prepare(mesh);
    const Viewpoint viewpoints[] = {{0, 0},
                                    {90, 0},
                                    {180, 0},
                                    {-90, 0},
                                    {0, 90},
                                    {0, -90},
                                    {45, 35.26439},
                                    {90.0 * dice.whole(0, 3), 0, true},
                                    {double(dice.whole(0, 359)), double(dice.whole(-89, 89))},
                                    {double(dice.whole(0, 359)), double(dice.whole(-89, 89)), true}};
    for (const Viewpoint& viewpoint : viewpoints) {
        const std::string link = "camera.yaw=" + std::to_string(viewpoint.yaw) +
                                 "&camera.pitch=" + std::to_string(viewpoint.pitch) +
                                 (viewpoint.isPerspective ? "&camera.projection=perspective" : "");
        const Figure figure(model, link + "&export.fill=flat&parts.palette=true", ivec2(side));
        const RayCaster rays(solids, viewpoint, side);
        EXPECT_TRUE(showsEveryChange(figure, rays)) << link;
        EXPECT_TRUE(showsNothingElse(figure, rays)) << link;
        if (mesh.parts.size() != solids.parts.size()) continue;
        EXPECT_TRUE(fillsEachSolid(figure, rays, model.parts.size())) << link;
    }
}

using Maker = SourceMesh (*)(Dice&);

SourceMesh makeExtrusion(Dice& dice) {
    Outline star = makePolygon(dice.whole(5, 12), 1);
    for (dvec2& corner : star) corner *= dice.between(0.3, 1);
    const Outline outline = dice.whole(0, 1) ? star : makeSkyline(dice);
    return extrude(outline, 0, dice.between(0.1, 1));
}

Outline makeFilletedSkyline(Dice& dice) {
    const Outline skyline = makeSkyline(dice);
    const double radius = dice.between(0.03, 0.11);
    return roundCorners(skyline, radius, dice.whole(4, 8));
}

SourceMesh makeFilletedExtrusion(Dice& dice) {
    const Outline outline = makeFilletedSkyline(dice);
    return extrude(outline, 0, dice.between(0.1, 1));
}

SourceMesh makeTurned(Dice& dice) {
    const Outline profile = dice.whole(0, 2) ? makeFilletedSkyline(dice) : makeSkyline(dice);
    const int sides = dice.whole(16, 40);
    return turn(profile, sides, 0.25 * dice.whole(0, 2));
}

/// One stands on the other: inside its top, flush with some of its sides, or over its edge.
SourceMesh makeTouchingPair(Dice& dice) {
    const dvec2 low{0.25 * dice.whole(-1, 1), 0.25 * dice.whole(0, 1)},
        high{0.25 * dice.whole(3, 5), 0.25 * dice.whole(3, 4)};
    const SourceMesh upper =
        dice.whole(0, 2) ? makeBlock({low.x, 0.5, low.y}, {high.x, 0.8, high.y})
                         : move(turn(makeRectangle({0, 0.5}, {0.3, 0.9}), 24), {high.x - 0.3, 0, 0.5});
    return assemble({{"base", makeBlock(vec3(0), {1, 0.5, 1})}, {"upper", upper}});
}

/// A pin in a bush, each with its own facets: sunk, flush or proud.
SourceMesh makeFittingPair(Dice& dice) {
    const double radius = dice.between(0.2, 0.4), top = 0.25 * dice.whole(1, 3);
    const SourceMesh bush = turn(makeRectangle({radius, 0}, {1, 0.5}), dice.whole(32, 48));
    const int sides = dice.whole(32, 48);
    return assemble(
        {{"bush", bush},
         {"pin", turn(makeRectangle({0, -0.25}, {radius, top}), sides, 0.25 * dice.whole(0, 2))}});
}

SourceMesh makeCrossingPair(Dice& dice) {
    const SourceMesh body = dice.whole(0, 1) ? makeFilletedExtrusion(dice) : makeTurned(dice);
    const SourceMesh rod = dice.whole(0, 1) ? turn(makeRectangle({0, -1.3}, {0.17, 1.3}), 20)
                                            : makeBlock({-0.13, -1.3, -0.16}, {0.13, 1.3, 0.16});
    const vec3 place{dice.between(0.2, 0.8), dice.between(0.1, 0.4), dice.between(0, 0.1)};
    const float degrees = dice.whole(0, 1) ? 90 : float(dice.between(0, 180));
    return assemble({{"body", body}, {"rod", move(rod, place, degrees, {1, 0, 0})}});
}

void forEachSeed(int count, const std::function<void(Dice&)>& check) {
    for (int seed = GTEST_FLAG_GET(random_seed), end = seed + count; seed < end; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Dice dice(seed);
        check(dice);
    }
}

void expectRulesHoldFor(Maker make) {
    forEachSeed(4, [&](Dice& dice) {
        const SourceMesh solids = make(dice);
        // Half are as in an STL, which doesn't tell its solids apart.
        const SourceMesh unnamed{.positions = solids.positions, .indices = solids.indices};
        expectRulesHold(solids, dice.whole(0, 1) ? solids : unnamed, dice);
    });
}

void expectRulesHoldWhenSpoilt(SourceMesh (*spoil)(const SourceMesh&, Dice&)) {
    forEachSeed(2, [&](Dice& dice) {
        for (const Maker make : {makeExtrusion, makeFilletedExtrusion, makeTurned}) {
            SourceMesh solid = make(dice);
            if (dice.whole(0, 1)) solid = move(solid, vec3(0), float(dice.between(0, 90)), {1, 2, 3});
            const SourceMesh spoilt = spoil(solid, dice);
            expectRulesHold(solid, spoilt, dice);
        }
    });
}

TEST(Rules, HoldForExtrusions) {
    expectRulesHoldFor(makeExtrusion);
}

TEST(Rules, HoldForFilletedExtrusions) {
    expectRulesHoldFor(makeFilletedExtrusion);
}

TEST(Rules, HoldForTurnedParts) {
    expectRulesHoldFor(makeTurned);
}

TEST(Rules, HoldForSolidsThatTouch) {
    expectRulesHoldFor(makeTouchingPair);
}

TEST(Rules, HoldForAPinInItsHole) {
    expectRulesHoldFor(makeFittingPair);
}

TEST(Rules, HoldForSolidsThatCross) {
    expectRulesHoldFor(makeCrossingPair);
}

TEST(Rules, HoldWithTJunctionsAndSlivers) {
    expectRulesHoldWhenSpoilt(addTJunctions);
}

TEST(Rules, HoldWithTJunctionsAndRoundedCoordinates) {
    expectRulesHoldWhenSpoilt(
        [](const SourceMesh& solid, Dice& dice) { return roundCoordinates(addTJunctions(solid, dice)); });
}

TEST(Rules, HoldWithTwoSidedCopies) {
    expectRulesHoldWhenSpoilt(
        [](const SourceMesh& solid, Dice&) { return join(solid, turnInsideOut(solid)); });
}

TEST(Rules, TheChecksNoticeALineTooFewOrTooMany) {
    const SourceMesh cube = makeBareShape("cube");
    const Model model = Figure::prepare(cube);
    const RayCaster rays(cube, {25, 15}, side);
    EXPECT_FALSE(showsEveryChange(Figure(model, "lines.creaseWidth=0", ivec2(side)), rays));
    EXPECT_FALSE(showsNothingElse(Figure(model, "lines.hidden=dashed", ivec2(side)), rays));
    EXPECT_FALSE(showsNothingElse(Figure(model, "wireframe=true", ivec2(side)), rays));
}

}  // namespace
}  // namespace shadelab::test
