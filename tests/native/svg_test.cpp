#include <utility>

#include "figure/print/svg.h"

#include "core/numbers.h"
#include "line_figure.h"

namespace shadelab {
namespace {

Page makePageOf(const char* shape, const std::string& link) {
    const Model model = Figure::prepare(makeShape(shape));
    Illustrator illustrator(model);
    return makePage(illustrator, Figure::parse(link), ivec2(800), Font());
}

std::string drawSvg(const char* shape, const std::string& link, std::string_view stamp = "") {
    return writeSvg(makePageOf(shape, link), stamp);
}

/// The points of all paths.
std::vector<dvec2> readPoints(std::string_view svg) {
    std::vector<dvec2> points;
    const auto quoted = split(svg, '"');
    for (size_t i = 1; i < quoted.size(); ++i) {
        if (!quoted[i - 1].ends_with(" d=")) continue;
        const auto words = split(quoted[i], ' ');
        for (size_t k = 0; k + 1 < words.size(); k += 2)
            points.emplace_back(parseNumber(words[k].substr(1)).value(), parseNumber(words[k + 1]).value());
    }
    return points;
}

TEST(Svg, HeadOnCubeIsOneClosedPathWithYRunningDown) {
    // Half an edge is 360 / √3 = 207.85 pixels, and the pan lifts it by 36.
    const std::string svg = drawSvg("cube", "camera.yaw=0&camera.pitch=0&camera.panY=0.1");
    const auto points = readPoints(svg);
    EXPECT_EQ(points.size(), 4u);
    for (const dvec2 point : points)
        EXPECT_LT(glm::distance(glm::abs(point - dvec2(400, 364)), dvec2(207.85)), 1e-6);
    EXPECT_TRUE(svg.contains(R"(viewBox="0 0 800 800")"));
    EXPECT_TRUE(svg.contains(" Z\""));
    EXPECT_FALSE(svg.contains("hidden"));
}

TEST(Svg, PathsHaveTheirColoursAndWidths) {
    const std::string svg =
        drawSvg("cube", "lines.color=#12ab00&lines.creaseColor=#ffffff&lines.width=4.05&lines.hidden=dashed");
    EXPECT_TRUE(svg.contains(R"(stroke="#12ab00" stroke-width="4.05")"));
    EXPECT_TRUE(svg.contains(R"(stroke="#ffffff" stroke-width="1.25")"));
    EXPECT_TRUE(svg.contains(R"(<g id="hidden" stroke-dasharray=)"));
}

TEST(Svg, CircleIsSimplifiedToAQuarterPixel) {
    // A chord that sags a quarter pixel spans 2·acos(1 − 0.25 / 360) radians, so a circle needs 85.
    const size_t count = readPoints(drawSvg("sphere", "camera.yaw=10")).size();
    EXPECT_GE(count, 85u);
    EXPECT_LE(count, 2 * 85u);
}

TEST(Svg, PathsAreClippedToThePicture) {
    const auto points = readPoints(drawSvg("torus", "camera.zoom=2.5&camera.panX=0.3&lines.hidden=dashed"));
    ASSERT_FALSE(points.empty());
    for (const dvec2 point : points) EXPECT_EQ(point, glm::clamp(point, 0.0, 800.0));
    EXPECT_TRUE(readPoints(drawSvg("torus", "camera.panX=1e30")).empty());
}

TEST(Svg, ACroppedDrawingStartsAtItsOwnCorner) {
    // The square runs from 192.15 to 607.85 both ways.
    Page page = makePageOf("cube", "camera.yaw=0&camera.pitch=0");
    page.area = {{190, 100}, {700, 610}};
    const std::string svg = writeSvg(page, "");
    EXPECT_TRUE(svg.contains(R"(viewBox="0 0 510 510")"));
    EXPECT_TRUE(svg.contains("2.15 2.15"));
    EXPECT_TRUE(svg.contains("417.85 417.85"));
}

TEST(Svg, LinesThatWouldVanishOnWhitePaperAreWarnedOf) {
    const std::string white = "lines.creaseColor=#ffffff";
    EXPECT_TRUE(makePageOf("cube", white).drawing.warnings.at(0).contains("invisible"));
    EXPECT_TRUE(makePageOf("cube", white + "&export.fill=flat").drawing.warnings.empty());
    EXPECT_TRUE(makePageOf("sphere", white).drawing.warnings.empty()) << "it has no crease";
}

TEST(Plotter, CutDashesAreStrokesOfOneLength) {
    // Each of the three hidden edges is 360 · √8 / 3 long.
    const std::string link = "camera.yaw=45&camera.pitch=35.264389683&lines.hidden=dashed&export.dashes=cut";
    const Page page = makePageOf("cube", link);
    const PenStyle& style = page.drawing.style[Pen::HiddenCrease];
    int whole = 0, shorter = 0;
    for (const auto& stroke : page.drawing.strokes.all()) {
        if (!isHidden(stroke.pen)) continue;
        ASSERT_LT(page.drawing.strokes.lengthOf(stroke), style.dash + 0.01);
        ++(page.drawing.strokes.lengthOf(stroke) > style.dash - 0.01 ? whole : shorter);
    }
    EXPECT_NEAR(whole, 360 * std::sqrt(8.0) / (style.dash + style.gap), 2);
    EXPECT_LE(shorter, 3);
    EXPECT_FALSE(writeSvg(page, "").contains("dasharray"));
}

TEST(Plotter, ThePenGoesUpAndDownShuffledStrokesInTurn) {
    std::vector<float> places(200);
    std::iota(places.begin(), places.end(), 0);
    std::ranges::shuffle(places, std::mt19937(1));
    Strokes strokes;
    for (const float x : places) strokes.add({{vec2(x, 0), vec2(x, 50)}}, {});
    const Strokes ordered = orderForPlotter(strokes, {}, false);
    ASSERT_EQ(ordered.all().size(), 200u);
    float travel = 0;
    vec2 pen(0);
    for (const auto& stroke : ordered.all())
        travel +=
            glm::distance(std::exchange(pen, ordered.pointsOf(stroke).back()), ordered.pointsOf(stroke)[0]);
    EXPECT_EQ(travel, 199);
}

TEST(Svg, StampStaysText) {
    EXPECT_TRUE(drawSvg("cube", "camera.yaw=0", "a=<b>&c\x01").contains(">a=&lt;b&gt;&amp;c</metadata>"));
}

}  // namespace
}  // namespace shadelab
