#pragma once

// cgltf's own readers mishandle sparse accessors and unaligned data, and its size checks can wrap on wasm32.

#include <map>

#include "io/bytes.h"
#include "io/gltf/document.h"

namespace shadelab::gltf {

/// Elements that are known to lie inside their buffer. One that the file lacks has none.
struct Accessor {
    const char* data = nullptr;
    size_t count = 0, stride = 0, components = 0;
    cgltf_component_type type = cgltf_component_type_r_32f;
    bool isNormalized = false;

    explicit operator bool() const { return count > 0; }

    /// Components `first` to `first` + 3. Those that the element lacks are 0.
    vec4 read(size_t element, size_t first = 0) const;

    vec3 readVector(size_t element) const {
        if (type == cgltf_component_type_r_32f && components >= 3)
            return loadLittle<vec3>(data + element * stride);
        return read(element);
    }

    uint32_t readIndex(size_t element) const {
        const char* at = data + element * stride;
        if (type == cgltf_component_type_r_32u) return loadLittle<uint32_t>(at);
        if (type == cgltf_component_type_r_32f) return UINT32_MAX;
        return type >= cgltf_component_type_r_16 ? loadLittle<uint16_t>(at) : uint8_t(*at);
    }
};

/// Opens a document's accessors, and remembers the first that is damaged.
class Accessors {
public:
    explicit Accessors(Document& document) : document_(document) {}

    /// Empty for null, and after a failure.
    Accessor open(const cgltf_accessor* accessor);

    /// Likewise, and empty when it has fewer than `count` elements.
    Accessor openAtLeast(const cgltf_accessor* accessor, size_t count) {
        const Accessor opened = open(accessor);
        return opened.count >= count ? opened : Accessor{};
    }

    const Result<>& status() const { return status_; }

private:
    Result<Accessor> locate(const cgltf_buffer_view* view, uint64_t offset, Accessor shape);
    Result<Accessor> expandSparse(const cgltf_accessor& source, Accessor base);

    Document& document_;
    std::map<const cgltf_accessor*, std::string> expanded_;
    Result<> status_;
};

/// Of a primitive, a morph target or a node's instances. Null when it has none of that name.
const cgltf_accessor* findAttribute(const auto& owner, std::string_view name) {
    for (const cgltf_attribute& attribute : std::span(owner.attributes, owner.attributes_count))
        if (attribute.name && attribute.name == name) return attribute.data;
    return nullptr;
}

}  // namespace shadelab::gltf
