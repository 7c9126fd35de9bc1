// What any format may suffer from, tried on every format that can.

#include <random>

#include "core/mesh/prepare.h"
#include "io/expect.h"

namespace shadelab::test {
namespace {

using Habit = std::function<std::string(std::string)>;

Habit replacing(const char* from, const char* to) {
    return [=](const std::string& text) { return replaceAll(text, from, to); };
}

/// Ways to save the same text, in an order in which any two can be applied.
const std::vector<std::pair<const char*, Habit>> habits = {
    {"exponents", replacing(" 2.5", " +0.25E+001")},
    {"Fortran's exponents", replacing("3.75", "0.375D1")},
    {"decimal commas",
     [](std::string text) {
         for (size_t i = 1; i < text.size(); ++i)
             if (text[i] == '.' && std::isdigit(text[i - 1])) text[i] = ',';
         return text;
     }},
    {"capitals",
     [](std::string text) {
         for (char& c : text) c = char(std::toupper(c));
         return text;
     }},
    {"tabs", replacing(" ", "\t")},
    {"no-break spaces", replacing(" 0",
                                  "\u00A0"
                                  "0")},
    {"blanks around lines", replacing("\n", "  \n ")},
    {"empty lines", replacing("\n", "\n\n")},
    {"no last line end", [](const std::string& text) { return text.substr(0, text.size() - 1); }},
    {"CRLF", replacing("\n", "\r\n")},
    {"CR", replacing("\n", "\r")},
    {"a byte order mark", [](const std::string& text) { return "\uFEFF" + text; }},
    {"DOS's end mark", [](const std::string& text) { return text + "\x1A"; }},
    {"padding", [](const std::string& text) { return text + std::string(100, '\0'); }},
};

/// Calls `check` with each habit alone, and with each pair.
void forEachMixOfHabits(const std::function<void(const Habit&)>& check) {
    for (size_t i = 0; i < habits.size(); ++i) {
        for (size_t j = i; j < habits.size(); ++j) {
            SCOPED_TRACE(std::string(habits[i].first) + " and " + habits[j].first);
            check([&](const std::string& text) {
                return i == j ? habits[i].second(text) : habits[j].second(habits[i].second(text));
            });
        }
    }
}

/// The formats that keep polygons, and coordinates in doubles.
Files writeExactFormats(const Shape& shape) {
    return {{"a.obj", writeObj(shape)},
            {"a.off", writeOff(shape)},
            {"text.ply", writePly(shape)},
            {"little.ply", writePly(shape, {.format = "binary_little_endian"})},
            {"big.ply", writePly(shape, {.format = "binary_big_endian"})}};
}

Files writeIndexedFormats(const Shape& shape) {
    Files files = writeExactFormats(shape);
    const Gltf gltf(shape);
    files.insert({{"a.glb", gltf.writeGlb()}, {"a.gltf", gltf.writeJson(writeDataUri(gltf.buffer))}});
    return files;
}

Files writeAllFormats(const Shape& shape) {
    Files files = writeIndexedFormats(shape);
    files.insert({{"text.stl", writeTextStl(shape)}, {"binary.stl", writeBinaryStl(shape, "part")}});
    return files;
}

TEST(Quirks, TextReadsTheSameHoweverItIsSaved) {
    forEachMixOfHabits([](const Habit& save) {
        EXPECT_TRUE(opensAs(importModel("a.obj", save(writeObj(makeBox()))), boxMeasurements));
        EXPECT_TRUE(opensAs(importModel("a.stl", save(writeTextStl(makeBox()))), boxMeasurements));
        EXPECT_TRUE(opensAs(importModel("a.ply", save(writePly(makeBox()))), boxMeasurements));
        EXPECT_TRUE(opensAs(importModel("a.off", save(writeOff(makeBox()))), boxMeasurements));
    });
}

TEST(Quirks, ColorsReadTheSameHoweverTheyAreSaved) {
    const std::string obj = "mtllib a.mtl\nusemtl two\n" + writeObj(makeBox());
    const PlyStyle colored{.ofVertex = {{"float red", 0.8}, {"float green", 0.4}, {"float blue", 0.2}}};
    forEachMixOfHabits([&](const Habit& save) {
        const std::string mtl = save("newmtl two\nKd 0.8 0.4 0.2\nnewmtl one\nKd 1 0 0\n");
        EXPECT_TRUE(showsColor(importModel("a.obj", obj, {{"a.mtl", mtl}}), {204, 102, 51}));
        EXPECT_TRUE(
            showsColor(importModel("a.obj", save(writeObj(makeBox(), " 0.8 0.4 0.2"))), {204, 102, 51}));
        EXPECT_TRUE(showsColor(importModel("a.ply", save(writePly(makeBox(), colored))), {204, 102, 51}));
    });
}

TEST(Quirks, ContentDecidesTheFormatWhateverTheName) {
    for (const auto& [name, bytes] : writeAllFormats(makeBox())) {
        for (const char* wrong : {"a.obj", "A.STL", "a.ply", "a.glb", "a.txt", "download"}) {
            const Result<ImportedModel> reading = importModel(wrong, bytes);
            ASSERT_TRUE(opensAs(reading, boxMeasurements)) << name << " as " << wrong;
            EXPECT_EQ(reading->mesh.isZUp, name.ends_with(".stl"));
        }
    }
}

TEST(Quirks, PaddingAfterTheEndIsIgnored) {
    Files files = writeAllFormats(makeBox());
    const std::string json = files["a.gltf"];
    files["json.glb"] =
        "glTF" + bytesOf(2u, uint32_t(20 + json.size()), uint32_t(json.size())) + "JSON" + json;
    for (const auto& [name, bytes] : files)
        EXPECT_TRUE(opensAs(importModel(name, bytes + std::string(512, '\0')), boxMeasurements)) << name;
}

TEST(Quirks, WhatIsNoModelIsNamed) {
    const Files impostors = {
        {"empty", ""},
        {"only blanks", " \r\n"},
        {"blanks or zeros", std::string(4096, '\0')},
        {"web page", "\n<!doctype HTML>\n<title>Sign in</title>"},
        {"Git LFS", "version https://git-lfs.github.com/spec/v1\noid sha256:12\nsize 3\n"},
        {"FBX", "Kaydara FBX Binary"},
        {"not a glTF", R"({"message": "Not Found"})"},
        {"\"404: Not Found\"", "404: Not Found" + std::string(100, '\n')}};
    for (const char* name : {"a.obj", "a.stl", "a.ply", "a.gltf", "a.glb"})
        for (const auto& [cause, bytes] : impostors)
            EXPECT_TRUE(isRefused(importModel(name, bytes), cause)) << name;
}

TEST(Quirks, PointsAndLinesAloneAreRefused) {
    for (const auto& [name, bytes] : writeExactFormats({makeBox().points}))
        EXPECT_TRUE(isRefused(importModel(name, bytes), "point cloud")) << name;
    for (const auto& [name, bytes] : writeExactFormats({makeBox().points, {{0, 1}, {1, 2}}}))
        EXPECT_TRUE(isRefused(importModel(name, bytes), "only lines")) << name;
    EXPECT_TRUE(isRefused(importModel("a.obj", writeObj({makeBox().points}) + "l 1 2 3\n"), "only lines"));
    for (const int mode : {0, 1, 2, 3}) {
        Gltf gltf(makeBox());
        gltf.primitive += R"(,"mode":)" + std::to_string(mode);
        EXPECT_TRUE(
            isRefused(importModel("a.glb", gltf.writeGlb()), mode == 0 ? "point cloud" : "only lines"));
    }
}

TEST(Quirks, FacesWithABadIndexAreDropped) {
    for (const int index : {8, 60000, -1, -200}) {
        Shape box = makeBox();
        box.faces.insert(box.faces.begin() + 2, {0, index, 1});
        for (const auto& [name, bytes] : writeIndexedFormats(box))
            EXPECT_TRUE(opensAs(importModel(name, bytes), boxMeasurements, "1 face with a vertex index"))
                << name;
    }
}

TEST(Quirks, FacesWithAVertexThatIsNotFiniteAreDropped) {
    Shape box = makeBox();
    box.points.insert(box.points.end(), {{0, NAN, 0}, {-INFINITY, 0, 0}, {50, 50, 50}});
    box.faces.insert(box.faces.begin(), {{0, 8, 10}, {9, 1, 2}});
    for (const auto& [name, bytes] : writeAllFormats(box))
        for (const char* nan : {"nan", "-nan(ind)", "NaN", "-1.#IND00", "1.#QNAN"})
            EXPECT_TRUE(opensAs(importModel(name, replaceAll(bytes, " nan", std::string(" ") + nan)),
                                boxMeasurements, "2 faces with a vertex that is not three finite"))
                << name << " " << nan;
}

TEST(Quirks, MapCoordinatesKeepTheirPrecision) {
    const Shape far = moveShape(makeBox(), {612345.678, 5432109.876, 312.4});
    Files files = writeExactFormats(far);
    files["a.stl"] = writeTextStl(far);
    for (const auto& [name, bytes] : files)
        EXPECT_TRUE(opensAs(importModel(name, bytes), boxMeasurements)) << name;

    Gltf gltf(makeBox());
    gltf.nodes = R"({"mesh":0,"extras":{"translation":[1,2,3]},"translation":[0,5432109.876,0]},
                    {"mesh":0,"matrix":[1,0,0,0,0,1,0,0,0,0,1,0,0,5432111.976,0,1]})";
    gltf.roots = "0,1";
    EXPECT_TRUE(opensAs(importModel("a.glb", gltf.writeGlb()), {24, {2.5, 3.35, 3.75}, 68.75}));
}

TEST(Quirks, AnyScaleOpens) {
    for (const double scale : {1e-25, 1e-7, 1e9, 1e25})
        for (const auto& [name, bytes] : writeAllFormats(moveShape(makeBox(), dvec3(0), scale)))
            EXPECT_TRUE(opensAs(importModel(name, bytes),
                                {12, boxMeasurements.size * scale, boxMeasurements.area * scale * scale}))
                << name << " " << scale;
}

TEST(Quirks, OneVertexFarFromTheRestCanBePrepared) {
    Shape box = makeBox();
    box.points[0].x = 1e13;
    box.points.emplace_back(-1e13, 0, 0);
    box.faces.push_back({8, 1, 2});
    EXPECT_TRUE(exerciseReader("obj", writeObj(box)));
}

TEST(Quirks, ConcavePolygonsAreCoveredExactlyFromAnyCornerAndInAnyPlane) {
    const std::vector<std::vector<dvec2>> outlines = {
        {{-1, 0}, {0, 1}, {1, 0}, {0, 5}},
        {{0, 0}, {7, 0}, {7, 5}, {5, 5}, {5, 1}, {2, 1}, {2, 5}, {0, 5}},
        {{0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 1}},  // With corners in line.
        {{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0}, {1, 1}, {1, 3}, {3, 3}, {3, 1}, {1, 1}}};  // With a hole.
    for (std::vector<dvec2> outline : outlines) {
        const size_t n = outline.size();
        for (size_t start = 0; start < n; ++start) {
            std::ranges::rotate(outline, outline.begin() + 1);
            Shape prism = makePrism(outline, 2);
            double capArea = 0, perimeter = 0;
            dvec3 low(0), high(0);
            for (size_t i = 0; i < n; ++i) {
                const dvec2 a = outline[i], b = outline[(i + 1) % n];
                capArea += (a.x * b.y - a.y * b.x) / 2;
                perimeter += distance(a, b);
            }
            for (dvec3& point : prism.points) {
                point = {point[start % 3], point[(start + 1) % 3], point[(start + 2) % 3]};
                low = min(low, point), high = max(high, point);
            }
            for (const auto& [name, bytes] : writeExactFormats(prism)) {
                const Result<ImportedModel> reading = importModel(name, bytes);
                ASSERT_TRUE(opensAs(reading, {4 * n - 4, high - low, 2 * capArea + 2 * perimeter})) << name;
                EXPECT_NEAR(measureVolume(reading->mesh), 2 * capArea, 1e-4) << name;
            }
        }
    }
}

TEST(Quirks, ASpiralOfManyCornersIsCoveredExactly) {
    // A strip of width ½ along r = 2 + turns, for 20 turns.
    constexpr int half = 10'000;
    Shape spiral{.faces = {{}}};
    for (int i = 0; i < 2 * half; ++i) {
        const double turns = 20.0 * (i < half ? i : 2 * half - 1 - i) / (half - 1),
                     angle = 2 * std::numbers::pi * turns;
        spiral.points.push_back(dvec3(std::cos(angle), std::sin(angle), 0) * (turns + (i < half ? 2.5 : 2)));
        spiral.faces[0].push_back(i);
    }
    const Result<ImportedModel> reading = importModel("a.obj", writeObj(spiral));
    ASSERT_TRUE(reading);
    // Its middle is 12.25 from the centre on average.
    EXPECT_NEAR(prepareModel(reading->mesh, {}).facts.area, 0.5 * 20 * 2 * std::numbers::pi * 12.25, 0.1);
    EXPECT_EQ(reading->mesh.indices.size(), 3u * (2 * half - 2));
}

TEST(Quirks, AFileThatStatesItsLengthIsRefusedWhereverItIsCut) {
    Files files = writeAllFormats(makeBox());
    for (const char* name : {"binary.stl", "little.ply", "big.ply", "a.glb", "a.gltf"})
        // Before that there is too little to tell the format by.
        for (size_t size = name == std::string("binary.stl") ? 84 : 12; size < files[name].size(); ++size)
            ASSERT_TRUE(isRefused(importModel(name, files[name].substr(0, size)), "cut short"))
                << name << size;
}

TEST(Quirks, TextThatIsCutInsideAStatementIsRefused) {
    const auto cut = [](const std::string& text, const std::string& last) {
        return text.substr(0, text.rfind(last) + last.size());
    };
    for (const char* last : {"v 2.5 1.", "v 2.5 1.25 3.7", "f 4 1"})
        EXPECT_TRUE(isRefused(importModel("a.obj", cut(writeObj(makeBox()), last)), "cut short")) << last;
    for (const char* last : {"\nfac", "facet nor", "vertex 0 1.", "3.7", "endloop\n"})
        EXPECT_TRUE(isRefused(importModel("a.stl", cut(writeTextStl(makeBox()), last)), "cut short")) << last;
    for (const char* last : {"element fa", "2.5 1.25", "4 3 0", "4 2 3 7 6\n"})
        EXPECT_TRUE(isRefused(importModel("a.ply", cut(writePly(makeBox()), last)), "cut short")) << last;
}

// `exerciseReader` checks what opens, and the sanitizers the rest.
TEST(Damage, EveryCutOfEverySampleOpensOrGivesAMessage) {
    for (const char* reader : readerNames) {
        for (const std::string& sample : listSamples(reader)) {
            const Result<> whole = exerciseReader(reader, sample);
            ASSERT_TRUE(whole) << reader << ": " << whole.error();
            for (size_t size = 0; size < sample.size(); ++size) {
                const Result<> result = exerciseReader(reader, sample.substr(0, size));
                ASSERT_TRUE(result || result.error().ends_with('.')) << reader << ": " << result.error();
            }
        }
    }
}

TEST(Damage, MutatedSamplesOpenOrGiveAMessage) {
    const std::string words[] = {"0",    "-1",  "4294967295", "99999999",
                                 "1e39", "nan", "\n",         "\xFF\xFF\xFF\x7F"};
    std::mt19937 random(1);
    for (const char* reader : readerNames) {
        for (const std::string& sample : listSamples(reader)) {
            for (int round = 0; round < 400; ++round) {
                std::string bytes = sample;
                for (int edit = 0; edit <= round % 3; ++edit) {
                    const size_t at = random() % bytes.size(), kind = random() % 4;
                    const std::string& word = words[random() % std::size(words)];
                    if (kind == 0) bytes[at] = char(bytes[at] ^ (1 << random() % 8));
                    if (kind == 1) bytes.replace(at, word.size(), word);
                    if (kind == 2) bytes.replace(at, 1, word);
                    if (kind == 3) bytes.erase(at, 1 + random() % 8);
                }
                const Result<> result = exerciseReader(reader, bytes);
                ASSERT_TRUE(result || !result.error().empty()) << reader << " round " << round;
            }
        }
    }
}

}  // namespace
}  // namespace shadelab::test
