#include "modes/toon/edge_search.h"

#include "gl/pipeline.h"

namespace shadelab {
namespace {

void beginPass(gl::Target& target, const Rect& area, const Rect& needed) {
    target.cover(area);
    target.clear(area);
    target.bind(needed);
}

}  // namespace

void EdgeSearch::run(const Frame& frame, const gl::Target& laplacian, const Rect& bounds, int reach) {
    gl::Programs& programs = frame.graphics.programs;
    const Rect area = laplacian.area();
    reach_ = reach;
    blockSize_ = std::clamp(reach, 4, 32);
    const auto countBlocks = [&](auto pixels) { return (pixels + blockSize_ - 1) / blockSize_; };
    const Rect allBlocks{ivec2(0), countBlocks(area.size())};
    const Rect local = bounds.within(area).moved(-area.low);
    const Rect usedBlocks{local.low / blockSize_, countBlocks(local.high)};

    beginPass(edges_, area, bounds);
    programs.use({.fragment = "toon_edges.frag"})
        .set("laplacianTexture", laplacian.texture())
        .set("threshold", frame.settings.number("toon.threshold"))
        .set("smoothingRadius", frame.settings.flag("antialias") ? smoothingRadius : 0);
    gl::fillTarget();

    beginPass(blocks_, allBlocks, usedBlocks);
    programs.use({.fragment = "toon_blocks.frag"})
        .set("edgeTexture", edges_.texture())
        .set("blockSize", blockSize_);
    gl::fillTarget();

    beginPass(nearBlocks_, allBlocks, usedBlocks.grown(countBlocks(reach)));
    programs.use({.fragment = "toon_near_blocks.frag"})
        .set("blockTexture", blocks_.texture())
        .set("blockReach", countBlocks(reach));
    gl::fillTarget();

    beginPass(rows_, area, bounds.grown(reach));
    bindBlocks(programs.use({.fragment = "toon_rows.frag"}).set("edgeTexture", edges_.texture()));
    gl::fillTarget();
}

void EdgeSearch::bindBlocks(gl::Program& program) const {
    program.set("nearBlockTexture", nearBlocks_.texture()).set("blockSize", blockSize_).set("reach", reach_);
}

void EdgeSearch::bindRows(gl::Program& program) const {
    bindBlocks(program.set("rowTexture", rows_.texture()));
}

}  // namespace shadelab
