#include "core/drawing/drawing.h"

#include <gtest/gtest.h>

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
    Drawing drawing = unpackDrawing(packDrawing(makeDrawing()));
    EXPECT_EQ(drawing.style, makeDrawing().style);
    EXPECT_EQ(drawing.fills.at(0).rings, makeDrawing().fills[0].rings);
    EXPECT_TRUE(drawing.fills[0].isNote);
    EXPECT_EQ(drawing.labels.at(0).text, "Ω 12");
    EXPECT_EQ(drawing.labels[0].anchor, Label::Anchor::End);
    EXPECT_EQ(drawing.warnings, makeDrawing().warnings);
    drawing.strokes.add({{vec2(0, 0), vec2(0, 2)}}, {});
    ASSERT_EQ(drawing.strokes.all().size(), 2u);
    EXPECT_EQ(drawing.strokes.all()[0].part, 7u);
    EXPECT_EQ(drawing.strokes.lengthOf(drawing.strokes.all()[0]), 5);
    EXPECT_EQ(drawing.strokes.lengthOf(drawing.strokes.all()[1]), 2);
}

TEST(Drawing, TakesInOthersAsMovedGroups) {
    Drawing sheet;
    sheet.add(makeDrawing(), {10, 0}, "front");
    sheet.add(makeDrawing(), {0, 20}, "top");
    EXPECT_EQ(sheet.groups.at(sheet.strokes.all()[1].group), "top");
    EXPECT_EQ(sheet.strokes.pointsOf(sheet.strokes.all()[1])[1], vec2(3, 24));
    EXPECT_EQ(sheet.fills[0].rings[0][1], vec2(11, 0));
    EXPECT_EQ(sheet.labels[1].position, vec2(5, 26));
    EXPECT_EQ(sheet.warnings.size(), 1u);
}

}  // namespace
}  // namespace shadelab
