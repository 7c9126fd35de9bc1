#pragma once

#include <cgltf.h>

#include <deque>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/geometry.h"
#include "core/result.h"

namespace shadelab::gltf {

/// A parsed glTF or GLB file and its buffers.
class Document {
public:
    /// `bytes` must outlive the document.
    static Result<Document> parse(std::string_view bytes);

    /// The URIs of the buffers that are files of their own. `addBuffer` takes an index into these.
    std::vector<std::string> listExternalBuffers() const;
    Result<> addBuffer(size_t index, std::string bytes);

    /// Checked against its buffer, and decompressed on first use.
    Result<std::string_view> read(const cgltf_buffer_view& view);

    /// Makes these bytes all of an accessor's data.
    Result<> fill(cgltf_accessor& accessor, std::string bytes);
    cgltf_accessor& addAccessor() { return addedAccessors_.emplace_back(); }

    /// Counts bytes that the file expands to, and fails once they are over the limit.
    Result<> spend(uint64_t bytes);

    const cgltf_data& data() const { return *data_; }

private:
    Result<> findBuffers();
    Result<std::string_view> decompress(const cgltf_meshopt_compression& packed);

    std::unique_ptr<cgltf_data, void (*)(cgltf_data*)> data_{nullptr, cgltf_free};
    std::vector<cgltf_buffer*> externalBuffers_;
    std::vector<std::string_view> decompressedViews_;
    std::deque<std::string> owned_;
    std::deque<cgltf_accessor> addedAccessors_;
    std::deque<std::pair<cgltf_buffer, cgltf_buffer_view>> addedViews_;
    uint64_t expandedBytes_ = 0;
};

/// With JSON's escapes undone. Empty for null.
std::string readString(const char* raw);

/// The bytes of a "data:" URI in base 64.
Result<std::string> decodeDataUri(std::string_view uri);

std::unexpected<std::string> failDamaged(const std::string& fault);

}  // namespace shadelab::gltf
