#include "mesh/support.h"

#include <fstream>

namespace shadelab::test {

SourceMesh makeBareShape(std::string_view name) {
    SourceMesh shape = makeShape(name);
    return {.positions = std::move(shape.positions), .indices = std::move(shape.indices)};
}

SourceMesh readBunny() {
    SourceMesh mesh;
    std::ifstream file(BUNNY_OBJ);
    char kind = 0;
    for (vec3 row; file >> kind >> row.x >> row.y >> row.z;) {
        if (kind == 'v') mesh.positions.push_back(row);
        for (int k = 0; k < 3 && kind == 'f'; ++k) mesh.indices.push_back(uint32_t(row[k]) - 1);
    }
    return mesh;
}

SourceMesh makeSheet(ivec2 cells, const std::function<vec3(vec2)>& place) {
    SourceMesh mesh;
    for (int y = 0; y <= cells.y; ++y) {
        for (int x = 0; x <= cells.x; ++x) {
            const uint32_t here = mesh.positions.size(), below = here - cells.x - 1;
            mesh.positions.push_back(place(vec2(x, y) / vec2(cells)));
            if (x > 0 && y > 0)
                mesh.indices.insert(mesh.indices.end(), {below - 1, below, here, below - 1, here, here - 1});
        }
    }
    return mesh;
}

SourceMesh subdivide(const SourceMesh& mesh) {
    SourceMesh finer;
    for (size_t first = 0; first < mesh.indices.size(); first += 3) {
        const uint32_t base = finer.positions.size();
        for (size_t k = 0; k < 3; ++k) {
            const vec3 corner = mesh.positions[mesh.indices[first + k]];
            finer.positions.push_back(corner);
            finer.positions.push_back((corner + mesh.positions[mesh.indices[first + (k + 1) % 3]]) / 2.0f);
        }
        for (const uint32_t k : {0, 1, 5, 1, 2, 3, 5, 3, 4, 1, 3, 5}) finer.indices.push_back(base + k);
    }
    return finer;
}

void append(SourceMesh& mesh, const SourceMesh& other, float scale, vec3 offset) {
    for (const uint32_t index : other.indices) mesh.indices.push_back(index + mesh.positions.size());
    for (const vec3& position : other.positions) mesh.positions.push_back(position * scale + offset);
}

vec3 findAreaVector(const Mesh& mesh, size_t triangle) {
    const auto at = [&](size_t k) { return mesh.positions[mesh.indices[3 * triangle + k]]; };
    return glm::cross(at(1) - at(0), at(2) - at(0));
}

float findWorstAgreement(const Mesh& mesh) {
    float worst = 1;
    for (size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
        const vec3 normal = glm::normalize(findAreaVector(mesh, triangle));
        for (size_t k = 0; k < 3; ++k)
            worst = std::min(worst, glm::dot(normal, mesh.normals[mesh.indices[3 * triangle + k]].unpack()));
    }
    return worst;
}

double findVolume(const Mesh& mesh) {
    double volume = 0;
    for (size_t triangle = 0; triangle < mesh.triangleCount(); ++triangle)
        volume += glm::dot(findAreaVector(mesh, triangle), mesh.positions[mesh.indices[3 * triangle]]) / 6;
    return volume;
}

}  // namespace shadelab::test
