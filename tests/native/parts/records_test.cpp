#include "core/parts/part_list.h"
#include "parts/assembly.h"

namespace shadelab::test {
namespace {

std::vector<std::string> listIds(const Model& model) {
    std::vector<std::string> ids;
    ids.reserve(model.parts.size());
    for (const Part& part : model.parts) ids.push_back(makePartId(model, part));
    return ids;
}

using Ids = std::vector<std::string>;

TEST(PartRecords, GiveSizesAndCentresInTheFilesUnits) {
    SourceMesh source =
        assemble({{"a", makeBlock({0, 0, 0}, {1, 2, 2})}, {"b", makeBlock({3, 0, 0}, {4, 2, 4})}});
    source.unit = 10;
    source.origin = {1000, 0, 0};
    JsonWriter json;
    const Model model = prepareModel(source, {});
    EXPECT_EQ(model.facts.center, dvec3(1020, 10, 20));
    EXPECT_EQ(model.facts.radius, 30);
    writeParts(json, model);
    EXPECT_TRUE(json.str().starts_with(
        R"([{"id":"a","name":"a","triangles":12,"size":[10,20,20],"center":[1005,10,10]},)"))
        << json.str();
}

TEST(PartRecords, NumberRepeatsAndMendNames) {
    const SourceMesh block = makeBlock(vec3(0), vec3(1));
    const Model model = prepareModel(
        assemble({{"a", block}, {"x;y=*", block}, {"empty", {}}, {"a", block}, {"a#3", block}, {"a", block}}),
        {});
    EXPECT_EQ(listIds(model), (Ids{"a", "x_y__", "a#2", "a#3", "a#4"}));
}

TEST(PartRecords, SolidsThatTouchOrCoincideKeepAllTheirFaces) {
    const SourceMesh left = makeBlock({0, 0, 0}, {1, 1, 1}), right = makeBlock({1, 0, 0}, {2, 1, 1});
    const Model model = prepareModel(assemble({{"a", left}, {"b", right}, {"c", right}}), {});
    EXPECT_EQ(model.facts.vertices, 12u);
    EXPECT_TRUE(model.facts.isClosed);
    for (uint32_t part = 0; part < 3; ++part) {
        EXPECT_EQ(model.full.parts[part].triangleCount, 12u);
        EXPECT_EQ(model.parts[part].body, part);
        EXPECT_TRUE(model.parts[part].isClosed);
        for (const Cluster& cluster : model.full.clustersOf(part)) EXPECT_EQ(cluster.part, part);
    }
}

TEST(PartRecords, GroupsThatPatchOneSurfaceAreOneClosedBodyWithNoSeam) {
    const Model whole = prepareModel(makeBareShape("sphere"), {});
    const Model halves = prepareModel(makeHalves("sphere"), {});
    EXPECT_EQ(halves.full.positions.size(), whole.full.positions.size());
    EXPECT_TRUE(halves.facts.isClosed);
    EXPECT_EQ(halves.parts[1].body, 0u);
    EXPECT_TRUE(halves.parts[1].isClosed);
    EXPECT_EQ(halves.parts[1].bounds.high.y, 0);
}

TEST(PartRecords, CopiesOfAnOpenSheetStayWholeAndApart) {
    const SourceMesh sheet = makeSheet({3, 3}, [](vec2 at) { return vec3(at, 0); });
    const Model model = prepareModel(assemble({{"a", sheet}, {"b", sheet}}), {});
    EXPECT_EQ(model.full.parts[1].triangleCount, 18u);
    EXPECT_EQ(model.parts[1].body, 1u);
    EXPECT_FALSE(model.parts[1].isClosed);
}

TEST(PartRecords, AHoleOpensAPartButATJunctionOrAnInnerWallDoesNot) {
    const SourceMesh block = makeBlock(vec3(0), vec3(1));
    SourceMesh holed = block, face = block;
    holed.indices.resize(30);
    face.indices.erase(face.indices.begin(), face.indices.begin() + 30);
    EXPECT_FALSE(prepareModel(holed, {}).parts[0].isClosed);
    EXPECT_TRUE(prepareModel(join(holed, subdivide(face)), {}).parts[0].isClosed);
    const Model walled = prepareModel(join(block, makeBlock({1, 0, 0}, {2, 1, 1})), {});
    EXPECT_TRUE(walled.parts[0].isClosed);
    EXPECT_TRUE(prepareAgain(walled, {}).parts[0].isClosed);
    const Model doubled = prepareModel(join(block, turnInsideOut(block)), {});
    EXPECT_TRUE(doubled.parts[0].isClosed);
    EXPECT_FALSE(doubled.full.clusters[0].isWall);
}

TEST(PartRecords, ACavityIsWoundInwardButAMirroredNeighbourIsNot) {
    const SourceMesh outer = makeBlock(vec3(-2), vec3(2)), inner = makeBlock(vec3(-1), vec3(1));
    const auto volumeOf = [](const SourceMesh& source) {
        const Model model = prepareModel(source, {});
        return findVolume(model.full) * std::pow(model.facts.radius, 3);
    };
    EXPECT_NEAR(volumeOf(join(outer, turnInsideOut(inner))), 64 - 8, 1e-3);
    EXPECT_NEAR(volumeOf(join(turnInsideOut(outer), inner)), 64 - 8, 1e-3);
    EXPECT_NEAR(volumeOf(join(outer, turnInsideOut(makeBlock(vec3(3), vec3(5))))), 64 + 8, 1e-3);
}

TEST(PartRecords, SplittingMakesAPartOfEachSolidAndCanBeUndone) {
    const SourceMesh hollow = join(makeBlock(vec3(0), vec3(3)), turnInsideOut(makeBlock(vec3(1), vec3(2))));
    const Model split = prepareModel(
        assemble({{"a", join(hollow, makeBlock(vec3(3), vec3(4)))}, {"b", makeBlock(vec3(5), vec3(6))}}),
        {.splitsParts = true});
    EXPECT_EQ(listIds(split), (Ids{"a", "a#2", "b"}));
    EXPECT_EQ(split.parts[0].triangles, 24u);
    EXPECT_NEAR(split.parts[1].bounds.size().x * split.facts.radius, 1, 1e-5);
    const Model whole = prepareAgain(split, {});
    EXPECT_EQ(listIds(whole), (Ids{"a", "b"}));
    EXPECT_EQ(whole.full.parts[0].triangleCount, 36u);
}

TEST(PartRecords, DiagonalsAndFacesFollowTheirTrianglesThroughFlips) {
    SourceMesh source = turnInsideOut(makeBlock(vec3(0), vec3(1)));
    const auto findDiagonal = [](const auto& mesh, size_t triangle) {
        uint8_t bits = 0;
        for (uint32_t k = 0; k < 3; ++k) {
            const vec3 step = mesh.positions[mesh.indices[3 * triangle + k]] -
                              mesh.positions[mesh.indices[3 * triangle + (k + 1) % 3]];
            bits |= ((step.x != 0) + (step.y != 0) + (step.z != 0) == 2) << k;
        }
        return bits;
    };
    for (uint32_t triangle = 0; triangle < 12; ++triangle) {
        source.diagonals.push_back(findDiagonal(source, triangle));
        source.cadFaceOfTriangle.push_back(1 + triangle / 2);
    }
    const Mesh mesh = prepareAgain(prepareModel(source, {}), {}).full;
    for (uint32_t a = 0; a < 12; ++a) {
        EXPECT_EQ(mesh.diagonals[a], findDiagonal(mesh, a));
        for (uint32_t b = 0; b < 12; ++b)
            EXPECT_EQ(mesh.cadFaceOfTriangle[a] == mesh.cadFaceOfTriangle[b],
                      glm::dot(findAreaVector(mesh, a), findAreaVector(mesh, b)) > 0);
    }
}

TEST(PartRecords, FieldsOfVerticesAndOfFacesReachTheVertices) {
    SourceMesh source = makeBlock(vec3(-1), vec3(1));
    source.fields = {{"height"}, {"top", true}};
    for (const vec3& position : source.positions) source.fields[0].values.push_back(5 * position.y);
    for (int triangle = 0; triangle < 12; ++triangle)
        source.fields[1].values.push_back(triangle / 2 == 2 ? 7 : NAN);
    const Model model = prepareAgain(prepareModel(source, {}), {.creaseDegrees = 180});
    EXPECT_EQ(model.names[model.fields[1].name], "top");
    EXPECT_EQ(vec4(model.fields[0].least, model.fields[0].most, model.fields[1].least, model.fields[1].most),
              vec4(-5, 5, 7, 7));
    const Mesh& mesh = model.full;
    for (size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const uint32_t vertex = mesh.indices[corner];
        EXPECT_EQ(mesh.valuesOf(0)[vertex], mesh.positions[vertex].y > 0 ? 5 : -5);
        EXPECT_EQ(mesh.valuesOf(1)[vertex] == 7, findAreaVector(mesh, corner / 3).y > 0);
    }
}

}  // namespace
}  // namespace shadelab::test
