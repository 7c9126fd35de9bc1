#include "modes/toon/textures.h"

#include "modes/mesh_pass.h"

namespace shadelab {

void ToonTextures::drawSurfaces(const Frame& frame, const Rect& area, const Rect& bounds) {
    if (laplacian_.area().isEmpty()) {
        // Until pass 2 first runs, the debug view needs something to show.
        laplacian_.cover({ivec2(0), ivec2(1)});
        laplacian_.clear(laplacian_.area());
    }
    surfaces_.cover(area, frame.needsStencil());
    surfaces_.wipe(area);
    surfaces_.bind(bounds);
    drawModel(frame, {.recipe = {.vertex = "per_pixel.vert", .fragment = "toon_surfaces.frag"}}, area, area);
}

void ToonTextures::drawLaplacian(const Frame& frame, const Rect& bounds) {
    laplacianPicture_ = frame.view.size;
    const Rect touched = bounds.grown(1);
    modelBlocks_.mark(frame, surfaces_.area(), touched, "toon_model_blocks.frag",
                      [&](gl::Program& program) { program.set("depthTexture", surfaces_.texture(2)); });
    laplacian_.cover(surfaces_.area());
    laplacian_.wipe(laplacian_.area());
    const Settings& settings = frame.settings;
    gl::Program& program =
        frame.graphics.programs.use({.vertex = "toon_blocks.vert",
                                     .fragment = "toon_laplacian.frag",
                                     .defines = settings.flag("toon.creases") ? "CREASES" : ""});
    program.set("crease", vec2(std::cos(glm::radians(settings.number("model.crease"))),
                               settings.number("toon.threshold")));
    bindSurfaces(frame, program);
    modelBlocks_.fill(program, laplacian_, touched, Blocks::Mark::Model);
}

void ToonTextures::bindSurfaces(const Frame& frame, gl::Program& program) const {
    program.set("colorTexture", surfaces_.texture(0)).set("normalTexture", surfaces_.texture(1));
    program.set("depthTexture", surfaces_.texture(2)).set("isPerspective", frame.view.isPerspective);
}

}  // namespace shadelab
