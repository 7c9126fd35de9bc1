#include "io/gltf/accessor.h"

#include <limits>

namespace shadelab::gltf {
namespace {

template <class T>
vec4 readAs(const char* element, size_t first, size_t components, bool isNormalized) {
    vec4 values(0);
    for (size_t i = first; i < std::min(first + 4, components); ++i)
        values[int(i - first)] = float(loadLittle<T>(element + i * sizeof(T)));
    if (!isNormalized || std::is_floating_point_v<T>) return values;
    return max(values / float(std::numeric_limits<T>::max()), -1.0f);
}

size_t measureElement(const Accessor& accessor) {
    return accessor.components * cgltf_component_size(accessor.type);
}

}  // namespace

vec4 Accessor::read(size_t element, size_t first) const {
    const auto reader = type == cgltf_component_type_r_8     ? readAs<int8_t>
                        : type == cgltf_component_type_r_8u  ? readAs<uint8_t>
                        : type == cgltf_component_type_r_16  ? readAs<int16_t>
                        : type == cgltf_component_type_r_16u ? readAs<uint16_t>
                        : type == cgltf_component_type_r_32u ? readAs<uint32_t>
                                                             : readAs<float>;
    return reader(data + element * stride, first, components, isNormalized);
}

Result<Accessor> Accessors::locate(const cgltf_buffer_view* view, uint64_t offset, Accessor shape) {
    const uint64_t size = measureElement(shape);
    if (!view || size == 0) return failDamaged("an accessor has no data or an unknown type");
    const Result<std::string_view> bytes = document_.read(*view);
    if (!bytes) return fail(bytes.error());
    shape.stride = std::max<size_t>(shape.stride, size);
    if (offset > bytes->size() || size > bytes->size() - offset ||
        shape.count - 1 > (bytes->size() - offset - size) / shape.stride)
        return failDamaged(
            "an accessor counts more elements than its buffer view holds, so its data is cut short");
    shape.data = bytes->data() + offset;
    return shape;
}

Result<Accessor> Accessors::expandSparse(const cgltf_accessor& source, Accessor base) {
    const size_t size = measureElement(base);
    const auto [entry, isNew] = expanded_.try_emplace(&source);
    std::string& bytes = entry->second;
    if (isNew) {
        const cgltf_accessor_sparse& sparse = source.sparse;
        const auto indices =
            locate(sparse.indices_buffer_view, sparse.indices_byte_offset,
                   {.count = sparse.count, .components = 1, .type = sparse.indices_component_type});
        if (!indices) return indices;
        const auto values = locate(sparse.values_buffer_view, sparse.values_byte_offset,
                                   {.count = sparse.count, .components = base.components, .type = base.type});
        if (!values) return values;
        if (auto room = document_.spend(std::min<uint64_t>(base.count, UINT32_MAX) * size); !room)
            return fail(room.error());
        bytes.resize(base.count * size);
        for (size_t i = 0; base.data && i < base.count; ++i)
            std::memcpy(&bytes[i * size], base.data + i * base.stride, size);
        for (size_t i = 0; i < sparse.count; ++i) {
            const size_t target = indices->readIndex(i);
            if (target >= base.count) return failDamaged("a sparse accessor has an index out of range");
            std::memcpy(&bytes[target * size], values->data + i * size, size);
        }
    }
    base.data = bytes.data();
    base.stride = size;
    return base;
}

Accessor Accessors::open(const cgltf_accessor* source) {
    // One with no data at all is zeros, which add nothing to a mesh.
    if (!source || source->count == 0 || !status_ || (!source->buffer_view && !source->is_sparse)) return {};
    Result<Accessor> accessor = Accessor{.count = source->count,
                                         .stride = source->stride,
                                         .components = cgltf_num_components(source->type),
                                         .type = source->component_type,
                                         .isNormalized = source->normalized != 0};
    if (source->buffer_view) accessor = locate(source->buffer_view, source->offset, *accessor);
    if (accessor && source->is_sparse) accessor = expandSparse(*source, *accessor);
    if (!accessor) status_ = fail(accessor.error());
    return accessor.value_or(Accessor{});
}

}  // namespace shadelab::gltf
