#include <array>

#include "io/expect.h"

namespace shadelab::test {
namespace {

Result<ImportedModel> importGlb(const Gltf& gltf) {
    return importModel("a.glb", gltf.writeGlb());
}

Result<ImportedModel> importWithMaterial(const std::string& members) {
    Gltf gltf(makeBox());
    gltf.primitive += R"(,"material":0)";
    gltf.rest = R"(,"materials":[{)" + members + "}]";
    return importGlb(gltf);
}

TEST(GltfReader, ABufferMayBeAFileOfItsOwn) {
    const Gltf gltf(makeBox());
    const auto importWith = [&](const std::string& buffer) {
        return importModel("a.gltf", "\uFEFF" + gltf.writeJson(R"(b\/\u00e9.bin)"), {{"b/é.bin", buffer}});
    };
    EXPECT_TRUE(opensAs(importWith(gltf.buffer), boxMeasurements));
    EXPECT_TRUE(isRefused(importWith(gltf.buffer.substr(0, 100)), "cut short"));
    EXPECT_TRUE(isRefused(importWith("version https://git-lfs.github.com/spec/v1\n"), "Git LFS"));
}

TEST(GltfReader, NodesPlaceTheirMeshesAndOnlyTheScenesAreShown) {
    Gltf gltf(makeBox());
    // The root doubles the size, and turns Z to Y.
    gltf.nodes = R"({"children":[1,2],"scale":[2,2,2],"rotation":[-0.70710678,0,0,0.70710678]},{"mesh":0},
                    {"mesh":0,"matrix":[1,0,0,0,0,1,0,0,0,0,1,0,5,0,0,1]},{"mesh":0,"translation":[0,0,99]})";
    EXPECT_TRUE(opensAs(importGlb(gltf), {24, {15, 7.5, 2.5}, 275}));
}

TEST(GltfReader, AMirroredMeshStillFacesOutward) {
    Gltf gltf(makeBox());
    gltf.attributes += R"(,"NORMAL":)" + gltf.addFloats("VEC3", std::vector<float>(24, 1));
    gltf.nodes = R"({"mesh":0,"scale":[-2,1,1]})";
    const Result<ImportedModel> reading = importGlb(gltf);
    ASSERT_TRUE(opensAs(reading, {12, {5, 1.25, 3.75}, 59.375}));
    EXPECT_NEAR(measureVolume(reading->mesh), 5 * 1.25 * 3.75, 1e-4);
    EXPECT_LT(distance(normalize(reading->mesh.normals[0]), vec3(-1, 2, 2) / 3.0f), 1e-6);
}

TEST(GltfReader, ReadsStripsAndFansWithByteIndices) {
    for (const auto& [mode, indices] : Files{{"5", "\4\5\7\6"}, {"6", "\4\5\6\7"}}) {
        Gltf gltf(makeBox());
        gltf.primitive =
            R"("mode":)" + mode + R"(,"indices":)" +
            gltf.addAccessor(R"("type":"SCALAR","componentType":5121,"count":)" +
                             std::to_string(indices.size()) + R"(,"bufferView":)" + gltf.addView(indices));
        EXPECT_TRUE(opensAs(importGlb(gltf), {2, {2.5, 1.25, 0}, 3.125})) << mode;
    }
}

TEST(GltfReader, ReadsQuantizedPositionsWithNoIndices) {
    Gltf gltf(makeBox());
    const std::string shorts =
        bytesOf(std::array<int16_t, 12>{-32768, 0, 0, 9, 32767, 0, 0, 9, 0, 32767, 0, 9});
    gltf.accessors[0] = R"({"type":"VEC3","componentType":5122,"normalized":true,"count":3,"bufferView":)" +
                        gltf.addView(shorts, R"(,"byteStride":8)") + "}";
    gltf.primitive = R"("mode":4)";
    gltf.rest = R"(,"extensionsRequired":["KHR_mesh_quantization"])";
    EXPECT_TRUE(opensAs(importGlb(gltf), {1, {2, 1, 0}, 1}));
}

TEST(GltfReader, ReadsSparseCompressedInstancedAndPosedMeshes) {
    EXPECT_TRUE(opensAs(importGlb(makeSparseBox()), boxMeasurements));
    EXPECT_TRUE(opensAs(importGlb(makeCompressedBox()), boxMeasurements));
    EXPECT_TRUE(opensAs(importGlb(makeInstancedBox()), {36, {2.5, 21.25, 3.75}, 3 * 34.375}));
    Shape posed = makeBox();
    posed.points[0].x = -1;
    double area = 0;
    for (const std::vector<int>& face : cutIntoTriangles(posed).faces) {
        const dvec3 first = posed.points[face[0]];
        area += length(cross(posed.points[face[1]] - first, posed.points[face[2]] - first)) / 2;
    }
    EXPECT_TRUE(opensAs(importGlb(makePosedBox()), {12, {7, 2.5, 7.5}, 4 * area}));
}

// A linear 0.5 is 187.5 in sRGB, and 0.2 is 123.6.
TEST(GltfReader, LinearColorsBecomeDisplayColors) {
    EXPECT_TRUE(showsColor(importWithMaterial(R"("alphaMode":"BLEND",
        "pbrMetallicRoughness":{"baseColorFactor":[0.5,0.2,1,0]})"),
                           {188, 124, 255}));
    EXPECT_TRUE(showsColor(importWithMaterial(R"("extensions":
        {"KHR_materials_pbrSpecularGlossiness":{"diffuseFactor":[0.5,0.2,1,1]}})"),
                           {188, 124, 255}));

    Gltf gltf(makeBox());
    std::string bytes;
    for (int i = 0; i < 8; ++i) bytes += bytesOf(Rgba8(0, 51, 255, 0));
    gltf.attributes += R"(,"COLOR_0":)" + gltf.addAccessor(R"("type":"VEC4","componentType":5121,"count":8,
        "normalized":true,"bufferView":)" + gltf.addView(bytes));
    EXPECT_TRUE(showsColor(importGlb(gltf), {0, 124, 255}));
    EXPECT_FALSE(importGlb(Gltf(makeBox()))->mesh.materials[0].hasColor);
}

TEST(GltfReader, ATextureTransformScalesThenTurnsThenShifts) {
    const auto importMoved = [](const std::string& members) {
        return importGlb(
            makeTexturedBox({0.25, 0.75}, R"(,"extensions":{"KHR_texture_transform":{)" + members + "}}"));
    };
    EXPECT_TRUE(showsColor(importMoved(""), {255, 0, 0}));
    // (0.25, 0.75) is scaled to (0.5, 3), and turned a quarter anticlockwise in the image to (3, −0.5).
    const auto moved = importMoved(R"("scale":[2,4],"rotation":1.57079633,"offset":[0.75,0])");
    ASSERT_TRUE(showsColor(moved, {0, 0, 255}));
    EXPECT_LT(distance(moved->mesh.uvs[0], vec2(3.75, -0.5)), 1e-5);
}

TEST(GltfReader, ABlackMaterialShowsThePictureItGlowsWith) {
    Gltf gltf = makeTexturedBox({0.25, 0});
    gltf.rest =
        replaceAll(gltf.rest, R"("baseColorTexture":{"index":0}})",
                   R"("baseColorFactor":[0,0,0,1]},"emissiveFactor":[1,1,1],"emissiveTexture":{"index":0})");
    EXPECT_TRUE(showsColor(importGlb(gltf), {255, 0, 0}));
}

TEST(GltfReader, OnlyARequiredExtensionThatHoldsGeometryIsRefused) {
    const auto importNaming = [](const std::string& list, const std::string& extension) {
        Gltf gltf(makeBox());
        gltf.rest = ",\"" + list + "\":[\"" + extension + "\"]";
        return importGlb(gltf);
    };
    for (const char* extension : {"KHR_gaussian_splatting", "VENDOR_new_geometry"}) {
        EXPECT_TRUE(isRefused(importNaming("extensionsRequired", extension), extension));
        EXPECT_TRUE(opensAs(importNaming("extensionsUsed", extension), boxMeasurements));
    }
    for (const char* extension : {"EXT_texture_webp", "KHR_texture_basisu", "KHR_materials_unlit"})
        EXPECT_TRUE(opensAs(importNaming("extensionsRequired", extension), boxMeasurements));
}

TEST(GltfReader, ASamplerGivesItsFilterAndWrapping) {
    Gltf gltf = makeTexturedBox({});
    EXPECT_FALSE(importGlb(gltf).value().mesh.materials.back().isNearest);
    gltf.rest = replaceAll(gltf.rest, R"({"source":0}])",
                           R"({"source":0,"sampler":0}],"samplers":[{"magFilter":9728,"wrapT":33648}])");
    const Material material = importGlb(gltf).value().mesh.materials.back();
    EXPECT_EQ(std::tuple(material.isNearest, material.wrapU, material.wrapV),
              std::tuple(true, Wrap::Repeat, Wrap::Mirror));
}

TEST(GltfReader, ANodeThatIsNotVisibleHidesAllUnderIt) {
    Gltf gltf(makeBox());
    gltf.nodes = R"({"mesh":0,"extensions":{"KHR_node_visibility":{"visible":true}}},
                    {"mesh":0,"children":[2],"translation":[9,0,0],"extensions":{"KHR_node_visibility":{"visible":false}}},
                    {"mesh":0,"translation":[0,9,0]})";
    gltf.roots = "0,1";
    gltf.rest = R"(,"extensionsRequired":["KHR_node_visibility"])";
    EXPECT_TRUE(opensAs(importGlb(gltf), boxMeasurements));
}

TEST(GltfReader, NodeCyclesAreRefused) {
    for (const char* nodes : {R"({"mesh":0,"children":[0]})", R"({"mesh":0,"children":[1]},{"children":[0]})",
                              R"({"mesh":0},{"children":[2]},{"children":[1]})"}) {
        Gltf gltf(makeBox());
        gltf.nodes = nodes;
        EXPECT_TRUE(isRefused(importGlb(gltf), "cycle")) << nodes;
    }
}

TEST(GltfReader, ADeepChainOfNodesOpens) {
    Gltf gltf(makeBox());
    gltf.nodes.clear();
    for (int i = 1; i < 20'000; ++i) gltf.nodes += R"({"children":[)" + std::to_string(i) + "]},";
    gltf.nodes += R"({"mesh":0})";
    EXPECT_TRUE(opensAs(importGlb(gltf), boxMeasurements));
}

TEST(GltfReader, InstancesCountTowardTheLimit) {
    Gltf gltf({makeBox().points, std::vector(12'000, std::vector{0, 1, 2})});
    for (int i = 1; i <= 1000; ++i) gltf.nodes += R"(,{"mesh":0})", gltf.roots += "," + std::to_string(i);
    EXPECT_TRUE(isRefused(importGlb(gltf), "12 million triangles"));
}

TEST(GltfReader, AnAccessorBeyondItsDataIsRefused) {
    for (const char* count : {"9", "357941", "4294967304"}) {
        Gltf gltf(makeBox());
        gltf.accessors[0] = replaceAll(gltf.accessors[0], R"("count":8)", std::string(R"("count":)") + count);
        EXPECT_TRUE(isRefused(importGlb(gltf), "accessor")) << count;
    }
}

}  // namespace
}  // namespace shadelab::test
