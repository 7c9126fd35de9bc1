#include "core/mesh/grid.h"

namespace shadelab::meshing {

void addGrid(SourceMesh& mesh, ivec2 cells, const std::function<GridVertex(ivec2 place)>& vertexAt) {
    const auto addTriangle = [&](uint32_t a, uint32_t b, uint32_t c) {
        const auto& at = mesh.positions;
        if (at[a] == at[b] || at[b] == at[c] || at[c] == at[a]) return;
        for (const uint32_t index : {a, b, c}) mesh.indices.push_back(index);
    };
    for (int row = 0; row <= cells.y; ++row) {
        for (int column = 0; column <= cells.x; ++column) {
            const GridVertex vertex = vertexAt({column, row});
            const uint32_t here = mesh.positions.size(), above = here - cells.x - 1;
            mesh.positions.emplace_back(vertex.position);
            mesh.normals.emplace_back(vertex.normal);
            mesh.uvs.emplace_back(vertex.uv);
            if (row == 0 || column == 0) continue;
            addTriangle(above - 1, here - 1, here);
            addTriangle(above - 1, here, above);
        }
    }
}

}  // namespace shadelab::meshing
