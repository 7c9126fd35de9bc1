#include <meshoptimizer.h>

#include <cmath>
#include <numbers>

#include "mesh/support.h"

namespace shadelab::test {
namespace {

void expectClustersBound(const Mesh& mesh) {
    uint32_t next = 0, material = 0;
    for (const Cluster& cluster : mesh.clusters) {
        ASSERT_EQ(cluster.firstTriangle, next);
        ASSERT_GE(cluster.material, material);
        material = cluster.material;
        for (; next < cluster.firstTriangle + cluster.triangleCount; ++next) {
            for (size_t k = 0; k < 3; ++k)
                ASSERT_LE(glm::distance(mesh.positions[mesh.indices[3 * next + k]], cluster.center),
                          cluster.radius + 1e-6);
            if (cluster.coneSine > 1) continue;
            const float cosine = glm::dot(glm::normalize(findAreaVector(mesh, next)), cluster.coneAxis);
            ASSERT_GE(cosine, std::sqrt(1 - cluster.coneSine * cluster.coneSine));
        }
    }
    EXPECT_EQ(next, mesh.triangleCount());
}

TEST(MeshOrder, BunnysClustersBoundTheirTrianglesAndReuseVertices) {
    const Model model = prepareModel(readBunny(), {});
    const Mesh& mesh = model.full;
    EXPECT_TRUE(model.facts.isClosed);
    EXPECT_TRUE(model.draft.indices.empty());
    EXPECT_LT(mesh.clusters.size(), 2000u);
    expectClustersBound(mesh);
    // Vertices shaded for each triangle: 0.5 at best, 3 at worst.
    EXPECT_LT(
        meshopt_analyzeVertexCache(mesh.indices.data(), mesh.indices.size(), mesh.positions.size(), 32, 0, 0)
            .acmr,
        1);
}

TEST(MeshOrder, EachTriangleKeepsItsMaterial) {
    SourceMesh strip = makeSheet({3000, 1}, [](vec2 at) { return vec3(at.x, at.y / 1000, 0); });
    strip.materials.resize(1000);
    for (uint32_t triangle = 0; triangle < 6000; ++triangle)
        strip.materialOfTriangle.push_back(triangle / 2 % 1000);
    const Mesh mesh = prepareAgain(prepareModel(strip, {}), {}).full;
    expectClustersBound(mesh);
    EXPECT_EQ(mesh.clusters.size(), 1000u);
    for (const Cluster& cluster : mesh.clusters) {
        for (uint32_t i = 0; i < cluster.triangleCount; ++i) {
            float sum = 0;
            for (size_t k = 0; k < 3; ++k)
                sum += mesh.positions[mesh.indices[3 * (cluster.firstTriangle + i) + k]].x;
            ASSERT_EQ(uint32_t((sum / 3 + 1) * 1500) % 1000, cluster.material);
        }
    }
}

TEST(MeshDraft, KeepsShapeCreasesAndAttributes) {
    SourceMesh cube = makeBareShape("cube");
    for (int level = 0; level < 7; ++level) cube = subdivide(cube);
    cube.materials.resize(2);
    for (const vec3& position : cube.positions) {
        cube.uvs.emplace_back(position);
        cube.colors.emplace_back(100 + 100 * position.z, 7, 0, 255);
    }
    for (size_t i = 0; i < cube.indices.size() / 3; ++i)
        cube.materialOfTriangle.push_back(i < 2 << 14);  // +X
    const Model model = prepareModel(cube, {.withEdges = true});
    const Mesh& draft = model.draft;
    EXPECT_NEAR(double(draft.triangleCount()), 40'000, 12'000);
    expectClustersBound(draft);
    EXPECT_NEAR(findVolume(draft), 8 / std::pow(3, 1.5), 1e-3);
    EXPECT_GT(findWorstAgreement(draft), 0.999);
    for (size_t i = 0; i < draft.positions.size(); ++i) {
        const vec3 position = draft.positions[i] * std::sqrt(3.0f);
        ASSERT_LT(glm::distance(draft.uvs[i], vec2(position)), 0.04);  // A cell's width.
        ASSERT_NEAR(draft.colors[i].r, 100 + 100 * position.z, 4);
    }
    for (const Cluster& cluster : draft.clusters)
        EXPECT_EQ(cluster.material == 1, findAreaVector(draft, cluster.firstTriangle).x > 1e-6);
}

TEST(MeshDraft, HasTheFullMeshsLinesAndNoOthers) {
    // A can so flat that both its ends fall into the same cells.
    SourceMesh can = makeBareShape("cylinder");
    for (vec3& position : can.positions) position.y *= 0.002f;
    while (can.indices.size() < 3 * 150'001) can = subdivide(can);
    const Mesh draft = prepareModel(can, {.withEdges = true}).draft;
    EXPECT_GT(draft.edges.sharp.size(), 100u);
    for (const Edges::Sharp& edge : draft.edges.sharp)
        ASSERT_NEAR(glm::length(draft.edges.fans[edge.from].position), 1, 1e-3);
}

TEST(MeshPreview, HasTheWholeModelsFiguresShapeAndColors) {
    SourceMesh globe = makeSheet({640, 320}, [](vec2 at) {
        const float longitude = at.x < 1 ? glm::radians(360 * at.x) : 0, latitude = glm::radians(180 * at.y);
        const float radius = at.y < 1 ? std::sin(latitude) : 0;
        return vec3(radius * std::cos(longitude), radius * std::sin(longitude), std::cos(latitude));
    });
    for (const vec3& position : globe.positions) globe.colors.emplace_back(100 + 100 * position.z, 7, 0, 255);
    globe.textures.push_back({{1024, 2}, std::vector<Rgba8>(2048)});
    globe.textures[0].pixels[1024 + 1022] = Rgba8(9);

    Preparation preparation(globe);
    const std::optional<Model> preview = preparation.makePreview({.withEdges = true});
    ASSERT_TRUE(preview);
    EXPECT_EQ(preview->facts.triangles, 409'600u);
    EXPECT_EQ(preview->facts.vertices, 640u * 319 + 2);
    EXPECT_NEAR(preview->facts.area, 4 * std::numbers::pi, 1e-3);
    EXPECT_EQ(preview->textures.at(0).size, ivec2(512, 2));
    EXPECT_EQ(preview->textures[0].pixels.back(), Rgba8(9));

    const Mesh& mesh = preview->full;
    EXPECT_NEAR(double(mesh.triangleCount()), 20'000, 6'000);
    EXPECT_NEAR(findVolume(mesh), 4 * std::numbers::pi / 3, 0.01);
    for (size_t i = 0; i < mesh.positions.size(); ++i) {
        ASSERT_GT(glm::dot(mesh.normals[i].unpack(), mesh.positions[i]), 0.99);
        ASSERT_NEAR(mesh.colors[i].r, 100 + 100 * mesh.positions[i].z, 5);  // A cell is 0.04 wide.
    }
    EXPECT_EQ(std::move(preparation).finish({}).full.triangleCount(), 409'600u - 2 * 640);
}

TEST(MeshPreview, SmallModelsHaveNone) {
    EXPECT_FALSE(Preparation(makeShape("teapot")).makePreview({}));
}

}  // namespace
}  // namespace shadelab::test
