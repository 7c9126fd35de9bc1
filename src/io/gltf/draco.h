#pragma once

#include "io/gltf/document.h"

namespace shadelab::gltf {

/// The primitives of KHR_draco_mesh_compression. The host decodes each, and its accessors then have their
/// data like any others.
class DracoMeshes {
public:
    explicit DracoMeshes(Document& document);

    /// Refuses meshes that say they are over a limit, before any is decoded.
    Result<> checkCounts() const;

    size_t count() const { return primitives_.size(); }

    /// It has a fallback that is not compressed, or shares its accessors with an earlier one.
    bool isDecoded(size_t mesh) const;

    Result<std::string_view> readCompressed(size_t mesh);

    /// Draco's id and glTF's component type, for each attribute.
    std::vector<std::pair<uint32_t, uint32_t>> listAttributes(size_t mesh) const;

    /// `arrays` are the indices, then those attributes.
    Result<> add(size_t mesh, std::vector<std::string> arrays);

private:
    /// Each attribute's id and accessor.
    std::vector<std::pair<uint32_t, cgltf_accessor*>> pairAttributes(size_t mesh) const;

    Document& document_;
    std::vector<cgltf_primitive*> primitives_;
};

}  // namespace shadelab::gltf
