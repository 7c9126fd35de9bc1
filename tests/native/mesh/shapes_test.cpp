#include <numbers>

#include "mesh/support.h"

namespace shadelab::test {
namespace {

constexpr double pi = std::numbers::pi;

TEST(MeshShapes, SolidsAreClosedAndHaveTheirTrueAreas) {
    const std::pair<const char*, double> areas[] = {{"sphere", 4 * pi},
                                                    {"torus", 4 * pi * pi * 0.7 * 0.3},
                                                    {"cylinder", 2 * pi * 0.6 * (0.6 + 1.6)},
                                                    {"cube", 24}};
    for (const auto& [name, area] : areas) {
        const Model model = prepareModel(makeShape(name), {});
        EXPECT_TRUE(model.facts.isClosed) << name;
        EXPECT_NEAR(model.facts.area, area, area * 1e-3) << name;
        EXPECT_EQ(model.materials[0].hasColor, std::string_view(name) == "torus");
        // Euler's formula holds only if every seam and pole has welded.
        EXPECT_EQ(model.facts.vertices - model.facts.triangles / 2,
                  std::string_view(name) == "torus" ? 0u : 2u);
    }
}

TEST(MeshShapes, AreWoundOutwardWithNormalsToMatch) {
    for (const char* name : {"sphere", "torus", "cylinder", "cube", "teapot"}) {
        const SourceMesh shape = makeShape(name);
        Mesh mesh{.positions = shape.positions, .indices = shape.indices};
        for (const vec3& normal : shape.normals) mesh.normals.push_back(PackedNormal::pack(normal));
        EXPECT_GT(findVolume(mesh), 1) << name;
        EXPECT_GT(findWorstAgreement(mesh), std::string_view(name) == "teapot" ? 0.8 : 0.998) << name;
    }
}

TEST(MeshShapes, SphereNormalsAreItsPositions) {
    const Mesh mesh = prepareModel(makeShape("sphere"), {}).full;
    for (size_t i = 0; i < mesh.positions.size(); ++i)
        ASSERT_LT(glm::distance(mesh.positions[i], mesh.normals[i].unpack()), 3e-5);  // Half a step an axis.
}

TEST(MeshShapes, TeapotHasNewellsProportionsAndNoCracks) {
    const SourceMesh teapot = makeShape("teapot");
    const Model model = prepareModel(teapot, {});
    EXPECT_NEAR(model.facts.size.x, 6.434, 0.005);
    EXPECT_NEAR(model.facts.size.y, 3.15, 1e-6);
    EXPECT_NEAR(model.facts.size.z, 4, 1e-6);
    EXPECT_GT(std::ranges::max(teapot.positions, {}, [](vec3 position) { return position.x; }).x, 3.4);
    // Of 20 × 20 patches: the pot and the lid are rings of 80 and a pole, the handle and spout rings of 40.
    // The handle touches the pot at one point.
    EXPECT_EQ(model.facts.vertices, (80u * 80 + 1) + (80 * 40 + 1) + 2 * 40 * 41 - 1);
    for (size_t i = 0; i < teapot.positions.size(); ++i) {
        const vec3 position = teapot.positions[i];
        if (position.x != 0 || position.z != 0) continue;
        EXPECT_NEAR(teapot.normals[i].y, position.y > 0 ? 1 : -1, 1e-6);
    }
}

TEST(MeshShapes, PackedBunnyIsTheBunny) {
    const auto unpacked = unpackMesh(packMesh(readBunny()));
    ASSERT_TRUE(unpacked);
    const ModelFacts facts = prepareModel(*unpacked, {}).facts,
                     original = prepareModel(readBunny(), {}).facts;
    EXPECT_EQ(facts.triangles, 69666u);
    EXPECT_EQ(facts.vertices, 34835u);
    EXPECT_LT(glm::distance(facts.size, original.size), 1e-4);
    EXPECT_NEAR(facts.area, original.area, 1e-3);
}

TEST(MeshShapes, PackedMeshCutAtAnyByteIsRefused) {
    const std::vector<std::byte> packed = packMesh(makeBareShape("cube"));
    EXPECT_TRUE(unpackMesh(packed));
    for (size_t size = 0; size < packed.size(); ++size)
        EXPECT_FALSE(unpackMesh(std::span(packed).first(size)));
}

}  // namespace
}  // namespace shadelab::test
