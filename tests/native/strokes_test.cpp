// The steps that tidy strokes, on polylines in which a grain is a pixel.

#include "core/lines/tidy.h"

#include <gtest/gtest.h>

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

const Polyline left = {{-100, 0}, {0, 0}};
const Polyline base = {{-100, 0}, {100, 0}};

TEST(Strokes, AShortGapInASilhouetteIsBridged) {
    const Strokes mended = joinStrokes(mendTips(makeStrokes({left, {{8, 0}, {100, 0}}})), {});
    EXPECT_EQ(mended.all().size(), 1u);
    EXPECT_FLOAT_EQ(measure(mended), 200);
}

TEST(Strokes, OtherGapsStayOpen) {
    const Polyline right = {{8, 0}, {100, 0}};
    EXPECT_FLOAT_EQ(measure(mendTips(makeStrokes({left, {{30, 0}, {100, 0}}}))), 170) << "a wide one";
    EXPECT_FLOAT_EQ(measure(mendTips(makeStrokes({left, {{8, 0}, {8, 100}}}))), 200) << "round a corner";
    EXPECT_FLOAT_EQ(measure(mendTips(makeStrokes({left, right}, 0))), 192) << "between edges";
    const Strokes behindWire = makeStrokes({left, right, {{0, -50}, {0, 50}}, {{8, -50}, {8, 50}}});
    EXPECT_FLOAT_EQ(measure(mendTips(behindWire)), 392);
}

TEST(Strokes, AWhiskerIsTrimmedBackToItsJunction) {
    // The second line ends on the first, which runs on beside it for 20 pixels. Lines meet within a grain.
    const Strokes strokes = makeStrokes({{{-100, 0}, {20, 0}}, {{0, 0}, {0, 3}, {100, 3}}});
    EXPECT_NEAR(measure(mendTips(strokes)), 100 + 103, 1);
}

TEST(Strokes, ALineThatLeavesAnotherIsNoWhisker) {
    EXPECT_FLOAT_EQ(measure(mendTips(makeStrokes({base, {{0, 0}, {0, 20}}}))), 220);
}

TEST(Strokes, ShortSilhouettesAreSpecklesUnlessTheyJoinOthers) {
    const Polyline scrap = {{0, 0}, {0, 10}};
    EXPECT_EQ(measure(removeSpeckles(makeStrokes({scrap}), 1, true)), 0);
    EXPECT_FLOAT_EQ(measure(removeSpeckles(makeStrokes({scrap, base, {{-100, 10}, {100, 10}}}), 1, true)),
                    410);
}

TEST(Strokes, AScrapThatCarriesALineOnIsNoHair) {
    // Its ends and its middle are all beside longer lines, but the stretch from 2.5 to 7.5 is not.
    const Strokes strokes = makeStrokes({base, {{0, 0}, {0, 18}}, {{1, 10}, {1, 100}}});
    EXPECT_FLOAT_EQ(measure(removeSpeckles(strokes, 1, true)), 200 + 18 + 90);
}

TEST(Strokes, AShortEdgeStaysIfItMeetsAnything) {
    const Polyline stub = {{0, 0}, {0, 4}};
    EXPECT_EQ(measure(removeSpeckles(makeStrokes({stub}, 0), 1, true)), 0);
    EXPECT_FLOAT_EQ(measure(removeSpeckles(makeStrokes({stub, base}, 0), 1, true)), 204);
    EXPECT_FLOAT_EQ(measure(removeSpeckles(makeStrokes({stub, base}, 0), 1, false)), 200);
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
