#include "io/samples.h"

#include <meshoptimizer.h>

namespace shadelab::test {
namespace {

constexpr auto richObj = R"(# A comment
mtllib part.mtl
v 0 0 0 1 0 0
v 2,5 0 0 0 1 0
V +1.0E+00 1 \
  0.5
v 2 2 0
v -1 2 0
v nan 1.#INF 0
#MRGB ff102030ff405060
vt 0 0
vt 1 0.5
vn 0 0 1
g part
usemtl one
f 1/1/1 2/2/1 3//1 4/2 5
usemtl two
f -6/1 -5/2 -2/1
f 1 2 6
l 1 2
)";

constexpr auto richMtl = R"(newmtl one
Kd 0,8 0.4 0.2 # orange
Tr 1
map_Kd -s 2 2 1 -o 0.5 0 -clamp on -bm 1 C:\maps\skin one.tga
map_d skin.tga
NEWMTL "Two"
Kd xyz 128
)";

constexpr auto texturedPly = R"(ply
format ascii 1.0
comment TextureFile a.tga
comment TextureFile b.tga
element vertex 4
property float x
property float y
property float z
element face 1
property list uchar int vertex_indices
property list uchar float texcoord
property int texnumber
element tristrips 1
property list int int vertex_indices
end_header
0 0 0
1 0 0
0 1 0
1 1 1
3 0 1 2 6 0 0 1 0 0 1 1
8 0 1 2 3 -1 3 1 0
)";

constexpr auto richOff = R"(# A comment
CNOFF
4 2 0
0 0 0 0 0 1 255 0 0 255
1 0 0 0 0 1 0 255 0 255
1 1,5 0 0 0 1 0 0 255 255
0 1 1e0 0 0 1 0 0 0 255
3 0 1 2 0.5 0.5 1
4 0 1 2 3 # A quad
)";

constexpr auto rich3mf = R"(<?xml version="1.0"?><!-- A comment --><model unit="inch"><resources>
<basematerials id="1"><base displaycolor="#FF8000"/></basematerials>
<m:colorgroup id="2"><m:color color="#0040c0ff"/><m:color color="#ffffff"/></m:colorgroup>
<m:texture2d id="3" path="/a.tga" tilestyleu="mirror"/>
<m:texture2dgroup id="4" texid="3"><m:tex2coord u="0" v="1"/></m:texture2dgroup>
<m:multiproperties id="5" pids="2 4"><m:multi pindices="1 0"/></m:multiproperties>
<object id="6" name="A &amp; &#x3A9;" pid="1" pindex="0"><mesh><vertices>
<vertex x="0" y="0" z="0"/><vertex x="1" y="0" z="0"/><vertex x="0" y="1" z="0"/><vertex x='0' y='0' z='1'/>
</vertices><triangles><triangle v1="0" v2="2" v3="1"/><triangle v1="0" v2="1" v3="3" pid="2" p1="0" p2="1"/>
<triangle v1="1" v2="2" v3="3" pid="4" p1="0"/><triangle v1="2" v2="0" v3="3" pid="5" p1="0"/>
</triangles></mesh></object>
<object id="7" name="pair"><components><component objectid="6"/>
<component p:path="/3D/3dmodel.model" objectid="6" transform="-1 0 0 0 1 0 0 0 1 5 0 0"/></components></object>
</resources><build><item objectid="7"/></build></model>)";

/// The members of a view whose data are these compressed bytes.
std::string addCompressed(Gltf& gltf, const std::vector<unsigned char>& bytes, const std::string& members) {
    const std::string place = gltf.views[std::stoi(gltf.addView({bytes.begin(), bytes.end()}))];
    return R"(,"extensions":{"EXT_meshopt_compression":)" + replaceAll(place, "}", members + "}") + "}}";
}

}  // namespace

Gltf makeCompressedBox() {
    const Shape box = cutIntoTriangles(makeBox());
    const std::vector<vec3> points(box.points.begin(), box.points.end());
    std::vector<unsigned> indices;
    for (const std::vector<int>& face : box.faces) indices.insert(indices.end(), face.begin(), face.end());
    std::vector<unsigned char> packedPoints(1000), packedIndices(1000);
    packedPoints.resize(
        meshopt_encodeVertexBuffer(packedPoints.data(), 1000, points.data(), 8, sizeof(vec3)));
    packedIndices.resize(meshopt_encodeIndexBuffer(packedIndices.data(), 1000, indices.data(), 36));

    Gltf gltf(box);
    gltf.buffer.assign(gltf.buffer.size(), '\0');
    const std::string ends[] = {
        addCompressed(gltf, packedPoints, R"(,"mode":"ATTRIBUTES","byteStride":12,"count":8)"),
        addCompressed(gltf, packedIndices, R"(,"mode":"TRIANGLES","byteStride":2,"count":36)")};
    for (const int view : {0, 1}) gltf.views[view] = replaceAll(gltf.views[view], "}", ends[view]);
    gltf.rest = R"(,"extensionsRequired":["EXT_meshopt_compression"])";
    return gltf;
}

Gltf makeSparseBox() {
    // Interleaved with a number that is not used, and with two corners wrong until they are replaced.
    const Shape box = makeBox();
    std::string stored;
    for (size_t i = 0; i < box.points.size(); ++i)
        stored += bytesOf(i < 6 ? vec3(box.points[i]) : vec3(9), 7.0f);
    Gltf gltf(box);
    const std::string base = gltf.addView(stored, R"(,"byteStride":16)"), indices = gltf.addView("\6\7");
    const std::string values = gltf.addView(bytesOf(vec3(box.points[6]), vec3(box.points[7])));
    gltf.accessors[0] = R"({"type":"VEC3","componentType":5126,"count":8,"bufferView":)" + base +
                        R"(,"sparse":{"count":2,"indices":{"componentType":5121,"bufferView":)" + indices +
                        R"(},"values":{"bufferView":)" + values + "}}}";
    return gltf;
}

Gltf makeTexturedBox(vec2 uv, const std::string& ofTextureView) {
    Gltf gltf(makeBox());
    std::vector<float> uvs;
    for (int i = 0; i < 8; ++i) uvs.insert(uvs.end(), {uv.x, uv.y});
    gltf.attributes += R"(,"TEXCOORD_0":)" + gltf.addFloats("VEC2", uvs);
    gltf.primitive += R"(,"material":0)";
    gltf.rest = R"(,"materials":[{"pbrMetallicRoughness":{"baseColorTexture":{"index":0)" + ofTextureView +
                R"(}}}],"textures":[{"source":0}],"images":[{"bufferView":)" +
                gltf.addView(writeTga({2, 1}, {{255, 0, 0, 255}, {0, 0, 255, 255}})) + "}]";
    return gltf;
}

Gltf makePosedBox() {
    Gltf gltf(makeBox());
    std::vector<float> shifts(24), weights(32);
    shifts[0] = -2;
    for (int i = 0; i < 8; ++i) weights[4 * i] = 1;
    gltf.primitive += R"(,"targets":[{"POSITION":)" + gltf.addFloats("VEC3", shifts) + "}]";
    gltf.mesh = R"(,"weights":[0.5])";
    gltf.attributes += R"(,"WEIGHTS_0":)" + gltf.addFloats("VEC4", weights);
    gltf.attributes += R"(,"JOINTS_0":)" + gltf.addFloats("VEC4", std::vector<float>(32));
    gltf.nodes = R"({"mesh":0,"skin":0},{"scale":[2,2,2],"translation":[5000,0,0]})";
    gltf.roots = "0,1";
    gltf.rest = R"(,"skins":[{"joints":[1],"inverseBindMatrices":)" +
                gltf.addFloats("MAT4", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 3, 0, 0, 1}) + "}]";
    return gltf;
}

Gltf makeInstancedBox() {
    Gltf gltf(makeBox());
    gltf.nodes = R"({"mesh":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":)" +
                 gltf.addFloats("VEC3", {0, 0, 0, 0, 10, 0, 0, 20, 0}) + "}}}}";
    return gltf;
}

std::vector<std::string> listSamples(const std::string& reader) {
    const Shape box = makeBox();
    if (reader == "obj") return {richObj, writeObj(box)};
    if (reader == "mtl") return {richMtl};
    if (reader == "off") return {richOff, writeOff(box)};
    if (reader == "3mf") return {rich3mf};
    if (reader == "zip") {
        const std::string inner = writeZip({{"b/part.mtl", "newmtl one\nKd 1 0 0\n"}}, {.isDeflated = true});
        return {
            writeZip({{"a/part.obj", "mtllib part.mtl\nusemtl one\n" + writeObj(box)}, {"more.zip", inner}})};
    }
    if (reader == "stl") {
        const Shape pair{box.points, {box.faces[0]}};
        return {writeTextStl(pair), writeBinaryStl(pair, "solid", 0x8421),
                writeBinaryStl(box, "COLOR=abcd", 7)};
    }
    if (reader == "ply") {
        std::vector<std::string> samples{texturedPly};
        for (const char* format : {"ascii", "binary_little_endian", "binary_big_endian"})
            samples.push_back(
                writePly(box, {.format = format,
                               .ofVertex = {{"float nx", 1}, {"short s", 1}, {"char t", 0}},
                               .ofFace = {{"uchar red", 9}, {"uchar green", 8}, {"uchar blue", 7}}}));
        return samples;
    }
    if (reader == "gltf") {
        const Gltf sparse = makeSparseBox();
        return {sparse.writeJson(writeDataUri(sparse.buffer)), makeCompressedBox().writeGlb(),
                makeTexturedBox({}, R"(,"extensions":{"KHR_texture_transform":{"rotation":1}})").writeGlb(),
                makePosedBox().writeGlb(), makeInstancedBox().writeGlb()};
    }
    return {writeSgi({}), writeSgi({.isRunLength = true, .channels = 4}),
            writeSgi({.isRunLength = true, .sampleBytes = 2, .channels = 1})};
}

}  // namespace shadelab::test
