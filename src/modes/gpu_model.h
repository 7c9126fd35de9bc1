#pragma once

#include <limits>
#include <optional>
#include <span>

#include "core/fields.h"
#include "core/parts/arrangement.h"
#include "gl/texture.h"
#include "modes/light/depth_maps.h"
#include "modes/light/ground_shadow.h"
#include "modes/painter/live_lines.h"

namespace shadelab {

/// A mesh's buffers, with the attribute locations of shaders/mesh/mesh_vertex.glsl.
class GpuMesh {
public:
    /// `mesh` must outlive this. Nothing is copied yet.
    explicit GpuMesh(const Mesh& mesh);

    /// Copies up to `budget` more bytes, so that a large mesh needn't stall the page. True once all are in.
    bool upload(size_t budget = std::numeric_limits<size_t>::max());
    void bind() { upload(); }
    /// Binds it with the values of that field.
    void bindField(const Mesh& mesh, size_t field);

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
    std::optional<gl::Buffer> values_;
    size_t field_ = 0;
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

    const gl::Texture& colorMap(const ShownField& field);

    LiveLines liveLines;
    DepthMaps depthMaps;
    GroundShadow groundShadow;

private:
    ArrangementCache arrangements_;
    std::optional<gl::Texture> colorMap_;
    std::string colorMapName_;
    std::optional<GpuMesh> full_, draft_;
    std::vector<gl::Texture> textures_;
};

}  // namespace shadelab
