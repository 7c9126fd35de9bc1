#pragma once

// Writes small model and image files, for the tests and as the fuzzers' seeds.

#include <map>
#include <string>
#include <vector>

#include "core/geometry.h"

namespace shadelab::test {

struct Shape {
    std::vector<dvec3> points;
    std::vector<std::vector<int>> faces;
};

/// `outline` is counter-clockwise in the XY plane, and the walls rise along Z. Each cap is one face.
Shape makePrism(const std::vector<dvec2>& outline, double height);

/// 2.5 × 1.25 × 3.75, with an area of 34.375.
Shape makeBox();

Shape moveShape(Shape shape, dvec3 offset, double scale = 1);

/// Each face as a fan of triangles.
Shape cutIntoTriangles(const Shape& shape);

template <class... T>
std::string bytesOf(T... values) {
    return (std::string(reinterpret_cast<const char*>(&values), sizeof values) + ...);
}

std::string replaceAll(std::string text, const std::string& from, const std::string& to);

/// `tail` follows every vertex's coordinates.
std::string writeObj(const Shape& shape, const std::string& tail = "");
std::string writeTextStl(const Shape& shape);
std::string writeBinaryStl(const Shape& shape, std::string header = "", uint16_t attribute = 0);

/// `ofFace` follows every face's corners.
std::string writeOff(const Shape& shape, const std::string& ofFace = "");

/// An object of a 3MF's resources. `attributes` holds its id.
std::string write3mfObject(const Shape& shape, const std::string& attributes,
                           const std::string& ofTriangle = "");

struct ZipStyle {
    bool isDeflated = false;  ///< In Deflate's stored blocks.
    uint16_t flags = 0;
    uint32_t checksumError = 0;
};
std::string writeZip(const std::map<std::string, std::string>& files, const ZipStyle& style = {});

struct PlyStyle {
    std::string format = "ascii";
    std::string cornerList = "uchar int vertex_indices";
    /// Each property's type and name, and the value that every vertex or face has for it.
    std::vector<std::pair<std::string, double>> ofVertex, ofFace;
    std::string comment = "for a test";
};
std::string writePly(const Shape& shape, const PlyStyle& style = {});

/// A glTF of one mesh with one primitive. The texts are JSON, and go where they are named.
struct Gltf {
    /// Accessor 0 is the positions, and 1 the indices.
    explicit Gltf(const Shape& shape);

    /// These return the new item's index. `more` is further members, each after a comma.
    std::string addView(const std::string& bytes, const std::string& more = "");
    std::string addAccessor(const std::string& members);
    std::string addFloats(const std::string& type, const std::vector<float>& values);

    std::string writeJson(const std::string& uri) const;
    std::string writeGlb() const;

    std::string attributes = R"("POSITION":0)", primitive = R"("indices":1)", mesh;
    std::string nodes = R"({"mesh":0})", roots = "0", rest;
    std::string buffer;
    std::vector<std::string> views, accessors;
};

std::string writeDataUri(const std::string& bytes);

struct SgiStyle {
    bool isRunLength = false;
    int sampleBytes = 1, channels = 3;
    ivec2 size{5, 3};
};
/// Its rows have runs and lone samples in them.
std::string writeSgi(const SgiStyle& style);

/// Uncompressed. `pixels` is top row first.
std::string writeTga(ivec2 size, const std::vector<Rgba8>& pixels);

}  // namespace shadelab::test
