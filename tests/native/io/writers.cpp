#include "io/writers.h"

#include <zlib.h>

#include <cstdio>

namespace shadelab::test {
namespace {

std::string spell(double value) {
    char text[40];
    std::snprintf(text, sizeof text, "%.15g", value);
    return text;
}

std::string spell(dvec3 point) {
    return spell(point.x) + " " + spell(point.y) + " " + spell(point.z);
}

std::string reverse(const std::string& bytes) {
    return {bytes.rbegin(), bytes.rend()};
}

std::string join(const std::vector<std::string>& items) {
    std::string text;
    for (const std::string& item : items) text += (text.empty() ? "" : ",") + item;
    return text;
}

/// `declaration` starts with the value's type.
std::string writePlyValue(const PlyStyle& style, const std::string& declaration, double value) {
    if (style.format == "ascii") return spell(value) + " ";
    const std::string type = declaration.substr(0, declaration.find(' '));
    const std::string bytes = type == "double"          ? bytesOf(value)
                              : type == "float"         ? bytesOf(float(value))
                              : type.ends_with("char")  ? bytesOf(uint8_t(value))
                              : type.ends_with("short") ? bytesOf(uint16_t(value))
                                                        : bytesOf(int32_t(value));
    return style.format == "binary_big_endian" ? reverse(bytes) : bytes;
}

std::string writeSgiRow(const SgiStyle& style, int row) {
    const auto word = [&](int value) {
        return reverse(bytesOf(uint16_t(value))).substr(2 - style.sampleBytes);
    };
    const auto sample = [&](int x) { return word((std::max(x, 2) * 7919 + row * 30011) % 65536); };
    constexpr int runLength = 3, longestPacket = 127;
    std::string bytes = style.isRunLength ? word(runLength) + sample(0) : sample(0) + sample(1) + sample(2);
    for (int x = runLength; x < style.size.x; ++x) {
        if (style.isRunLength && (x - runLength) % longestPacket == 0)
            bytes += word(0x80 | std::min(style.size.x - x, longestPacket));
        bytes += sample(x);
    }
    return style.isRunLength ? bytes + word(0) : bytes;
}

}  // namespace

Shape makePrism(const std::vector<dvec2>& outline, double height) {
    const int n = int(outline.size());
    Shape shape{.faces = {{}, {}}};
    for (const double z : {0.0, height})
        for (const dvec2 point : outline) shape.points.emplace_back(point, z);
    for (int i = 0; i < n; ++i) {
        shape.faces[0].push_back(n - 1 - i);
        shape.faces[1].push_back(n + i);
        shape.faces.push_back({i, (i + 1) % n, n + (i + 1) % n, n + i});
    }
    return shape;
}

Shape makeBox() {
    return makePrism({{0, 0}, {2.5, 0}, {2.5, 1.25}, {0, 1.25}}, 3.75);
}

Shape moveShape(Shape shape, dvec3 offset, double scale) {
    for (dvec3& point : shape.points) point = point * scale + offset;
    return shape;
}

Shape cutIntoTriangles(const Shape& shape) {
    Shape cut{shape.points};
    for (const std::vector<int>& face : shape.faces)
        for (size_t i = 2; i < face.size(); ++i) cut.faces.push_back({face[0], face[i - 1], face[i]});
    return cut;
}

std::string replaceAll(std::string text, const std::string& from, const std::string& to) {
    for (size_t at = text.find(from); at != text.npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string writeObj(const Shape& shape, const std::string& tail) {
    std::string text;
    for (const dvec3 point : shape.points) text += "v " + spell(point) + tail + "\n";
    for (const std::vector<int>& face : shape.faces) {
        text += "f";
        for (const int corner : face) text += " " + std::to_string(corner + 1);
        text += "\n";
    }
    return text;
}

std::string writeTextStl(const Shape& shape) {
    std::string text = "solid part\n";
    for (const std::vector<int>& face : cutIntoTriangles(shape).faces) {
        text += "facet normal 0 0 1\n outer loop\n";
        for (const int corner : face) text += "  vertex " + spell(shape.points[corner]) + "\n";
        text += " endloop\nendfacet\n";
    }
    return text + "endsolid part\n";
}

std::string writeBinaryStl(const Shape& shape, std::string header, uint16_t attribute) {
    const Shape cut = cutIntoTriangles(shape);
    header.resize(80, ' ');
    std::string bytes = header + bytesOf(uint32_t(cut.faces.size()));
    for (const std::vector<int>& face : cut.faces) {
        bytes += bytesOf(vec3(0, 0, 1));
        for (const int corner : face) bytes += bytesOf(vec3(shape.points[corner]));
        bytes += bytesOf(attribute);
    }
    return bytes;
}

std::string writePly(const Shape& shape, const PlyStyle& style) {
    std::string bytes = "ply\nformat " + style.format + " 1.0\ncomment " + style.comment + "\n";
    bytes += "element vertex " + std::to_string(shape.points.size()) + "\n";
    bytes += "property double x\nproperty double y\nproperty double z\n";
    for (const auto& [property, value] : style.ofVertex) bytes += "property " + property + "\n";
    bytes +=
        "element face " + std::to_string(shape.faces.size()) + "\nproperty list " + style.cornerList + "\n";
    for (const auto& [property, value] : style.ofFace) bytes += "property " + property + "\n";
    bytes += "end_header\n";
    const auto endItem = [&](const auto& properties) {
        for (const auto& [property, value] : properties) bytes += writePlyValue(style, property, value);
        if (style.format == "ascii") bytes.back() = '\n';
    };
    for (const dvec3 point : shape.points) {
        for (int axis = 0; axis < 3; ++axis) bytes += writePlyValue(style, "double", point[axis]);
        endItem(style.ofVertex);
    }
    const std::string indexType = style.cornerList.substr(style.cornerList.find(' ') + 1);
    for (const std::vector<int>& face : shape.faces) {
        bytes += writePlyValue(style, style.cornerList, double(face.size()));
        for (const int corner : face) bytes += writePlyValue(style, indexType, corner);
        endItem(style.ofFace);
    }
    return bytes;
}

Gltf::Gltf(const Shape& shape) {
    std::vector<float> coordinates;
    for (const vec3 point : shape.points) coordinates.insert(coordinates.end(), {point.x, point.y, point.z});
    addFloats("VEC3", coordinates);
    std::string indices;
    for (const std::vector<int>& face : cutIntoTriangles(shape).faces)
        for (const int corner : face) indices += bytesOf(uint16_t(corner));
    addAccessor(R"("type":"SCALAR","componentType":5123,"count":)" + std::to_string(indices.size() / 2) +
                R"(,"bufferView":)" + addView(indices));
}

std::string Gltf::addView(const std::string& bytes, const std::string& more) {
    views.push_back(R"({"buffer":0,"byteOffset":)" + std::to_string(buffer.size()) + R"(,"byteLength":)" +
                    std::to_string(bytes.size()) + more + "}");
    buffer += bytes + std::string(-bytes.size() % 4, '\0');
    return std::to_string(views.size() - 1);
}

std::string Gltf::addAccessor(const std::string& members) {
    accessors.push_back("{" + members + "}");
    return std::to_string(accessors.size() - 1);
}

std::string Gltf::addFloats(const std::string& type, const std::vector<float>& values) {
    std::string bytes;
    for (const float value : values) bytes += bytesOf(value);
    const size_t count = values.size() / (type == "MAT4" ? 16 : type.back() - '0');
    return addAccessor(R"("type":")" + type + R"(","componentType":5126,"count":)" + std::to_string(count) +
                       R"(,"bufferView":)" + addView(bytes));
}

std::string Gltf::writeJson(const std::string& uri) const {
    return R"({"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[)" + roots + R"(]}],"nodes":[)" +
           nodes + R"(],"meshes":[{"primitives":[{"attributes":{)" + attributes + "}," + primitive + "}]" +
           mesh + R"(}],"accessors":[)" + join(accessors) + R"(],"bufferViews":[)" + join(views) +
           R"(],"buffers":[{"byteLength":)" + std::to_string(buffer.size()) +
           (uri.empty() ? "" : R"(,"uri":")" + uri + '"') + "}]" + rest + "}";
}

std::string Gltf::writeGlb() const {
    std::string json = writeJson("");
    json.append(-json.size() % 4, ' ');
    const std::string chunks = bytesOf(uint32_t(json.size())) + "JSON" + json +
                               bytesOf(uint32_t(buffer.size())) + "BIN" + '\0' + buffer;
    return "glTF" + bytesOf(2u, uint32_t(12 + chunks.size())) + chunks;
}

std::string writeOff(const Shape& shape, const std::string& ofFace) {
    std::string text =
        "OFF\n" + std::to_string(shape.points.size()) + ' ' + std::to_string(shape.faces.size()) + " 0\n";
    text += replaceAll(writeObj({shape.points}), "v ", "");
    for (const std::vector<int>& face : shape.faces) {
        text += std::to_string(face.size());
        for (const int corner : face) text += ' ' + std::to_string(corner);
        text += ofFace + '\n';
    }
    return text;
}

std::string write3mfObject(const Shape& shape, const std::string& attributes, const std::string& ofTriangle) {
    const auto quoted = [](auto number) { return '"' + std::to_string(number) + '"'; };
    std::string text = "<object " + attributes + "><mesh><vertices>";
    for (const dvec3 point : shape.points)
        text += "<vertex x=" + quoted(point.x) + " y=" + quoted(point.y) + " z=" + quoted(point.z) + "/>";
    text += "</vertices><triangles>";
    for (const std::vector<int>& face : cutIntoTriangles(shape).faces)
        text += "<triangle v1=" + quoted(face[0]) + " v2=" + quoted(face[1]) + " v3=" + quoted(face[2]) +
                ' ' + ofTriangle + "/>";
    return text + "</triangles></mesh></object>";
}

std::string writeZip(const std::map<std::string, std::string>& files, const ZipStyle& style) {
    constexpr uint16_t version = 20, none = 0;
    std::string zip, directory;
    for (const auto& [name, bytes] : files) {
        const auto size = uint32_t(bytes.size());
        const std::string packed =
            style.isDeflated ? '\1' + bytesOf(uint16_t(size), uint16_t(~size)) + bytes : bytes;
        const auto checksum = uint32_t(crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), size));
        const std::string shared = bytesOf(version, style.flags, uint16_t(style.isDeflated ? 8 : 0), 0u,
                                           checksum ^ style.checksumError, uint32_t(packed.size()), size,
                                           uint16_t(name.size()), none);
        directory.append("PK\1\2" + bytesOf(version))
            .append(shared)
            .append(bytesOf(none, none, none, 0u, uint32_t(zip.size()))) += name;
        zip.append("PK\3\4").append(shared).append(name) += packed;
    }
    const auto count = uint16_t(files.size());
    return zip + directory + "PK\5\6" +
           bytesOf(0u, count, count, uint32_t(directory.size()), uint32_t(zip.size()), none);
}

std::string writeDataUri(const std::string& bytes) {
    constexpr auto digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (size_t bit = 0; bit < 8 * bytes.size(); bit += 6)
        text += digits[(uint8_t(bytes[bit / 8]) << 8 | uint8_t(bytes[bit / 8 + 1])) >> (10 - bit % 8) & 63];
    return "data:application/octet-stream;base64," + text + std::string(-text.size() % 4, '=');
}

std::string writeSgi(const SgiStyle& style) {
    const int dimensions = style.channels > 1 ? 3 : style.size.y > 1 ? 2 : 1;
    std::string bytes = "\x01\xDA" + bytesOf(uint8_t(style.isRunLength), uint8_t(style.sampleBytes));
    for (const int field : {dimensions, style.size.x, style.size.y, style.channels})
        bytes += reverse(bytesOf(uint16_t(field)));
    bytes += bytesOf(0u) + reverse(bytesOf(style.sampleBytes == 1 ? 255u : 65535u));
    bytes.resize(512);
    const int rows = style.size.y * style.channels;
    std::string starts, lengths, data;
    for (int row = 0; row < rows; ++row) {
        const std::string samples = writeSgiRow(style, row);
        starts += reverse(bytesOf(uint32_t(512 + 8 * rows + data.size())));
        lengths += reverse(bytesOf(uint32_t(samples.size())));
        data += samples;
    }
    return bytes + (style.isRunLength ? starts + lengths : "") + data;
}

std::string writeTga(ivec2 size, const std::vector<Rgba8>& pixels) {
    constexpr uint8_t topRowFirstWithAlpha = 0x28;
    std::string bytes = bytesOf(uint16_t(0), uint16_t(2), uint64_t(0), uint16_t(size.x), uint16_t(size.y),
                                uint8_t(32), topRowFirstWithAlpha);
    for (const Rgba8 pixel : pixels) bytes += bytesOf(pixel.b, pixel.g, pixel.r, pixel.a);
    return bytes;
}

}  // namespace shadelab::test
