#pragma once

#include <limits>
#include <optional>
#include <span>

#include "core/parts/arrangement.h"
#include "gl/texture.h"

namespace shadelab {

/// A mesh's buffers, with the attribute locations of shaders/mesh/mesh_vertex.glsl.
class GpuMesh {
public:
    /// `mesh` must outlive this. Nothing is copied yet.
    explicit GpuMesh(const Mesh& mesh);

    /// Copies up to `budget` more bytes, so that a large mesh needn't stall the page. True once all are in.
    bool upload(size_t budget = std::numeric_limits<size_t>::max());
    void bind() { upload(); }

private:
    struct Stream {
        gl::Buffer buffer;
        GLenum target;
        std::span<const std::byte> data;
        size_t copied = 0;
    };
    void addStream(GLenum target, std::span<const std::byte> data);

    gl::VertexArray vertexArray_;
    std::vector<Stream> streams_;
};

/// The GPU's copy of the scene's model, each piece made when it is first needed.
class GpuModel {
public:
    GpuMesh& mesh(const Model& model, bool isDraft);
    /// One for each of the model's, then a white one for materials that have none.
    const std::vector<gl::Texture>& textures(const Model& model, float anisotropy);
    const Arrangement& arrange(const Model& model, const Settings& settings) {
        return arrangements_.get(model, settings);
    }

private:
    ArrangementCache arrangements_;
    std::optional<GpuMesh> full_, draft_;
    std::vector<gl::Texture> textures_;
};

}  // namespace shadelab
