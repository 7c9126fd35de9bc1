#include "core/drawing/drawing.h"

#include <gtest/gtest.h>

#include <random>

#include "figure/layers.h"

namespace shadelab {
namespace {

Drawing makeDrawing() {
    Drawing drawing;
    drawing.style[Pen::Trail] = {2, vec3(1, 0, 0), 6, 4};
    drawing.strokes.add({{vec2(0, 0), vec2(3, 4)}}, {.pen = Pen::Trail, .part = 7});
    drawing.fills.push_back({.rings = {{{0, 0}, {1, 0}, {0, 1}}}, .color = vec3(0, 1, 0), .isNote = true});
    drawing.labels.push_back({.text = "Ω 12", .position = {5, 6}, .size = 9, .anchor = Label::Anchor::End});
    drawing.warnings = {"Too large"};
    return drawing;
}

TEST(Drawing, CrossesAsBytesWhole) {
    Curves guides;
    guides.add({{vec3(1, 2, 3), vec3(4, 5, 6)}}, Pen::Tangent, 7);
    Drawing drawing = makeDrawing();
    drawing.paper = {{1, 2}, {30, 40}};
    const std::string bytes = packPainting(layOutPainting(drawing, {40, 50}, guides, Font()));
    const Painting painting = unpackPainting(std::as_bytes(std::span(bytes)));
    EXPECT_EQ(painting.size, ivec2(40, 50));
    EXPECT_EQ(painting.paper, drawing.paper);

    ASSERT_EQ(painting.layers.size(), 2u);
    const Painting::Layer &trail = painting.layers[0], &note = painting.layers[1];
    EXPECT_EQ(std::tuple(trail.pen, trail.width, trail.count), std::tuple(Pen::Trail, 2, 2));
    EXPECT_EQ(trail.color, vec4(1, 0, 0, 1));
    EXPECT_EQ(vec2(painting.points.at(trail.first + 1)), vec2(3, 4));
    EXPECT_EQ(std::tuple(note.width, note.count), std::tuple(0, 4));
    EXPECT_EQ(note.color, vec4(0, 1, 0, 1));
    EXPECT_EQ(vec2(painting.points.at(note.first + 2)), vec2(0, 1));
    EXPECT_EQ(painting.guides.at(0).part, 7u);
    EXPECT_EQ(painting.points.at(painting.guides[0].first + 1), vec4(4, 5, 6, 0));
}

/// How many of a painting's patches hold each pixel, by rows.
std::vector<int> countPatches(const Painting& painting) {
    constexpr size_t pointsOfRing = 5;
    std::vector<int> counts(size_t(painting.size.x) * painting.size.y);
    for (size_t i = painting.firstOfPatches; i < painting.points.size(); i += pointsOfRing) {
        const Rect patch =
            Rect{ivec2(painting.points[i]), ivec2(painting.points[i + 2])}.within({ivec2(0), painting.size});
        for (int y = patch.low.y; y < patch.high.y; ++y)
            for (int x = patch.low.x; x < patch.high.x; ++x) ++counts[size_t(y) * painting.size.x + x];
    }
    return counts;
}

TEST(Drawing, PatchesHoldEachInkedPixelOnceAndLittleElse) {
    constexpr ivec2 size(75, 52);
    constexpr float cellDiagonal = 11.32f;  // Of 8 pixels.
    std::mt19937 random(1);
    const auto choose = [&](float low, float high) {
        return std::uniform_real_distribution(low, high)(random);
    };
    for (int round = 0; round < 120; ++round) {
        const vec2 from{choose(-20, 95), choose(-20, 72)};
        vec2 to{choose(-20, 95), choose(-20, 72)};
        if (round % 4 < 2) to[round % 4] = from[round % 4];
        const float width = choose(0.2f, 14), reach = width / 2 + 0.5f;
        Drawing drawing;
        drawing.style[Pen::Outline] = {width};
        drawing.strokes.add({{from, to}}, {.pen = Pen::Outline});

        const std::vector<int> counts = countPatches(layOutPainting(drawing, size, {}, Font()));
        for (size_t i = 0; i < counts.size(); ++i) {
            const vec2 offset = vec2(ivec2(i % size.x, i / size.x)) + 0.5f - from, along = to - from;
            const float share = std::clamp(glm::dot(offset, along) / glm::dot(along, along), 0.0f, 1.0f);
            const float away = glm::length(offset - share * along);
            ASSERT_GE(counts[i], away < reach) << "round " << round << ", pixel " << i;
            // The reach is measured along the axes.
            ASSERT_LE(counts[i], away < 1.42f * reach + cellDiagonal) << "round " << round << ", pixel " << i;
        }
    }
}

TEST(Drawing, TakesInOthersAsMovedGroups) {
    Drawing sheet;
    sheet.add(makeDrawing(), {10, 0}, "front");
    sheet.add(makeDrawing(), {0, 20}, "top");
    EXPECT_EQ(sheet.groups.at(sheet.strokes.all()[1].group), "top");
    EXPECT_EQ(sheet.strokes.pointsOf(sheet.strokes.all()[1])[1], vec2(3, 24));
    EXPECT_EQ(sheet.fills[0].rings[0][1], vec2(11, 0));
    EXPECT_EQ(sheet.labels[1].position, vec2(5, 26));
    EXPECT_EQ(sheet.labels[1].text, "Ω 12");
    EXPECT_EQ(sheet.labels[1].anchor, Label::Anchor::End);
    EXPECT_EQ(sheet.strokes.all()[1].part, 7u);
    EXPECT_EQ(sheet.warnings, makeDrawing().warnings);
}

}  // namespace
}  // namespace shadelab
