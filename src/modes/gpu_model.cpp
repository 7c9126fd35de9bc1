#include "modes/gpu_model.h"

namespace shadelab {

GpuMesh::GpuMesh(const Mesh& mesh) {
    glBindVertexArray(vertexArray_.id());
    const auto addAttribute = [&](GLuint location, const auto& values, GLint components, GLenum type) {
        if (values.empty()) return;
        addStream(GL_ARRAY_BUFFER, std::as_bytes(std::span(values)));
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, components, type, type != GL_FLOAT, 0, nullptr);
    };
    addAttribute(0, mesh.positions, 3, GL_FLOAT);
    addAttribute(1, mesh.normals, 4, GL_SHORT);
    addAttribute(2, mesh.uvs, 2, GL_FLOAT);
    addAttribute(3, mesh.colors, 4, GL_UNSIGNED_BYTE);
    addStream(GL_ELEMENT_ARRAY_BUFFER, std::as_bytes(std::span(mesh.indices)));
}

void GpuMesh::addStream(GLenum target, std::span<const std::byte> data) {
    streams_.push_back({.target = target, .data = data});
    glBindBuffer(target, streams_.back().buffer.id());
    glBufferData(target, GLsizeiptr(data.size()), nullptr, GL_STATIC_DRAW);
}

bool GpuMesh::upload(size_t budget) {
    glBindVertexArray(vertexArray_.id());
    for (Stream& stream : streams_) {
        const size_t count = std::min(budget, stream.data.size() - stream.copied);
        if (count > 0) {
            glBindBuffer(stream.target, stream.buffer.id());
            glBufferSubData(stream.target, GLintptr(stream.copied), GLsizeiptr(count),
                            &stream.data[stream.copied]);
        }
        stream.copied += count;
        budget -= count;
    }
    return streams_.back().copied == streams_.back().data.size();
}

void GpuMesh::bindField(const Mesh& mesh, size_t field) {
    bind();
    if (values_ && field_ == field) return;
    field_ = field;
    glBindBuffer(GL_ARRAY_BUFFER, values_.emplace().id());
    const std::span<const float> values = mesh.valuesOf(field);
    glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(values.size_bytes()), values.data(), GL_STATIC_DRAW);
    glEnableVertexAttribArray(4);
    glVertexAttribPointer(4, 1, GL_FLOAT, GL_FALSE, 0, nullptr);
}

const gl::Texture& GpuModel::colorMap(const ShownField& field) {
    if (colorMapName_ == field.colors) return *colorMap_;
    colorMapName_ = field.colors;
    Image map{.size = {256, 1}};
    for (int i = 0; i < 256; ++i)
        map.pixels.emplace_back(field.colorAlong(float(i) / 255) * 255.0f + 0.5f, 255);
    colorMap_.emplace(map).setBlending();
    return *colorMap_;
}

GpuMesh& GpuModel::mesh(const Model& model, bool isDraft) {
    std::optional<GpuMesh>& mesh = isDraft ? draft_ : full_;
    if (!mesh) mesh.emplace(isDraft ? model.draft : model.full);
    return *mesh;
}

const std::vector<gl::Texture>& GpuModel::textures(const Model& model, float anisotropy) {
    if (textures_.empty()) {
        for (const Image& image : model.textures) textures_.emplace_back(image, anisotropy);
        textures_.emplace_back(Image{.size = ivec2(1), .pixels = {Rgba8(255)}});
    }
    return textures_;
}

}  // namespace shadelab
