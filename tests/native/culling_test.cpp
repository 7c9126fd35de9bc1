#include "core/culling.h"

#include <gtest/gtest.h>

#include <random>

#include "core/mesh/prepare.h"
#include "core/mesh/shapes.h"

namespace shadelab {
namespace {

TEST(Culling, KeepsEveryFrontFaceInTheRegionAndDropsMuchOfTheRest) {
    const Model model = prepareModel(makeShape("torus"), {});
    const Mesh& mesh = model.full;
    std::mt19937 random(2);
    std::uniform_real_distribution<double> degrees(-90, 90);
    for (int round = 0; round < 12; ++round) {
        Settings settings;
        ASSERT_TRUE(settings.set("camera.projection", round % 2 ? "perspective" : "orthographic"));
        settings.adjust("camera.yaw", 2 * degrees(random));
        settings.adjust("camera.pitch", degrees(random));
        const View view(settings, {400, 400});
        const Rect region{{0, 0}, {round < 6 ? 400 : 150, 400}};
        const Arrangement arrangement = arrange(model, settings);
        const Rect bounds = boundMesh(mesh, arrangement, view);

        std::vector<bool> isKept(mesh.triangleCount());
        for (const TriangleRun& run : findVisibleRuns(model, mesh, arrangement, view, region))
            std::fill_n(isKept.begin() + run.first, run.count, true);
        EXPECT_LT(size_t(std::ranges::count(isKept, true)), mesh.triangleCount() * 9 / 10);

        for (size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
            vec3 corners[3];
            for (size_t i = 0; i < 3; ++i)
                corners[i] = view.viewFromWorld * vec4(mesh.positions[mesh.indices[3 * triangle + i]], 1);
            const ivec2 pixel = view.project(corners[0]);
            ASSERT_FALSE(Rect({pixel, pixel + 1}).within(bounds).isEmpty());
            const vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
            const bool shows = glm::dot(normal, view.toViewer(corners[0])) > 0 && pixel.x < region.high.x;
            ASSERT_TRUE(isKept[triangle] || !shows) << "round " << round << ", triangle " << triangle;
        }
    }
}

}  // namespace
}  // namespace shadelab
