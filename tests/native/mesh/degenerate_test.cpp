// Each of these has so many faces that quadratic work would take hours.

#include <cmath>

#include "mesh/support.h"

namespace shadelab::test {
namespace {

constexpr uint32_t count = 100'000;
constexpr ModelOptions withEdges{.withEdges = true};

/// Points 0 and 1 lie on the axis of a ring of the rest.
SourceMesh makeRing(uint32_t size) {
    SourceMesh ring{.positions = {{0, 0, 0}, {0, 0, 1}}};
    for (uint32_t i = 0; i <= size; ++i)
        ring.positions.emplace_back(std::cos(6.0 * i / size), std::sin(6.0 * i / size), 0);
    return ring;
}

/// Its pages all share one edge.
SourceMesh makeBook(uint32_t pages) {
    SourceMesh book = makeRing(pages);
    for (uint32_t i = 2; i < pages + 2; ++i) book.indices.insert(book.indices.end(), {0, 1, i});
    return book;
}

TEST(MeshDegenerate, HugeFanIsOneSmoothSheet) {
    SourceMesh fan = makeRing(count);
    for (uint32_t i = 2; i < count + 2; ++i) fan.indices.insert(fan.indices.end(), {0, i, i + 1});
    EXPECT_EQ(prepareModel(fan, withEdges).full.positions.size(), count + 2);
}

TEST(MeshDegenerate, FacesOnOneEdgeShareNoNormals) {
    const Mesh pages = prepareModel(makeBook(count), withEdges).full;
    EXPECT_EQ(pages.positions.size(), 3 * count);
    EXPECT_LT(pages.clusters.size(), 2500u);
}

TEST(MeshDegenerate, FacesOnOneEdgeSurviveIntoTheDraft) {
    SourceMesh scene = makeBook(45'000);
    append(scene, makeSheet({240, 240}, [](vec2 at) { return vec3(at, 0); }), 0.01f, vec3(0, 0, -1));
    // Of the small sheet, the two triangles around a corner of the grid may survive too.
    EXPECT_NEAR(double(prepareModel(scene, withEdges).draft.triangleCount()), 45'000, 2);
}

TEST(MeshDegenerate, OneFaceRepeatedIsDrawnOnce) {
    SourceMesh heap{.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}};
    for (uint32_t i = 0; i < count; ++i) heap.indices.insert(heap.indices.end(), {0, 1 + i % 2, 2 - i % 2});
    const Model model = prepareModel(heap, withEdges);
    EXPECT_EQ(model.full.triangleCount(), 1u);
    EXPECT_NEAR(model.facts.area, count / 2.0, 0.1);
}

TEST(MeshDegenerate, CoincidentVerticesLeaveNothingToDraw) {
    SourceMesh dot{.positions = std::vector<vec3>(3 * count, vec3(1))};
    for (uint32_t i = 0; i < 3 * count; ++i) dot.indices.push_back(i);
    const Model model = prepareModel(dot, withEdges);
    EXPECT_EQ(model.facts.vertices, 1u);
    EXPECT_EQ(model.full.triangleCount(), 0u);
}

TEST(MeshDegenerate, StripWithNoAreaHasUnitNormals) {
    SourceMesh strip;
    for (uint32_t i = 0; i < count + 2; ++i) strip.positions.emplace_back(i, 0, 0);
    for (uint32_t i = 0; i < count; ++i) strip.indices.insert(strip.indices.end(), {i, i + 1, i + 2});
    const Model model = prepareModel(strip, withEdges);
    EXPECT_EQ(model.facts.area, 0);
    for (const PackedNormal& normal : model.full.normals) ASSERT_NEAR(glm::length(normal.unpack()), 1, 1e-4);
}

}  // namespace
}  // namespace shadelab::test
