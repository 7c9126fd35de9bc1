#include "io/gltf/document.h"

#include <meshoptimizer.h>

#include <cstdlib>

#include "io/bytes.h"
#include "io/format.h"
#include "io/limits.h"
#include "io/messages.h"
#include "io/words.h"

namespace shadelab::gltf {
namespace {

/// Those that we read, or that change only what we don't show. A texture that can't be decoded only warns.
bool isSupported(std::string_view extension) {
    for (const char* start :
         {"KHR_materials_", "KHR_texture_", "EXT_texture_", "MSFT_texture_", "KHR_technique", "KHR_lights_",
          "EXT_lights_", "KHR_animation_", "KHR_xmp", "KHR_mesh_quantization", "EXT_meshopt_compression",
          "EXT_mesh_gpu_instancing", "KHR_draco_mesh_compression", "KHR_node_visibility",
          "KHR_node_selectability", "KHR_node_hoverability"})
        if (extension.starts_with(start)) return true;
    return false;
}

/// cgltf has one error for all bad JSON. Brackets left open show that it is the end that is missing.
bool isJsonUnfinished(std::string_view json) {
    int64_t depth = 0;
    bool isInString = false;
    for (size_t i = 0; i < json.size(); ++i) {
        const char c = json[i];
        if (c == '"') isInString = !isInString;
        if (isInString) i += c == '\\';
        if (!isInString) depth += (c == '{' || c == '[') - (c == '}' || c == ']');
    }
    return depth > 0;
}

std::unexpected<std::string> explainParseFailure(cgltf_result result, std::string_view bytes) {
    const bool isGlb = bytes.starts_with("glTF");
    if (result == cgltf_result_out_of_memory) return fail("ran out of memory while reading its JSON.");
    if (result == cgltf_result_legacy_gltf) return fail("this is glTF 1.0. Convert it to glTF 2.0.");
    if (isGlb && result == cgltf_result_data_too_short) {
        const uint32_t stated = bytes.size() >= 12 ? loadLittle<uint32_t>(&bytes[8]) : 0;
        return failCutShort(stated > bytes.size()
                                ? "it has " + countOf(bytes.size(), "byte") + " of " + countOf(stated, "byte")
                                : "it ends inside a chunk");
    }
    if (!isGlb && isJsonUnfinished(bytes)) return failCutShort("its JSON stops before the closing bracket");
    if (result == cgltf_result_invalid_json) return failDamaged("its JSON can't be parsed");
    if (result == cgltf_result_unknown_format) return failDamaged("its version or chunks are not GLB 2's");
    return failDamaged(
        "its nodes form a cycle or share a child, or a value has the wrong type or refers to nothing");
}

/// The bytes of a buffer that a view names.
Result<std::string_view> slice(const cgltf_buffer* buffer, uint64_t offset, uint64_t size) {
    if (!buffer || !buffer->data) return failDamaged("a buffer has no data");
    if (offset > buffer->size || size > buffer->size - offset)
        return failDamaged("a buffer view runs past the end of its buffer");
    return std::string_view(static_cast<const char*>(buffer->data) + offset, size);
}

/// meshoptimizer asserts these.
bool isDecodable(const cgltf_meshopt_compression& packed) {
    const size_t stride = packed.stride;
    if (packed.mode == cgltf_meshopt_compression_mode_attributes) {
        if (packed.filter == cgltf_meshopt_compression_filter_octahedral) return stride == 4 || stride == 8;
        if (packed.filter == cgltf_meshopt_compression_filter_quaternion) return stride == 8;
        return stride > 0 && stride <= 256 && stride % 4 == 0;
    }
    if (packed.filter != cgltf_meshopt_compression_filter_none || (stride != 2 && stride != 4)) return false;
    return packed.mode == cgltf_meshopt_compression_mode_indices ||
           (packed.mode == cgltf_meshopt_compression_mode_triangles && packed.count % 3 == 0);
}

}  // namespace

std::unexpected<std::string> failDamaged(const std::string& fault) {
    return fail("the glTF is damaged: " + fault + ".");
}

std::string readString(const char* raw) {
    std::string text = raw ? raw : "";
    text.resize(cgltf_decode_string(text.data()));
    return text;
}

Result<std::string> decodeDataUri(std::string_view uri) {
    const size_t comma = uri.find(',');
    if (comma == uri.npos || !uri.substr(0, comma).ends_with(";base64"))
        return failDamaged("a data URI is not in base 64");
    std::string digits = readString(std::string(uri.substr(comma + 1)).c_str());
    std::erase_if(digits, [](char c) { return isBlank(c) || c == '='; });
    const size_t size = uint64_t(digits.size()) * 3 / 4;
    const cgltf_options options{};
    void* decoded = nullptr;
    const cgltf_result result = cgltf_load_buffer_base64(&options, size, digits.c_str(), &decoded);
    if (result == cgltf_result_out_of_memory) return fail("ran out of memory while decoding a data URI.");
    if (result != cgltf_result_success) return failDamaged("a data URI is not valid base 64");
    digits.assign(static_cast<const char*>(decoded), size);
    std::free(decoded);
    return digits;
}

Result<Document> Document::parse(std::string_view bytes) {
    if (!bytes.starts_with("glTF")) bytes = trim(bytes);
    const cgltf_options options{};
    cgltf_data* data = nullptr;
    cgltf_result result = cgltf_parse(&options, bytes.data(), bytes.size(), &data);
    // cgltf takes padding after a GLB's JSON for a second chunk.
    if (result == cgltf_result_unknown_format && loadLittle<uint32_t>(&bytes[8]) < bytes.size())
        result = cgltf_parse(&options, bytes.data(), loadLittle<uint32_t>(&bytes[8]), &data);
    if (result != cgltf_result_success) return explainParseFailure(result, bytes);
    Document document;
    document.data_.reset(data);
    if (!data->asset.version && data->meshes_count == 0) return fail("this is JSON, but not a glTF model.");
    for (const std::string_view extension :
         std::span(data->extensions_required, data->extensions_required_count)) {
        if (isSupported(extension)) continue;
        return fail("it requires the extension " + quote(extension) +
                    ", which is not supported. Export it again without that.");
    }
    if (auto buffers = document.findBuffers(); !buffers) return fail(buffers.error());
    document.decompressedViews_.resize(data->buffer_views_count);
    return document;
}

Result<> Document::findBuffers() {
    // A buffer that only compressed views name is their fallback, and one that none names is not needed.
    std::vector<uint8_t> isNeeded(data_->buffers_count);
    for (const cgltf_buffer_view& view : std::span(data_->buffer_views, data_->buffer_views_count)) {
        const cgltf_buffer* buffer =
            view.has_meshopt_compression ? view.meshopt_compression.buffer : view.buffer;
        if (buffer) isNeeded[buffer - data_->buffers] = true;
    }
    for (size_t i = 0; i < data_->buffers_count; ++i) {
        cgltf_buffer& buffer = data_->buffers[i];
        if (!isNeeded[i]) continue;
        std::string_view bytes;
        if (!buffer.uri) {
            if (data_->file_type != cgltf_file_type_glb || i > 0) continue;
            bytes = {static_cast<const char*>(data_->bin), data_->bin_size};
        } else if (std::string_view(buffer.uri).starts_with("data:")) {
            Result<std::string> decoded = decodeDataUri(buffer.uri);
            if (!decoded) return fail(decoded.error());
            bytes = owned_.emplace_back(std::move(*decoded));
        } else {
            externalBuffers_.push_back(&buffer);
            continue;
        }
        if (bytes.size() < buffer.size) return failCutShort("a buffer is shorter than its stated length");
        buffer.data = const_cast<char*>(bytes.data());  // Only ever read.
    }
    return {};
}

std::vector<std::string> Document::listExternalBuffers() const {
    std::vector<std::string> uris;
    uris.reserve(externalBuffers_.size());
    for (const cgltf_buffer* buffer : externalBuffers_) uris.push_back(readString(buffer->uri));
    return uris;
}

Result<> Document::addBuffer(size_t index, std::string bytes) {
    cgltf_buffer& buffer = *externalBuffers_[index];
    // A buffer of the right length may hold anything, zeros included.
    if (bytes.size() != buffer.size)
        if (auto impostor = describeImpostor(bytes); impostor && (bytes.empty() || bytes[0] != '\0'))
            return fail(*impostor);
    if (bytes.size() < buffer.size)
        return failCutShort("it has " + countOf(bytes.size(), "byte") + " of " +
                            countOf(buffer.size, "byte"));
    if (auto room = spend(bytes.size()); !room) return room;
    buffer.data = owned_.emplace_back(std::move(bytes)).data();
    return {};
}

Result<> Document::fill(cgltf_accessor& accessor, std::string bytes) {
    if (auto room = spend(bytes.size()); !room) return room;
    auto& [buffer, view] = addedViews_.emplace_back();
    buffer.size = view.size = bytes.size();
    buffer.data = owned_.emplace_back(std::move(bytes)).data();
    view.buffer = &buffer;
    accessor.buffer_view = &view;
    accessor.offset = 0;
    accessor.stride = cgltf_calc_size(accessor.type, accessor.component_type);
    accessor.count = view.size / std::max<size_t>(accessor.stride, 1);
    return {};
}

Result<> Document::spend(uint64_t bytes) {
    expandedBytes_ += std::min(bytes, mostInputBytes + 1);
    if (expandedBytes_ <= mostInputBytes) return {};
    return fail("too large: its data unpacks to more than the limit of " +
                std::to_string(mostInputBytes >> 20) + " MiB.");
}

Result<std::string_view> Document::read(const cgltf_buffer_view& view) {
    if (!view.has_meshopt_compression) return slice(view.buffer, view.offset, view.size);
    std::string_view& decompressed = decompressedViews_[&view - data_->buffer_views];
    if (decompressed.data()) return decompressed;
    Result<std::string_view> bytes = decompress(view.meshopt_compression);
    if (bytes) decompressed = *bytes;
    return bytes;
}

Result<std::string_view> Document::decompress(const cgltf_meshopt_compression& packed) {
    const Result<std::string_view> source = slice(packed.buffer, packed.offset, packed.size);
    if (!source) return source;
    if (!isDecodable(packed) || packed.count == 0 || packed.count > UINT32_MAX ||
        packed.count / 1024 > packed.size)
        return failDamaged("its meshopt compression has impossible settings");
    if (auto room = spend(uint64_t(packed.count) * packed.stride); !room) return fail(room.error());

    std::string& bytes = owned_.emplace_back(packed.count * packed.stride, '\0');
    bytes.reserve(64);  // A short string lives inside its object, perhaps not aligned.
    int (*decode)(void*, size_t, size_t, const unsigned char*, size_t) = meshopt_decodeVertexBuffer;
    if (packed.mode == cgltf_meshopt_compression_mode_triangles) decode = meshopt_decodeIndexBuffer;
    if (packed.mode == cgltf_meshopt_compression_mode_indices) decode = meshopt_decodeIndexSequence;
    const auto* start = reinterpret_cast<const unsigned char*>(source->data());
    if (decode(bytes.data(), packed.count, packed.stride, start, source->size()) != 0)
        return failDamaged("its meshopt-compressed data can't be decoded");
    if (packed.filter == cgltf_meshopt_compression_filter_octahedral)
        meshopt_decodeFilterOct(bytes.data(), packed.count, packed.stride);
    if (packed.filter == cgltf_meshopt_compression_filter_quaternion)
        meshopt_decodeFilterQuat(bytes.data(), packed.count, packed.stride);
    if (packed.filter == cgltf_meshopt_compression_filter_exponential)
        meshopt_decodeFilterExp(bytes.data(), packed.count, packed.stride);
    return bytes;
}

}  // namespace shadelab::gltf
