#include <array>
#include <cmath>
#include <numbers>
#include <random>

#include "mesh/support.h"

namespace shadelab::test {
namespace {

constexpr float turn = 2 * std::numbers::pi_v<float>;

void reverseTriangle(SourceMesh& mesh, size_t triangle) {
    std::swap(mesh.indices[3 * triangle], mesh.indices[3 * triangle + 1]);
}

SourceMesh makeBowl(int cells) {
    return makeSheet(ivec2(cells), [](vec2 at) { return vec3(at, 0.3f * glm::dot(at, at)); });
}

TEST(MeshPrepare, MeasuresInFileUnitsAndFitsTheUnitSphere) {
    SourceMesh box = makeBareShape("cube");
    for (vec3& position : box.positions) position = position * vec3(1, 2, 2) + 5.0f;
    box.positions.emplace_back(100);  // Unused.
    box.unit = 10;
    const Model model = prepareModel(box, {});
    EXPECT_EQ(model.facts.size, dvec3(20, 40, 40));
    EXPECT_NEAR(model.facts.area, 6400, 1e-2);
    EXPECT_EQ(model.facts.vertices, 8u);
    EXPECT_LT(glm::distance(model.facts.halfExtent, vec3(1, 2, 2) / 3.0f), 1e-6);
    for (const vec3& position : model.full.positions) EXPECT_NEAR(glm::length(position), 1, 1e-6);
}

TEST(MeshPrepare, WeldsSignedZerosAndCountsDegenerateTriangles) {
    const Model model = prepareModel({.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {-0.0f, 0, -0.0f}},
                                      .indices = {0, 1, 2, 0, 3, 1, 2, 2, 2}},
                                     {});
    EXPECT_EQ(model.facts.vertices, 3u);
    EXPECT_EQ(model.facts.triangles, 3u);
    EXPECT_EQ(model.full.triangleCount(), 1u);
    EXPECT_GT(findWorstAgreement(model.full), 0.9999);
}

TEST(MeshPrepare, WindsEachClosedComponentOutward) {
    SourceMesh cubes;
    for (int i = 0; i < 3; ++i) append(cubes, makeBareShape("cube"), 1, vec3(3 * i, 0, 0));
    for (size_t triangle = 0; triangle < 12; ++triangle) reverseTriangle(cubes, triangle);
    for (const size_t triangle : {12, 13, 15, 16, 17, 20, 22}) reverseTriangle(cubes, triangle);
    const Model model = prepareModel(cubes, {});
    EXPECT_TRUE(model.facts.isClosed);
    EXPECT_NEAR(findVolume(model.full), 3 * 8 / std::pow(18, 1.5),
                1e-5);  // The farthest corner is (4, 1, 1).
    EXPECT_GT(findWorstAgreement(model.full), 0.9999);
}

TEST(MeshPrepare, OpenSheetFollowsMostOfItsFaces) {
    SourceMesh bowl = makeBowl(6);
    for (size_t triangle = 0; triangle < 72; triangle += 3) reverseTriangle(bowl, triangle);
    const Model model = prepareModel(bowl, {});
    EXPECT_FALSE(model.facts.isClosed);
    for (size_t triangle = 0; triangle < 72; ++triangle) EXPECT_GT(findAreaVector(model.full, triangle).z, 0);
}

TEST(MeshPrepare, MoebiusStripHasSoundNormals) {
    const Model model =
        prepareModel(makeSheet({40, 2},
                               [](vec2 at) {
                                   if (at.x == 1) at = {0, 1 - at.y};
                                   const float angle = at.x * turn, side = at.y - 0.5f;
                                   const float radius = 2 + side * std::cos(angle / 2);
                                   return vec3(radius * std::cos(angle), radius * std::sin(angle),
                                               side * std::sin(angle / 2));
                               }),
                     {});
    EXPECT_EQ(model.facts.vertices, 120u);
    EXPECT_GT(findWorstAgreement(model.full), 0.95);
}

TEST(MeshPrepare, EdgesAreFoundOnlyWhenAskedFor) {
    const auto countBytes = [](Model model) {
        size_t bytes = 0;
        model.full.edges.visitArrays([&](const auto& array) { bytes += array.size() * sizeof(array[0]); });
        return bytes;
    };
    const Model lined = prepareModel(makeShape("cube"), {.withEdges = true});
    EXPECT_GT(countBytes(lined), 0u);
    EXPECT_EQ(countBytes(prepareAgain(lined, {})), 0u);
    EXPECT_EQ(countBytes(prepareModel(makeShape("cube"), {})), 0u);
}

TEST(MeshPrepare, CutOutsPreventCulling) {
    SourceMesh cube = makeShape("cube");
    cube.materials[0].alphaCutoff = 0.5f;
    EXPECT_FALSE(prepareModel(cube, {}).facts.isClosed);
}

TEST(MeshPrepare, NormalsAreWeightedByAngle) {
    // Corners have one or two triangles of each side, but always a right angle of it.
    const Mesh mesh = prepareModel(makeBareShape("cube"), {.creaseDegrees = 90}).full;
    ASSERT_EQ(mesh.positions.size(), 8u);
    for (size_t i = 0; i < 8; ++i)
        EXPECT_LT(glm::distance(mesh.normals[i].unpack(), mesh.positions[i]), 1e-4);
    for (const float degrees : {0.0f, 89.0f})
        EXPECT_EQ(prepareModel(makeBareShape("cube"), {.creaseDegrees = degrees}).full.positions.size(), 24u);
}

TEST(MeshPrepare, FilletLeavesTheFlatFaceBesideItFlat) {
    // A plate of width 1 runs into a quarter circle of radius 0.1, in steps of 15°.
    const SourceMesh part = makeSheet({7, 1}, [](vec2 at) {
        const float angle = (at.x * 7 - 1) * turn / 24;
        return at.x == 0 ? vec3(-1, at.y, 0.1f) : vec3(0.1f * std::sin(angle), at.y, 0.1f * std::cos(angle));
    });
    const Mesh mesh = prepareModel(part, {}).full;
    ASSERT_EQ(mesh.positions.size(), 16u);
    std::vector<float> tilts;
    tilts.reserve(mesh.normals.size());
    for (const PackedNormal& normal : mesh.normals) tilts.push_back(std::atan2(normal.x, normal.z));
    std::ranges::sort(tilts);
    EXPECT_LT(glm::degrees(tilts[3]), 0.05);  // Weights by angle alone give 3.75°.
    for (int step = 1; step < 6; ++step) EXPECT_NEAR(glm::degrees(tilts[2 + 2 * step]), 15 * step, 0.05);
}

TEST(MeshPrepare, ComputedNormalsAreSmoothAcrossSeams) {
    SourceMesh sphere = makeShape("sphere");
    sphere.materials.resize(2);
    for (size_t i = 0; i < sphere.indices.size() / 3; ++i) sphere.materialOfTriangle.push_back(i / 7 % 2);
    const Mesh mesh = prepareModel(sphere, {.normals = NormalSource::Smooth}).full;
    // A one-sided normal would be off by half a segment, 0.02.
    for (size_t i = 0; i < mesh.positions.size(); ++i)
        ASSERT_LT(glm::distance(mesh.positions[i], mesh.normals[i].unpack()), 0.006);
}

TEST(MeshPrepare, FileNormalsAreKeptTurnedOrReplaced) {
    SourceMesh sheet = makeSheet({1, 1}, [](vec2 at) { return vec3(at, 0); });
    sheet.normals = {{3e-30f, 0, 4e-30f}, {0, 6, -8}, {0, 0, 0}, {NAN, 0, 1}};
    const vec3 expected[] = {{0.6f, 0, 0.8f}, {0, -0.6f, 0.8f}, {0, 0, 1}, {0, 0, 1}};
    const auto check = [&](const Mesh& mesh) {
        ASSERT_EQ(mesh.positions.size(), 4u);
        for (size_t i = 0; i < 4; ++i) {
            const int source = (mesh.positions[i].x > 0) + 2 * (mesh.positions[i].y > 0);
            EXPECT_LT(glm::distance(mesh.normals[i].unpack(), expected[source]), 1e-4);
        }
    };
    const Model model = prepareModel(sheet, {});
    check(model.full);
    const Model flat = prepareAgain(model, {.normals = NormalSource::Flat});
    EXPECT_GT(findWorstAgreement(flat.full), 0.9999);
    check(prepareAgain(flat, {}).full);
}

TEST(MeshPrepare, FlatNormalsAreTheFaces) {
    const Model model = prepareModel(makeBowl(5), {.normals = NormalSource::Flat});
    EXPECT_GT(findWorstAgreement(model.full), 0.9999);
    EXPECT_EQ(prepareAgain(model, {}).full.positions.size(), 36u);
}

TEST(MeshPrepare, RepeatedFacesMakeNoCreases) {
    // The back of each quad is cut along the same diagonal or the other, or else the front is there twice.
    for (const auto& copy : {std::array{2, 1, 0, 3, 2, 0}, {3, 2, 1, 3, 1, 0}, {0, 1, 2, 0, 2, 3}}) {
        SourceMesh bowl = makeBowl(6);
        const double area = prepareModel(bowl, {}).facts.area;
        const std::vector<uint32_t> front = bowl.indices;
        for (size_t quad = 0; quad < front.size(); quad += 6)
            for (const int corner : copy) bowl.indices.push_back(front[quad + (corner == 3 ? 5 : corner)]);
        const Model model = prepareModel(bowl, {});
        EXPECT_EQ(model.facts.triangles, 144u);
        EXPECT_NEAR(model.facts.area, 2 * area, 1e-3);
        EXPECT_EQ(model.full.triangleCount(), 72u);
        EXPECT_EQ(model.full.positions.size(), 49u);
        EXPECT_GT(findWorstAgreement(model.full), 0.99);
    }
}

TEST(MeshPrepare, SliverInATJunctionTakesItsNeighboursNormal) {
    const Mesh mesh = prepareModel({.positions = {{0, 0, 0}, {2, 0, 0}, {1, 0, 0}, {1, 1, 0}, {1, -1, 0}},
                                    .indices = {0, 1, 3, 1, 0, 2, 2, 0, 4, 1, 2, 4}},
                                   {})
                          .full;
    EXPECT_EQ(mesh.positions.size(), 5u);
    for (const PackedNormal& normal : mesh.normals) EXPECT_EQ(normal.unpack(), vec3(0, 0, 1));
}

TEST(MeshPrepare, AnyTangleGivesUnitNormalsAndKeepsAttributes) {
    std::mt19937 random(1);
    for (int round = 0; round < 300; ++round) {
        SourceMesh tangle{.positions = {{0, 0, 0}, {1, 0, 0}}, .indices = {0, 1, 1}};
        for (int i = 0; i < 10; ++i) tangle.positions.emplace_back(random() % 3, random() % 3, random() % 2);
        for (const vec3& position : tangle.positions) tangle.uvs.emplace_back(position.x, random() % 2);
        for (int i = 0; i < 3 * (round % 40); ++i) tangle.indices.push_back(random() % 12);
        const Mesh mesh = prepareModel(tangle, {.normals = NormalSource(round % 3), .withEdges = true}).full;
        for (const uint32_t index : mesh.indices) {
            ASSERT_NEAR(glm::length(mesh.normals.at(index).unpack()), 1, 1e-4);
            ASSERT_EQ(mesh.positions[index].x < mesh.positions[0].x, mesh.uvs[index].x < mesh.uvs[0].x);
        }
    }
}

}  // namespace
}  // namespace shadelab::test
