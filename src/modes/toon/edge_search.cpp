#include "modes/toon/edge_search.h"

namespace shadelab {

void EdgeSearch::run(const Frame& frame, const ToonTextures& textures, const Rect& bounds, int reach) {
    const Rect area = textures.laplacian().area();
    const gl::Texture& modelBlocks = textures.modelBlocks().texture();
    reach_ = reach;
    const auto bindLaplacian = [&](gl::Program& program) {
        program.set("laplacianTexture", textures.laplacian().texture());
        program.set("threshold", frame.settings.number("toon.threshold"));
    };
    const auto beginPass = [&](gl::Target& target, const char* file) -> gl::Program& {
        target.cover(area);
        target.wipe(area);
        return frame.graphics.programs.use({.vertex = "toon_blocks.vert", .fragment = file});
    };

    edgeBlocks_.mark(frame, area, bounds, "toon_edge_blocks.frag", [&](gl::Program& program) {
        bindLaplacian(program.set("modelBlockTexture", modelBlocks));
    });
    nearBlocks_.mark(frame, area, bounds.grown(reach), "toon_near_blocks.frag", [&](gl::Program& program) {
        program.set("edgeBlockTexture", edgeBlocks_.texture()).set("modelBlockTexture", modelBlocks);
        program.set("blockReach", (reach + Blocks::side - 1) / Blocks::side);
    });

    gl::Program& edges = beginPass(edges_, "toon_edges.frag");
    bindLaplacian(edges.set("smoothingRadius", frame.settings.flag("antialias") ? smoothingRadius : 0));
    edgeBlocks_.fill(edges, edges_, bounds, Blocks::Mark::Edge);

    gl::Program& rows = beginPass(rows_, "toon_rows.frag");
    rows.set("edgeTexture", edges_.texture()).set("reach", reach);
    nearBlocks_.fill(rows, rows_, bounds.grown(reach), Blocks::Mark::Edge);
}

void EdgeSearch::bindRows(gl::Program& program) const {
    program.set("rowTexture", rows_.texture()).set("reach", reach_);
}

}  // namespace shadelab
