// OFF, 3MF and zips, and the parts that each format gives.

#include "io/expect.h"

namespace shadelab::test {
namespace {

/// Each after the groups that hold it.
std::string listParts(const Result<ImportedModel>& reading) {
    if (!reading) return reading.error();
    std::string list;
    for (uint32_t part = 0; part < reading->mesh.parts.size(); ++part) {
        std::string path = reading->mesh.parts[part].name;
        for (uint32_t group = reading->mesh.parts[part].group; group != noGroup;
             group = reading->mesh.groups[group].group)
            path.insert(0, reading->mesh.groups[group].name + '/');
        const auto& owners = reading->mesh.partOfTriangle;
        if (owners.empty() ? part == 0 : std::ranges::count(owners, part) > 0) list += path + ';';
    }
    return list;
}

TEST(Off, ColorsComeOnVerticesOrFacesInBytesOrFractions) {
    for (const char* color : {" 255 102 0", " 1.0 0.4 0.0 1.0"})
        EXPECT_TRUE(showsColor(importModel("a.off", writeOff(makeBox(), color)), {255, 102, 0})) << color;
    EXPECT_TRUE(showsColor(
        importModel("a.off", "COFF 3 1 0\n0 0 0 9 8 7 255\n1 0 0 9 8 7 255\n0 1 0 9 8 7 255\n3 0 1 2\n"),
        {9, 8, 7}));
}

TEST(Off, WhatItCannotReadIsNamed) {
    const std::string box = writeOff(makeBox());
    EXPECT_TRUE(isRefused(importModel("a.off", replaceAll(box, "OFF", "OFF BINARY")), "binary OFF"));
    EXPECT_TRUE(isRefused(importModel("a.off", replaceAll(box, "OFF", "4OFF")), "three coordinates"));
    EXPECT_TRUE(isRefused(importModel("a.off", replaceAll(box, "8 6", "8 7")), "cut short"));
    EXPECT_TRUE(isRefused(importModel("a.off", replaceAll(box, "2.5", "wide")), "\"wide\" is not a number"));
}

Result<ImportedModel> import3mf(const std::string& resources, const std::string& build, Files others = {}) {
    others["3D/3dmodel.model"] = R"(<model unit="centimeter"><resources>)" + resources +
                                 "</resources><build>" + build + "</build></model>";
    return importModel("a.3mf", writeZip(others, {.isDeflated = true}));
}

const std::string firstItem = R"(<item objectid="1"/>)";
constexpr Measurements boxInCentimetres{12, {25, 12.5, 37.5}, 3437.5};

TEST(ThreeMf, ComponentsArePlacedByEveryTransformAndStillFaceOutward) {
    const Result<ImportedModel> reading =
        import3mf(write3mfObject(makeBox(), R"(id="2" name="A &amp; &#x3A9;")") +
                      R"(<object id="1" name="pair"><components>
            <component objectid="2"/><component objectid="2" transform="-1 0 0 0 1 0 0 0 1 9 0 0"/></components></object>)",
                  R"(<item objectid="1" transform="0 1 0 -1 0 0 0 0 1 0 0 0"/>)");
    ASSERT_TRUE(opensAs(reading, {24, {12.5, 90, 37.5}, 2 * 3437.5}));
    EXPECT_NEAR(measureVolume(reading->mesh), 2 * 25 * 12.5 * 37.5, 0.1);
    EXPECT_EQ(listParts(reading), "pair/A & Ω;pair/A & Ω;");
    EXPECT_TRUE(reading->mesh.isZUp);
}

TEST(ThreeMf, ColorsComeFromObjectsTrianglesAndTextures) {
    const std::string properties =
        R"(<basematerials id="7"><base displaycolor="#000000"/><base displaycolor="#FF8000FF"/></basematerials>
        <m:texture2d id="8" path="/a.tga"/><m:texture2dgroup id="9" texid="8"><m:tex2coord u="0.5" v="0.9"/></m:texture2dgroup>)";
    const auto paint = [&](const std::string& ofTriangle) {
        return import3mf(properties + write3mfObject(makeBox(), R"(id="1" pid="7" pindex="1")", ofTriangle),
                         firstItem, {{"a.tga", writeTga({1, 2}, {{1, 2, 200, 255}, {9, 9, 9, 255}})}});
    };
    EXPECT_TRUE(showsColor(paint(""), {255, 128, 0}));
    EXPECT_TRUE(showsColor(paint(R"(p1="0")"), {0, 0, 0}));
    EXPECT_TRUE(showsColor(paint(R"(pid="9" p1="0")"), {1, 2, 200}));
}

TEST(ThreeMf, ASlicersProjectGivesItsNamesAndLeavesItsModifiersOut) {
    const Files others = {
        {"3D/Objects/a.model", "<model><resources>" + write3mfObject(makeBox(), R"(id="2")") +
                                   write3mfObject(moveShape(makeBox(), dvec3(9)), R"(id="3")") +
                                   "</resources></model>"},
        {"Metadata/model_settings.config", R"(<config><object id="1"><metadata key="name" value="Bracket"/>
            <part id="2" subtype="normal_part"/><part id="3" subtype="modifier_part"/></object></config>)"}};
    const Result<ImportedModel> reading =
        import3mf(R"(<object id="1"><components><component p:path="/3D/Objects/a.model" objectid="2"/>
        <component p:path="/3D/Objects/a.model" objectid="3"/></components></object>)",
                  firstItem, others);
    EXPECT_TRUE(opensAs(reading, boxInCentimetres, "modifiers"));
    EXPECT_EQ(listParts(reading), "Bracket;");
}

TEST(ThreeMf, ComponentsThatAddUpPastTheLimitAreRefusedAtOnce) {
    std::string resources = write3mfObject(makeBox(), R"(id="41")");
    for (int id = 1; id <= 40; ++id) {
        const std::string component = "<component objectid=\"" + std::to_string(id + 1) + "\"/>";
        resources.append("<object id=\"" + std::to_string(id) + "\"><components>")
            .append(component)
            .append(component) += "</components></object>";
    }
    EXPECT_TRUE(isRefused(import3mf(resources, firstItem), "12 million"));
}

const Files boxFile = {{"a.obj", writeObj(makeBox())}};

TEST(Zip, NamesInUtf8AreFoundWithoutTheirFlag) {
    const std::string zip =
        writeZip({{"a.obj", "mtllib a.mtl\nusemtl m\nvt 0 0\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1/1 2/1 3/1\n"},
                  {"a.mtl", "newmtl m\nmap_Kd 石材.tga\n"},
                  {"木材.tga", writeTga({1, 1}, {{9, 9, 9, 255}})},
                  {"石材.tga", writeTga({1, 1}, {{1, 2, 200, 255}})},
                  {"__MACOSX/._a.obj", std::string(4096, '\0')}});
    EXPECT_TRUE(showsColor(importModel("a.zip", zip), {1, 2, 200}));
}

TEST(Zip, AWrongChecksumAPasswordAndACutAreToldApart) {
    for (const bool isDeflated : {false, true}) {
        const std::string zip = writeZip(boxFile, {isDeflated});
        EXPECT_TRUE(opensAs(importModel("a.zip", zip), boxMeasurements));
        EXPECT_TRUE(isRefused(importModel("a.zip", writeZip(boxFile, {isDeflated, 0, 1})), "checksum"));
        EXPECT_TRUE(isRefused(importModel("a.zip", writeZip(boxFile, {isDeflated, 1, 1})), "password"));
        for (size_t size = 4; size < zip.size(); ++size)
            ASSERT_TRUE(isRefused(importModel("a.zip", zip.substr(0, size)), "cut short")) << size;
    }
}

TEST(Zip, NestsThreeDeep) {
    const auto wrap = [](const std::string& zip) { return writeZip({{"inner.zip", zip}}); };
    EXPECT_TRUE(opensAs(importModel("a.zip", wrap(wrap(writeZip(boxFile)))), boxMeasurements));
    EXPECT_TRUE(isRefused(importModel("a.zip", wrap(wrap(wrap(writeZip(boxFile))))), "limit of 3 deep"));
}

TEST(Zip, EachOfManyTexturesReachesItsOwnMaterial) {
    Files files = {{"a.obj", "mtllib a.mtl\nvt 0 0\nv 0 0 0\nv 1 0 0\nv 0 1 0\n"}};
    for (int i = 0; i < 2000; ++i) {
        const std::string name = std::to_string(i);
        files["a.obj"] += "usemtl " + name + "\nf 1/1 2/1 3/1\n";
        files["a.mtl"].append("newmtl " + name) += "\nmap_Kd " + name + ".tga\n";
        files["maps/" + name + ".tga"] = writeTga({1, 1}, {{i / 10, i % 10 * 20, 0, 255}});
    }
    EXPECT_TRUE(showsColor(importModel("a.zip", writeZip(files)), {123, 80, 0}, 1234));
}

TEST(PartsOfFiles, ARepeatedObjectIsANewPartAndARepeatedGroupIsNot) {
    const auto withFaces = [](const std::string& lines) {
        return listParts(
            importModel("kit.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n" + replaceAll(lines, ";", "\nf 1 2 3\n")));
    };
    EXPECT_EQ(withFaces("o a;o b;o a;"), "a;b;a;");
    EXPECT_EQ(withFaces("g a;g b;g a;"), "a;b;");
    EXPECT_EQ(withFaces("o a;g b;g c;"), "a;");
    EXPECT_EQ(withFaces(";"), "kit;");
}

TEST(PartsOfFiles, SeveralOpenTogetherOnlyWhenAsked) {
    const Files files = {{"a.stl", writeTextStl(makeBox())},
                         {"b.stl", writeBinaryStl(moveShape(makeBox(), {10, 0, 0}))},
                         {"c.off", writeOff(makeBox())}};
    EXPECT_TRUE(opensAs(importFiles(files), boxMeasurements, "b.stl and c.off"));
    const Result<ImportedModel> together = importFiles(files, {.isTogether = true});
    EXPECT_TRUE(opensAs(together, {24, {12.5, 1.25, 3.75}, 68.75}, "c.off"));
    EXPECT_EQ(listParts(together), "a;b;");
}

}  // namespace
}  // namespace shadelab::test
