// A packed mesh is a Header, then its vertices and its indices in meshoptimizer's codecs.

#include <meshoptimizer.h>

#include <cstring>
#include <glm/gtc/type_precision.hpp>

#include "core/bounds.h"
#include "core/mesh/shapes.h"

namespace shadelab {
namespace {

struct Header {
    static constexpr uint32_t expectedSignature = 0x314d4c53;  // "SLM1"

    uint32_t signature = expectedSignature;
    uint32_t vertexCount = 0;
    uint32_t triangleCount = 0;
    uint32_t vertexBytes = 0;
    double unit = 1;
};

using Quantized = glm::u16vec4;  // The codec wants a multiple of four bytes.
constexpr float mostSteps = 65535;

}  // namespace

std::vector<std::byte> packMesh(SourceMesh mesh) {
    auto& positions = mesh.positions;
    auto& indices = mesh.indices;
    meshopt_optimizeVertexCacheStrip(indices.data(), indices.data(), indices.size(), positions.size());
    positions.resize(meshopt_optimizeVertexFetch(positions.data(), indices.data(), indices.size(),
                                                 positions.data(), positions.size(), sizeof(vec3)));
    Bounds bounds;
    for (const vec3& position : positions) bounds.add(position);
    const vec3 size = bounds.high - bounds.low;
    const float longest = std::max({size.x, size.y, size.z});
    std::vector<Quantized> vertices;
    vertices.reserve(positions.size());
    for (const vec3& position : positions)
        vertices.emplace_back(glm::round((position - bounds.low) / longest * mostSteps), 0);

    std::vector<std::byte> packed(sizeof(Header) +
                                  meshopt_encodeVertexBufferBound(vertices.size(), sizeof(Quantized)) +
                                  meshopt_encodeIndexBufferBound(indices.size(), vertices.size()));
    auto* const bytes = reinterpret_cast<unsigned char*>(packed.data());
    Header header{.vertexCount = uint32_t(vertices.size()),
                  .triangleCount = uint32_t(indices.size() / 3),
                  .unit = longest * mesh.unit};
    size_t end = sizeof(Header);
    header.vertexBytes = meshopt_encodeVertexBuffer(bytes + end, packed.size() - end, vertices.data(),
                                                    vertices.size(), sizeof(Quantized));
    end += header.vertexBytes;
    end += meshopt_encodeIndexBuffer(bytes + end, packed.size() - end, indices.data(), indices.size());
    std::memcpy(bytes, &header, sizeof(Header));
    packed.resize(end);
    return packed;
}

Result<SourceMesh> unpackMesh(std::span<const std::byte> packed) {
    const auto damaged = [] { return fail("the download is damaged"); };
    Header header;
    if (packed.size() < sizeof(Header)) return damaged();
    std::memcpy(&header, packed.data(), sizeof(Header));
    const auto* const bytes = reinterpret_cast<const unsigned char*>(packed.data()) + sizeof(Header);
    const size_t size = packed.size() - sizeof(Header);
    // A triangle takes at least a byte, which bounds what is allocated.
    if (header.signature != Header::expectedSignature || header.vertexBytes > size ||
        header.triangleCount > size || header.triangleCount == 0 ||
        header.vertexCount / 3 > header.triangleCount)
        return damaged();

    SourceMesh mesh{.unit = header.unit, .indices = std::vector<uint32_t>(3 * size_t(header.triangleCount))};
    std::vector<Quantized> vertices(header.vertexCount);
    if (meshopt_decodeVertexBuffer(vertices.data(), vertices.size(), sizeof(Quantized), bytes,
                                   header.vertexBytes) != 0 ||
        meshopt_decodeIndexBuffer(mesh.indices.data(), mesh.indices.size(), sizeof(uint32_t),
                                  bytes + header.vertexBytes, size - header.vertexBytes) != 0 ||
        std::ranges::max(mesh.indices) >= vertices.size())
        return damaged();
    mesh.positions.reserve(vertices.size());
    for (const Quantized& vertex : vertices) mesh.positions.push_back(vec3(vertex) / mostSteps - 0.5f);
    return mesh;
}

}  // namespace shadelab
