#include "io/gltf/draco.h"

#include <set>

#include "io/gltf/primitive.h"
#include "io/limits.h"
#include "io/messages.h"

namespace shadelab::gltf {

DracoMeshes::DracoMeshes(Document& document) : document_(document) {
    for (const cgltf_mesh& mesh : std::span(document.data().meshes, document.data().meshes_count))
        for (cgltf_primitive& primitive : std::span(mesh.primitives, mesh.primitives_count))
            if (primitive.has_draco_mesh_compression && countTriangles(primitive) > 0)
                primitives_.push_back(&primitive);
}

Result<> DracoMeshes::checkCounts() const {
    uint64_t triangles = 0;
    std::set<const cgltf_buffer_view*> counted;
    for (const cgltf_primitive* primitive : primitives_)
        if (counted.insert(primitive->draco_mesh_compression.buffer_view).second)
            triangles += countTriangles(*primitive);
    if (triangles > mostTriangles) return failTooManyTriangles();
    return {};
}

bool DracoMeshes::isDecoded(size_t mesh) const {
    const cgltf_primitive& primitive = *primitives_[mesh];
    return findAttribute(primitive, "POSITION")->buffer_view &&
           (!primitive.indices || primitive.indices->buffer_view);
}

Result<std::string_view> DracoMeshes::readCompressed(size_t mesh) {
    return document_.read(*primitives_[mesh]->draco_mesh_compression.buffer_view);
}

std::vector<std::pair<uint32_t, cgltf_accessor*>> DracoMeshes::pairAttributes(size_t mesh) const {
    const cgltf_primitive& primitive = *primitives_[mesh];
    std::vector<std::pair<uint32_t, cgltf_accessor*>> pairs;
    for (const cgltf_attribute& attribute : std::span(primitive.attributes, primitive.attributes_count)) {
        // cgltf takes Draco's ids for the numbers of accessors.
        const cgltf_accessor* id = findAttribute(primitive.draco_mesh_compression, attribute.name);
        if (id && attribute.data->component_type != cgltf_component_type_invalid)
            pairs.emplace_back(id - document_.data().accessors, attribute.data);
    }
    return pairs;
}

std::vector<std::pair<uint32_t, uint32_t>> DracoMeshes::listAttributes(size_t mesh) const {
    constexpr uint32_t glTypes[] = {0, 5120, 5121, 5122, 5123, 5125, 5126};  // In cgltf's order.
    std::vector<std::pair<uint32_t, uint32_t>> attributes;
    for (const auto& [id, accessor] : pairAttributes(mesh))
        attributes.emplace_back(id, glTypes[accessor->component_type]);
    return attributes;
}

Result<> DracoMeshes::add(size_t mesh, std::vector<std::string> arrays) {
    cgltf_primitive& primitive = *primitives_[mesh];
    size_t next = 1;
    for (const auto& [id, accessor] : pairAttributes(mesh))
        if (auto filled = document_.fill(*accessor, std::move(arrays[next++])); !filled) return filled;
    // Draco gives a list of triangles, whatever was compressed.
    primitive.type = cgltf_primitive_type_triangles;
    if (!primitive.indices) primitive.indices = &document_.addAccessor();
    primitive.indices->type = cgltf_type_scalar;
    primitive.indices->component_type = cgltf_component_type_r_32u;
    return document_.fill(*primitive.indices, std::move(arrays[0]));
}

}  // namespace shadelab::gltf
