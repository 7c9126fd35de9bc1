#include "io/expect.h"

namespace shadelab::test {
namespace {

std::string withCount(std::string stl, uint32_t count) {
    return stl.replace(80, 4, bytesOf(count));
}

TEST(Stl, ReadsEverySolid) {
    const std::string text = writeTextStl(makeBox()) + writeTextStl(moveShape(makeBox(), {10, 0, 0}));
    EXPECT_TRUE(opensAs(importModel("a.stl", text), {24, {12.5, 1.25, 3.75}, 68.75}));
}

TEST(Stl, TextMayBeLaidOutFreely) {
    const std::string text = writeTextStl(makeBox());
    for (const std::string& laidOut :
         {replaceAll(text, "\n", " "), replaceAll(text, " part", ""),
          replaceAll(text, "part", "vertex of a facet"), replaceAll(text, "end", "end "),
          replaceAll(text, "normal 0 0 1", "normal nan nan nan")})
        EXPECT_TRUE(opensAs(importModel("a.stl", laidOut), boxMeasurements)) << laidOut.substr(0, 60);
    EXPECT_TRUE(
        opensAs(importModel("a.stl", replaceAll(text, "endsolid part", "")), boxMeasurements, "endsolid"));
    EXPECT_TRUE(isRefused(importModel("a.stl", replaceAll(text, "0 1.25 0", "0 x 0")), "line 4"));
}

TEST(Stl, ABinaryFileMayHaveAnyHeaderNoCountAndPadding) {
    for (const char* header : {"", "solid part", "solid part\nfacet normal 0 0 1\n", "ply", "<html>"})
        for (const uint32_t count : {12, 0})
            for (const std::string& padding : {std::string(), std::string(340, '\0'), std::string(100, ' '),
                                               std::string("\r\n"), std::string(50, '\x1A')}) {
                const std::string bytes = withCount(writeBinaryStl(makeBox(), header), count) + padding;
                EXPECT_TRUE(opensAs(importModel("a.stl", bytes), boxMeasurements))
                    << header << count << padding.size();
            }
}

TEST(Stl, WhatFollowsTheCountedTrianglesIsShownOnlyIfItIsTriangles) {
    const std::string bytes = writeBinaryStl(makeBox());
    EXPECT_TRUE(opensAs(importModel("a.stl", withCount(bytes, 1)), boxMeasurements, "holds 12 triangles"));
    EXPECT_TRUE(opensAs(importModel("a.stl", bytes + std::string(100, 'x')), boxMeasurements, "100 bytes"));
}

TEST(Stl, ACountBeyondTheFileIsRefused) {
    const std::string bytes = writeBinaryStl(makeBox(), "solid");
    EXPECT_TRUE(isRefused(importModel("a.stl", withCount(bytes, 13)), "13 triangles"));
    EXPECT_TRUE(isRefused(importModel("a.stl", withCount(bytes, 4'000'000'000)), "12 million"));
    EXPECT_TRUE(isRefused(importModel("a.stl", withCount(bytes, 0).substr(0, 350)), "cut short"));
}

TEST(Stl, ReadsBothConventionsForColor) {
    EXPECT_TRUE(showsColor(importModel("a.stl", writeBinaryStl(makeBox(), "", 0x801F)), {0, 0, 255}));
    EXPECT_TRUE(
        showsColor(importModel("a.stl", writeBinaryStl(makeBox(), "COLOR=abcd", 0x001F)), {255, 0, 0}));
    EXPECT_TRUE(
        showsColor(importModel("a.stl", writeBinaryStl(makeBox(), "COLOR=abcd", 0x8000)), {97, 98, 99}));
    EXPECT_FALSE(importModel("a.stl", writeBinaryStl(makeBox(), "", 0x2020))->mesh.materials[0].hasColor);
}

class Ply : public testing::TestWithParam<const char*> {
protected:
    static Result<ImportedModel> importBox(PlyStyle style) {
        style.format = GetParam();
        return importModel("a.ply", writePly(makeBox(), style));
    }
};
INSTANTIATE_TEST_SUITE_P(Formats, Ply, testing::Values("ascii", "binary_little_endian", "binary_big_endian"));

TEST_P(Ply, ReadsEveryKindOfCornerList) {
    for (const char* list :
         {"uchar uint vertex_index", "int int vertex_indices", "ushort short vertex_indices",
          "char uchar vertex_index", "uchar float vertex_indices"}) {
        const PlyStyle style{.format = GetParam(), .cornerList = list};
        for (const Shape& box : {makeBox(), cutIntoTriangles(makeBox())})
            EXPECT_TRUE(opensAs(importModel("a.ply", writePly(box, style)), boxMeasurements)) << list;
    }
}

TEST_P(Ply, PassesOverWhatItDoesNotKnow) {
    const PlyStyle style{.format = GetParam(),
                         .ofVertex = {{"float confidence", 0.9}, {"uchar label", 3}},
                         .ofFace = {{"int flags", 7}},
                         .comment = "about end_header\nobj_info mm\nelement camera 0\nproperty float zoom"};
    EXPECT_TRUE(opensAs(importModel("a.ply", writePly(makeBox(), style)), boxMeasurements));
}

TEST_P(Ply, TheHeadersLinesMayEndInAnyWay) {
    const std::string bytes = writePly(makeBox(), {.format = GetParam()});
    const size_t length = bytes.find("end_header\n") + 11;
    for (const char* end : {"\r\n", "\r", " \n"}) {
        const std::string header = replaceAll(bytes.substr(0, length), "\n", end);
        EXPECT_TRUE(opensAs(importModel("a.ply", header + bytes.substr(length)), boxMeasurements));
    }
}

TEST_P(Ply, ColorsComeInAnyTypeOnVerticesOrFaces) {
    for (const auto& [type, top] : {std::pair<std::string, double>{"uchar ", 255},
                                    {"uchar diffuse_", 255},
                                    {"ushort ", 65535},
                                    {"int ", 255},
                                    {"float ", 1},
                                    {"double ", 255}}) {
        const decltype(PlyStyle::ofFace) color = {
            {type + "blue", top / 5}, {type + "green", 0}, {type + "red", top}, {"uchar alpha", 0}};
        EXPECT_TRUE(showsColor(importBox({.ofVertex = color}), {255, 0, 51})) << type;
        EXPECT_TRUE(showsColor(importBox({.ofFace = color}), {255, 0, 51}, 11)) << type;
    }
    const PlyStyle dark{.ofVertex = {{"uchar red", 1}, {"uchar green", 1}, {"uchar blue", 0}}};
    EXPECT_TRUE(showsColor(importBox(dark), {1, 1, 0}));
}

TEST_P(Ply, ReadsStrips) {
    Shape box = makeBox();
    box.faces = {{4, 0, 5, 1, 6, 2, 7, 3, 4, 0, -1, 4, 5, 7, 6}, {0, 3, 1, 2, -1}};
    const std::string bytes = writePly(box, {.format = GetParam(), .cornerList = "int int vertex_indices"});
    const auto reading = importModel(
        "a.ply", replaceAll(replaceAll(bytes, "element face", "element tristrips"), "-1 4", "-1\n4"));
    ASSERT_TRUE(opensAs(reading, boxMeasurements));
    EXPECT_NEAR(measureVolume(reading->mesh), 2.5 * 1.25 * 3.75, 1e-4);
}

TEST_P(Ply, ACountBeyondTheFileIsRefused) {
    const std::string bytes = writePly(makeBox(), {.format = GetParam()});
    EXPECT_TRUE(
        isRefused(importModel("a.ply", replaceAll(bytes, "vertex 8", "vertex 2000000000")), "cut short"));
    EXPECT_TRUE(
        isRefused(importModel("a.ply", replaceAll(bytes, "face 6", "face 4294967302")), "12 million"));
}

TEST(PlyTextures, EachFaceShowsTheImageThatItNumbers) {
    const Files images = {{"a.tga", writeTga({1, 1}, {{255, 0, 0, 255}})},
                          {"b.tga", writeTga({1, 1}, {{0, 255, 0, 255}})}};
    EXPECT_TRUE(showsColor(importModel("a.ply", listSamples("ply")[0], images), {0, 255, 0}));
}

}  // namespace
}  // namespace shadelab::test
