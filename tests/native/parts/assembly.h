#pragma once

#include "mesh/support.h"

namespace shadelab::test {

/// A box wound outward.
inline SourceMesh makeBlock(vec3 low, vec3 high) {
    SourceMesh block = makeBareShape("cube");
    for (vec3& position : block.positions)
        position = glm::mix(low, high, glm::greaterThan(position, vec3(0)));
    return block;
}

inline SourceMesh turnInsideOut(SourceMesh mesh) {
    std::ranges::reverse(mesh.indices);
    return mesh;
}

inline SourceMesh join(SourceMesh mesh, const SourceMesh& other) {
    append(mesh, other);
    return mesh;
}

inline SourceMesh assemble(std::initializer_list<std::pair<const char*, SourceMesh>> parts) {
    SourceMesh whole;
    for (const auto& [name, mesh] : parts) {
        append(whole, mesh);
        whole.partOfTriangle.resize(whole.indices.size() / 3, whole.parts.size());
        whole.parts.push_back({name});
    }
    return whole;
}

/// A built-in shape in two groups, above and below y = 0.
inline SourceMesh makeHalves(std::string_view shape) {
    SourceMesh mesh = makeBareShape(shape);
    mesh.parts = {{"upper"}, {"lower"}};
    for (size_t first = 0; first < mesh.indices.size(); first += 3) {
        float height = 0;
        for (size_t k = 0; k < 3; ++k) height += mesh.positions[mesh.indices[first + k]].y;
        mesh.partOfTriangle.push_back(height < 0);
    }
    return mesh;
}

}  // namespace shadelab::test
