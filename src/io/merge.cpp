#include "io/merge.h"

#include <cmath>

namespace shadelab {
namespace {

/// Appends to a list that is either empty or as long as its mesh, which grows from `before` to `after`.
template <class T>
void append(std::vector<T>& all, const std::vector<T>& added, size_t before, size_t after, T fallback) {
    if (all.empty() && added.empty()) return;
    all.resize(before, fallback);
    all.insert(all.end(), added.begin(), added.end());
    all.resize(after, fallback);
}

void placeAmong(const std::vector<NamedMesh>& files, SourceMesh& all) {
    dvec3 low(INFINITY), high(-INFINITY);
    for (const auto& [name, mesh] : files) {
        vec3 ownLow(INFINITY), ownHigh(-INFINITY);
        for (const uint32_t index : mesh.indices)
            ownLow = min(ownLow, mesh.positions[index]), ownHigh = max(ownHigh, mesh.positions[index]);
        low = min(low, mesh.origin + mesh.unit * dvec3(ownLow));
        high = max(high, mesh.origin + mesh.unit * dvec3(ownHigh));
    }
    const dvec3 size = high - low;
    all.origin = (low + high) / 2.0;
    all.unit = std::ldexp(1.0, std::ilogb(std::max({size.x, size.y, size.z})));
}

void appendMaterials(SourceMesh& mesh, SourceMesh& all) {
    mesh.materialOfTriangle.resize(mesh.indices.size() / 3, 0);
    for (const uint32_t material : mesh.materialOfTriangle)
        all.materialOfTriangle.push_back(all.materials.size() + material);
    for (Material material : mesh.materials) {
        if (material.texture >= 0) material.texture += int(all.textures.size());
        all.materials.push_back(material);
    }
    for (Image& texture : mesh.textures) all.textures.push_back(std::move(texture));
}

/// A field is not finite on the files that lack it.
void appendFields(const SourceMesh& mesh, SourceMesh& all) {
    for (const SourceField& field : mesh.fields) {
        auto same = std::ranges::find(all.fields, field.name, &SourceField::name);
        if (same == all.fields.end()) same = all.fields.insert(same, {field.name, field.isPerTriangle});
        if (same->isPerTriangle != field.isPerTriangle) continue;
        const size_t before = field.isPerTriangle ? all.indices.size() / 3 : all.positions.size();
        append(same->values, field.values, before, before + field.values.size(), NAN);
    }
}

void appendMesh(SourceMesh mesh, SourceMesh& all) {
    appendMaterials(mesh, all);
    appendFields(mesh, all);
    const size_t vertices = all.positions.size(), allVertices = vertices + mesh.positions.size();
    const size_t triangles = all.indices.size() / 3, allTriangles = triangles + mesh.indices.size() / 3;
    for (const vec3 position : mesh.positions)
        all.positions.emplace_back((mesh.origin - all.origin + mesh.unit * dvec3(position)) / all.unit);
    for (const uint32_t index : mesh.indices) all.indices.push_back(vertices + index);
    append(all.normals, mesh.normals, vertices, allVertices, vec3(0));
    append(all.uvs, mesh.uvs, vertices, allVertices, vec2(0));
    append(all.colors, mesh.colors, vertices, allVertices, Rgba8(255));
    append(all.cadFaceOfTriangle, mesh.cadFaceOfTriangle, triangles, allTriangles, 0u);
    append(all.diagonals, mesh.diagonals, triangles, allTriangles, uint8_t(0));
    all.partOfTriangle.resize(allTriangles, all.parts.size() - 1);
}

}  // namespace

SourceMesh mergeFiles(std::vector<NamedMesh> files) {
    if (files.size() == 1) {
        for (SourceNode& part : files[0].mesh.parts)
            if (part.name.empty()) part.name = files[0].name;
        return std::move(files[0].mesh);
    }
    SourceMesh all;
    all.materials.clear();
    all.isZUp = files[0].mesh.isZUp;
    all.millimetresPerUnit = files[0].mesh.millimetresPerUnit;
    placeAmong(files, all);
    for (NamedMesh& file : files) {
        all.parts.push_back({file.name});
        appendMesh(std::move(file.mesh), all);
    }
    for (SourceField& field : all.fields)
        field.values.resize(field.isPerTriangle ? all.indices.size() / 3 : all.positions.size(), NAN);
    return all;
}

}  // namespace shadelab
