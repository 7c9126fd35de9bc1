#include "core/parcel.h"

#include <cassert>
#include <type_traits>

namespace shadelab {
namespace {

constexpr size_t arraysPerTexture = 2;

void visitFixedArrays(Model& model, auto&& visit) {
    visit(model.facts);
    for (Mesh* mesh : {&model.full, &model.draft}) {
        visit(mesh->positions);
        visit(mesh->normals);
        visit(mesh->uvs);
        visit(mesh->colors);
        visit(mesh->indices);
        visit(mesh->clusters);
        visit(mesh->parts);
        visit(mesh->cadFaceOfTriangle);
        visit(mesh->diagonals);
        visit(mesh->fieldValues);
        mesh->edges.visitArrays(visit);
    }
    visit(model.materials);
    visit(model.title);
    visit(model.names.letters);
    visit(model.names.ends);
    visit(model.parts);
    visit(model.groups);
    visit(model.fields);
    visit(model.fileNormals);
    visit(model.fileParts);
    visit(model.filePartOfTriangle);
}

template <class T>
std::span<std::byte> bytesOf(T& value) {
    static_assert(std::is_trivially_copyable_v<T>);
    return std::as_writable_bytes(std::span(&value, 1));
}

template <class T>
std::span<std::byte> bytesOf(std::vector<T>& values) {
    static_assert(std::is_trivially_copyable_v<T>);
    return std::as_writable_bytes(std::span(values));
}

template <class T>
std::byte* makeRoom(T& value, [[maybe_unused]] size_t bytes, size_t /*usableBytes*/) {
    assert(bytes == sizeof(T));
    return bytesOf(value).data();
}

template <class T>
std::byte* makeRoom(std::vector<T>& values, size_t bytes, size_t usableBytes) {
    values.reserve(bytes / sizeof(T));
    values.resize((usableBytes + sizeof(T) - 1) / sizeof(T));
    return bytesOf(values).data();
}

}  // namespace

std::vector<std::span<std::byte>> listArrays(Model& model) {
    std::vector<std::span<std::byte>> arrays;
    visitFixedArrays(model, [&](auto& array) { arrays.push_back(bytesOf(array)); });
    for (Image& texture : model.textures) {
        arrays.push_back(bytesOf(texture.size));
        arrays.push_back(bytesOf(texture.pixels));
    }
    return arrays;
}

std::byte* reserveArray(Model& model, size_t index, size_t bytes, size_t usableBytes) {
    std::byte* room = nullptr;
    size_t fixedCount = 0;
    visitFixedArrays(model, [&](auto& array) {
        if (fixedCount++ == index) room = makeRoom(array, bytes, usableBytes);
    });
    if (index < fixedCount) return room;
    model.textures.resize((index - fixedCount) / arraysPerTexture + 1);
    Image& texture = model.textures.back();
    if ((index - fixedCount) % arraysPerTexture == 0) return makeRoom(texture.size, bytes, usableBytes);
    return makeRoom(texture.pixels, bytes, usableBytes);
}

}  // namespace shadelab
