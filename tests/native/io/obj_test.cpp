#include <random>

#include "io/expect.h"
#include "io/obj/obj.h"

namespace shadelab::test {
namespace {

const std::string corners = "v 0 0 0\nv 2 0 0\nv 2 3 0\nv 0 3 0\n";
constexpr Measurements quadFigures{2, {2, 3, 0}, 6};

/// Red at the top left, green top right, blue bottom left and white bottom right.
const std::string image =
    writeTga({2, 2}, {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, Rgba8(255)});

/// A quad of the material "m", whose texture coordinates are all in the image's bottom left texel.
Result<ImportedModel> importDressed(const std::string& statements, const std::string& imageName = "a.tga") {
    return importModel("a.obj", "mtllib a.mtl\nusemtl m\n" + corners + "vt 0.3 0.3\nf 1/1 2/1 3/1 4/1\n",
                       {{"a.mtl", "newmtl m\n" + statements}, {imageName, image}});
}

TEST(Obj, ReadsEverySpellingOfAFace) {
    for (const char* faces :
         {"f 1/1/1 2/1/1 3/1/1 4/1/1", "f 1//1 2//1 3//1\nf 1/1 3/1 4/1", "f 1// 2// 3// 4//",
          "f -4/-1/-1 -3 -2//-1 -1/1", "f 1 2 \\\r\n 3\\ \n4", "f 1 2 3 4 # a quad", "f 1.0 2.0 3.000e+00 +4",
          "f 1,2,3,4", "fo 1 2 3 4", "f 1/7/9 2/7/9 3/7/9 4/7/9", "# from C:\\models\\\nf 1 2 3 4"})
        EXPECT_TRUE(opensAs(importModel("a.obj", corners + "vt 0 0\nvn 0 0 1\n" + faces), quadFigures))
            << faces;
}

TEST(Obj, ACutInsideTheLastCornerIsRefused) {
    for (const char* face : {"f 1/1 2/1 3", "f 1/1 2/1 3/", "f 1//1 2//1 3//", "f 1/1/1 2/1/1 3/1"})
        EXPECT_TRUE(isRefused(importModel("a.obj", corners + face), "cut short")) << face;
}

TEST(Obj, ACutAmongALaterObjectsVerticesIsRefused) {
    for (const char* end : {"v 5 5 5.", "v 5 5 5\nvt 0.", "v 5 5 5\nvn 0 0 1"})
        EXPECT_TRUE(isRefused(importModel("a.obj", corners + "f 1 2 3 4\n" + end), "cut short")) << end;
    EXPECT_TRUE(opensAs(importModel("a.obj", "f 1 2 3 4\nv 0 0 0\nv 2 0 0\nv 2 3 0\nv 0 3 0"), quadFigures));
}

TEST(Obj, NegativeIndicesCountBackFromTheLatestVertex) {
    const std::string text = corners + "f -4 -3 -2 -1\nv 0 0 5\nf -1 -5 -4\n";
    EXPECT_TRUE(opensAs(importModel("a.obj", text), {3, {2, 3, 5}, 11}));
}

TEST(Obj, FacesMayComeBeforeTheirVertices) {
    EXPECT_TRUE(opensAs(importModel("a.obj", "f 1 2 3 4\n" + corners), quadFigures));
}

TEST(Obj, IndicesFromZeroAreReadSoWithAWarning) {
    EXPECT_TRUE(opensAs(importModel("a.obj", corners + "f 0 1 2 3\n"), quadFigures, "from 0"));
}

TEST(Obj, AWarningNamesTheLine) {
    EXPECT_TRUE(opensAs(importModel("a.obj", corners + "f 1 2 3 4\r\nf 1 2 5\r\n"), quadFigures, "line 6"));
    for (const char* vertex : {"v 1 2\n", "v 1 two 3\n", "v 1 inf 3\n"})
        EXPECT_TRUE(
            opensAs(importModel("a.obj", corners + vertex + "f 1 2 3 4\nf 1 2 5\n"), quadFigures, "line 5"));
}

TEST(Obj, ALongFileIsReadAcrossItsPieces) {
    std::string text;
    for (int i = 0; i < 10'000; ++i) text += corners + "f -4 -3 -2 -1\r\n";
    EXPECT_TRUE(opensAs(importModel("a.obj", text), {20'000, {2, 3, 0}, 60'000}));
}

TEST(Obj, BareLinesReadAsOthersDo) {
    // A blank after each line takes it through tinyobjloader.
    const std::string bare =
        "mtllib a.mtl\n" + corners + "v 1e70 0 0\nv .5 -7e-1 1.\nf 1 2 6\nusemtl m\nf 1 3 4\n" +
        "f 1 2 5\nf 1 2 7\nf 1 2 4294967299\nf 2 3 6\nf 1 2 3 4\nf 3 4 6\n" + std::string(100, '\n');
    const Files mtl = {{"a.mtl", "newmtl m"}};
    const ImportedModel a = importModel("a.obj", bare, mtl).value();
    const ImportedModel b = importModel("a.obj", replaceAll(bare, "\n", " \n"), mtl).value();
    EXPECT_EQ(a.mesh.materialOfTriangle, std::vector<uint32_t>({0, 1, 1, 1, 1, 1}));
    EXPECT_EQ(a.mesh.materialOfTriangle, b.mesh.materialOfTriangle);
    EXPECT_EQ(a.mesh.indices, b.mesh.indices);
    EXPECT_EQ(a.mesh.positions, b.mesh.positions);
    EXPECT_EQ(a.warnings, b.warnings);
}

TEST(Obj, BareNumbersOfAnyLengthAreRoundedCorrectly) {
    std::mt19937 random(1);
    const auto makeDigits = [&](size_t count) {
        std::string digits;
        while (digits.size() < count) digits += char('0' + random() % 10);
        return digits;
    };
    constexpr uint32_t count = 3000;
    std::string text;
    std::vector<dvec3> positions(count);
    for (dvec3& position : positions) {
        text += 'v';
        for (int axis = 0; axis < 3; ++axis) {
            std::string number = (random() % 2 ? "-" : "") + makeDigits(1 + random() % 9);
            if (random() % 8 > 0) number += '.' + makeDigits(random() % 11);
            if (random() % 16 == 0) number += "e-3";
            position[axis] = std::strtod(number.c_str(), nullptr);
            text += ' ' + number;
        }
        text += random() % 2 ? "\r\n" : "\n";
    }
    std::vector<uint32_t> indices(size_t(3) * count);
    for (size_t i = 0; i < indices.size(); ++i) {
        indices[i] = random() % count;
        text += (i % 3 == 0 ? "\nf " : " ") + std::to_string(indices[i] + 1);
    }
    const ObjFile file = readObj(text + std::string(100, '\n'), ignoreProgress).value();
    EXPECT_EQ(file.polygons.positions, positions);
    EXPECT_EQ(file.polygons.corners, indices);
    EXPECT_EQ(file.polygons.faceCount, count);
}

TEST(Obj, EachCornerKeepsItsOwnNormal) {
    const auto reading =
        importModel("a.obj", corners + "vn nan 0 1\nvn 0 1 0\nf 1//1 2//1 3//1\nf 1//2 3//2 4\n");
    ASSERT_TRUE(opensAs(reading, quadFigures));
    const auto normalAt = [&](int corner) { return reading->mesh.normals[reading->mesh.indices[corner]]; };
    EXPECT_FALSE(std::isfinite(normalAt(0).x));
    EXPECT_EQ(normalAt(3), vec3(0, 1, 0));
    EXPECT_EQ(normalAt(5), vec3(0));
}

TEST(Obj, VertexColorsComeInFractionsBytesAndPolypaint) {
    for (const char* tail : {" 0.2 0.4 1", " 51 102 255", " 51.0 102.0 255.0 255", " 0.2 0.4 1 0"}) {
        const std::string text = writeObj(makeBox(), tail) + "v nan nan nan nan nan nan\n";
        EXPECT_TRUE(showsColor(importModel("a.obj", text), {51, 102, 255})) << tail;
    }
    const std::string painted =
        corners + "#MRGB ff3366FF00000000\n#MRGB 00000000ff010203\nf 1 2 3\nf 4 1 3\n";
    EXPECT_TRUE(showsColor(importModel("a.obj", painted), {51, 102, 255}));
    EXPECT_TRUE(showsColor(importModel("a.obj", painted), {1, 2, 3}, 1));
}

TEST(Obj, AWeightOrANormalAfterAVertexIsNoColor) {
    for (const char* tail : {" 1.0", " 0 -1 0"}) {
        const Result<ImportedModel> reading = importModel("a.obj", writeObj(makeBox(), tail));
        ASSERT_TRUE(opensAs(reading, boxMeasurements));
        EXPECT_FALSE(reading->mesh.materials[0].hasColor);
    }
}

TEST(Mtl, MaterialsAreToldApartByTheirWholeNames) {
    for (const auto& [first, second] : Files{{"coat 1", "coat 2"},
                                             {"Material #25", "Material #26"},
                                             {"Paint", "paint"},
                                             {"c #ff0000", "c #f00fff"},
                                             {"Grün", "Grön"}}) {
        const std::string obj = "mtllib my set.mtl b.mtl\n" + corners + "usemtl " + second +
                                "\nf 1 2 3\nusemtl " + first + "\nf 1 3 4\n";
        const auto reading = importModel(
            "a.obj", obj,
            {{"my set.mtl", "newmtl " + first + "\nKd 1 0 0"}, {"b.mtl", "newmtl " + second + "\nKd 0 0 1"}});
        EXPECT_TRUE(showsColor(reading, {0, 0, 255}, 0)) << second;
        EXPECT_TRUE(showsColor(reading, {255, 0, 0}, 1)) << first;
    }
}

TEST(Mtl, ANameIsFoundInAnotherCaseInQuotesOrBeforeAComment) {
    const Files mtl = {{"a.mtl", "newmtl other\nnewmtl red # the lid\nKd 1 0 0"}};
    for (const std::string name : {"RED", "\"red\"", "red #lid"}) {
        const std::string obj = "mtllib a.mtl # colours\nusemtl " + name + "\n" + writeObj(makeBox());
        EXPECT_TRUE(showsColor(importModel("a.obj", obj, mtl), {255, 0, 0})) << name;
    }
    EXPECT_TRUE(opensAs(importModel("a.obj", "mtllib a.mtl\nusemtl blue\n" + writeObj(makeBox()), mtl),
                        boxMeasurements, "\"blue\""));
}

TEST(Mtl, ReadsEverySpellingOfAColor) {
    for (const char* statements : {"Kd 0.4", "Kd 102 102 102", "Kd .4 .4 \\\n.4", "Kd 0.4, 0.4, 0.4 # grey",
                                   "Kd 0.4 0.4 0.4\nTr 1", "d 0\nKd 0.4 0.4 0.4"})
        EXPECT_TRUE(showsColor(importDressed(statements), ivec3(102))) << statements;
    EXPECT_TRUE(showsColor(importDressed("Kd 0 0 0"), ivec3(0)));
}

TEST(Mtl, ATextureShowsAsItIsWhenKdIsBlackOrAbsent) {
    EXPECT_TRUE(showsColor(importDressed("map_Kd a.tga"), {0, 0, 255}));
    EXPECT_TRUE(showsColor(importDressed("map_Kd a.tga\nKd 0 0 0"), {0, 0, 255}));
    EXPECT_TRUE(showsColor(importDressed("Kd 1 1 0.4\nmap_Kd a.tga"), {0, 0, 102}));
}

TEST(Mtl, WithoutItsTextureAMaterialKeepsItsColor) {
    EXPECT_TRUE(showsColor(importDressed("Kd 0.6 0.2 0.6\nmap_Kd gone.png"), {153, 51, 153}));
}

TEST(Mtl, OptionsAreSkippedAndTheRestIsTheImagesName) {
    for (const std::string name :
         {"a.tga", "img one.tga", "1.tga", "map #2.tga", "a #b.tga", R"(D:\a b\c.tga)"})
        for (const std::string options : {"", "-s 1 1 1 ", "-s 1 1 -o 0 0 ", "-blendu on -mm 0 1 -bm 0,5 ",
                                          "-clamp on -imfchan r -unknown 3 "})
            EXPECT_TRUE(showsColor(importDressed("map_Kd " + options + name, name), {0, 0, 255}))
                << options << name;
}

TEST(Mtl, ScaleAndOffsetMoveTheTexture) {
    EXPECT_TRUE(showsColor(importDressed("map_Kd -s 2 2 1 a.tga"), {0, 255, 0}));
    EXPECT_TRUE(showsColor(importDressed("map_Kd -o 0 0,5 a.tga"), {255, 0, 0}));
}

}  // namespace
}  // namespace shadelab::test
