#include "line_figure.h"
#include "mesh/support.h"

namespace shadelab::test {
namespace {

constexpr double pi = std::numbers::pi;
const std::string headOn = "camera.yaw=0&camera.pitch=0";

/// Two plates side by side, 8 by 6 in all and so of radius 5.
SourceMesh makePlates(float gap) {
    SourceMesh mesh;
    addQuad(mesh, {-4, -3, 0}, {4 - gap / 2, 0, 0}, {0, 6, 0});
    addQuad(mesh, {gap / 2, -3, 0}, {4 - gap / 2, 0, 0}, {0, 6, 0});
    return mesh;
}

TEST(Cracks, ASphereFromSinesAndCosinesHasNoSeam) {
    const Model model = Figure::prepare(makeSheet({96, 48}, [](vec2 at) {
        const double around = 2 * pi * at.x, down = pi * at.y;
        return vec3(std::sin(down) * std::sin(around), -std::cos(down), std::sin(down) * std::cos(around));
    }));
    EXPECT_TRUE(model.facts.isClosed);
    EXPECT_EQ(model.full.triangleCount(), 2 * 96 * 47);  // A quad at a pole is one triangle.
    const Figure figure(model, headOn);
    EXPECT_TRUE(figure.isOneLoop(Pen::Outline));
    EXPECT_NEAR(figure.length(Pen::Outline), 2 * pi * 360, 5);
}

TEST(Cracks, LooseFacesOfEitherWindingMakeASolidAndTheFiguresStayTheFiles) {
    std::mt19937 random(1);
    SourceMesh cube;
    addBox(cube, vec3(-1), vec3(1));
    for (vec3& position : cube.positions)
        for (int axis = 0; axis < 3; ++axis) position[axis] += float(random() % 2000) * 1e-7f;
    std::swap(cube.indices[0], cube.indices[1]);
    const Model model = Figure::prepare(std::move(cube));
    EXPECT_TRUE(model.facts.isClosed);
    EXPECT_EQ(model.facts.vertices, 36);
    EXPECT_NEAR(findVolume(model.full), 8 / std::pow(3, 1.5), 1e-3);
}

TEST(Cracks, AGapOrOverlapClosesUpToItsLimit) {
    EXPECT_TRUE(Figure(makePlates(0.002f), headOn).isOneLoop(Pen::Outline));
    EXPECT_TRUE(Figure(makePlates(-0.002f), headOn).isOneLoop(Pen::Outline));
    // At this zoom either gap is over half a pixel wide.
    const std::string close = headOn + "&camera.zoom=4";
    EXPECT_GT(Figure(makePlates(0.002f), close).distanceTo(vec2(400)), 800);
    EXPECT_LT(Figure(makePlates(0.003f), close).distanceTo(vec2(400)), 1);
}

TEST(Cracks, CloseLayersAndNarrowStripsKeepTheirFaces) {
    SourceMesh mesh;
    addQuad(mesh, {-1, -1, 0}, {2, 0, 0}, {0, 2, 0});
    addQuad(mesh, {-1, -1, 1e-4f}, {2, 0, 0}, {0, 2, 0});
    addQuad(mesh, {-1, 0, 1}, {2, 0, 0}, {0, 1e-4f, 0});
    const Model model = Figure::prepare(std::move(mesh));
    EXPECT_EQ(model.full.triangleCount(), 6);
    EXPECT_EQ(model.full.positions.size(), 12);
}

TEST(Cracks, ASmallPartKeepsGapsThatAreWideForIt) {
    SourceMesh mesh;
    addQuad(mesh, {-1, -1, 0}, {2, 0, 0}, {0, 2, 0});
    append(mesh, makePlates(2), 1e-4f, {0, 0, 1});
    EXPECT_EQ(Figure::prepare(std::move(mesh)).full.positions.size(), 12);
}

}  // namespace
}  // namespace shadelab::test
