#include <cmath>

#include "mesh/support.h"

namespace shadelab::test {
namespace {

/// Without attributes, only creases give a point more than one vertex.
size_t countSplits(const SourceMesh& source) {
    const Model model = prepareModel(source, {});
    return model.full.positions.size() - model.facts.vertices;
}

TEST(MeshCreases, BunnyHasNoneHoweverFinelyItIsCut) {
    const SourceMesh bunny = readBunny();
    EXPECT_EQ(countSplits(bunny), 0u);
    EXPECT_EQ(countSplits(subdivide(bunny)), 0u);
}

TEST(MeshCreases, SmallPartsBesideAScanKeepTheirs) {
    SourceMesh scene = readBunny();
    append(scene, makeBareShape("cube"), 0.005f, vec3(1));
    append(scene, subdivide(makeBareShape("cylinder")), 0.01f, vec3(-1));
    EXPECT_EQ(countSplits(scene), 16u + 2 * 320);
}

TEST(MeshCreases, SmallChamferedBossOnADensePlateKeepsThem) {
    // One cell of 100 × 100 is raised by its own width, so its sides slope at 45° or more.
    const SourceMesh plate = makeSheet({100, 100}, [](vec2 at) {
        const bool isRaised = std::abs(at.x - 0.505f) < 0.01f && std::abs(at.y - 0.505f) < 0.01f;
        return vec3(at, isRaised ? 0.01f : 0);
    });
    const Mesh mesh = prepareModel(plate, {}).full;
    size_t levelCount = 0;
    for (size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
        if (glm::normalize(findAreaVector(mesh, triangle)).z < 0.999f) continue;
        ++levelCount;
        for (size_t k = 0; k < 3; ++k) ASSERT_EQ(mesh.normals[mesh.indices[3 * triangle + k]].z, 32767);
    }
    EXPECT_EQ(levelCount, 20000u - 14);
}

TEST(MeshCreases, RaggedHoleInAFlatPlateKeepsItsRim) {
    // The rim is sharper than 60° all round, but no two of its edges alike, and ridges fade out on the floor.
    const SourceMesh plate = makeSheet({100, 100}, [](vec2 at) {
        const bool isSunk = glm::distance(at, vec2(0.5f)) < 0.035f;
        return vec3(at, isSunk ? -0.03f - 0.006f * std::sin(9000 * at.x * at.y) : 0);
    });
    const Mesh mesh = prepareModel(plate, {}).full;
    for (size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
        if (glm::normalize(findAreaVector(mesh, triangle)).z < 0.999999f) continue;
        for (size_t k = 0; k < 3; ++k) ASSERT_EQ(mesh.normals[mesh.indices[3 * triangle + k]].z, 32767);
    }
}

TEST(MeshCreases, ShortRidgeCountsOnACoarseMeshButNotOnADenseOne) {
    const auto makeRidge = [](int cells) {
        return makeSheet(ivec2(cells), [&](vec2 at) {
            const ivec2 cell = glm::round(at * float(cells));
            // Its sides slope at 24°, so only the three edges along its top are sharp.
            return vec3(at, cell.y == 10 && cell.x >= 10 && cell.x <= 13 ? 0.45f / float(cells) : 0);
        });
    };
    EXPECT_GE(countSplits(makeRidge(40)), 2u);
    EXPECT_EQ(countSplits(makeRidge(100)), 0u);
}

TEST(MeshCreases, ShortRidgeCountsOnAMachinedPartEvenBesideAScan) {
    // Three pads with walls of 63°, and a ridge whose sides slope at 24°, or none.
    const auto makePlate = [](float ridgeHeight) {
        return makeSheet({100, 100}, [&](vec2 at) {
            const ivec2 cell = glm::round(at * 100.0f);
            if (cell.y >= 50 && cell.y <= 80 && cell.x % 30 >= 15) return vec3(at, 0.02f);
            return vec3(at, cell.y == 10 && cell.x >= 10 && cell.x <= 13 ? ridgeHeight : 0);
        });
    };
    // The ridge's two inner vertices each get a normal for either side.
    EXPECT_GE(countSplits(makePlate(0.0045f)), countSplits(makePlate(0)) + 2);
    SourceMesh scene = readBunny();
    append(scene, makePlate(0.0045f), 1, vec3(-0.5f));
    EXPECT_EQ(countSplits(scene), countSplits(makePlate(0.0045f)));
}

}  // namespace
}  // namespace shadelab::test
