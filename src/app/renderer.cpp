#include "app/renderer.h"

#include <cmath>

#include "core/mesh/prepare.h"
#include "core/sides.h"
#include "modes/mesh_pass.h"

namespace shadelab {
namespace {

bool takesInk(const ModeDescription& description, const Settings& settings) {
    return description.usesModel && description.quadrants(settings).empty();
}

}  // namespace

int locateDivider(const Settings& settings, int width) {
    return findComparedMode(settings) ? int(std::lround(settings.exact("compare.split") * width)) : width;
}

Mode& Renderer::mode(const ModeDescription& description) {
    for (const auto& [known, mode] : modes_)
        if (known == &description) return *mode;
    return *modes_.emplace_back(&description, findKind(description).create()).second;
}

View makeView(const Viewport& viewport, ivec2 size) {
    View view(viewport.camera, size);
    view.center = viewport.center;
    view.pixelsPerUnit = viewport.pixelsPerUnit;
    return view;
}

void Renderer::forgetModel() {
    gpuModel_ = std::make_unique<GpuModel>();
    right_.reset();
    graphics_.lines.forgetPainting();
}

Frame Renderer::makeFrame(const Scene& scene, const Shot& shot, const gl::Target& output, bool isRight) {
    ModelOptions options = scene.model.facts.options;
    if (isRight && shot.settings.text("compare.settings").contains("model.")) {
        const ModelOptions wanted = chooseModelOptions(shot.settings);
        options.normals = wanted.normals;
        options.creaseDegrees = wanted.creaseDegrees;
    }
    const bool hasOwn = options != scene.model.facts.options;
    if (hasOwn && (!right_ || right_->model.facts.options != options)) {
        right_ = std::make_unique<RightModel>();
        right_->model = prepareAgain(scene.model, options);
    }
    const Model& model = hasOwn ? right_->model : scene.model;
    GpuModel& gpuModel = hasOwn ? right_->gpuModel : *gpuModel_;
    const bool usesModel = findMode(shot.settings.text("mode")).usesModel;
    return {.scene = scene,
            .settings = shot.settings,
            .model = model,
            .gpuModel = gpuModel,
            .view = usesModel ? gpuModel.arrange(model, shot.settings).makeView(shot.settings, shot.size)
                              : View(shot.settings, shot.size),
            .graphics = graphics_,
            .output = output,
            .region = output.area(),
            .isTransparent = shot.isTransparent,
            .isDraft = shot.isDraft && !model.draft.indices.empty(),
            .isMoving = shot.isMoving};
}

void Renderer::draw(const Scene& scene, const Shot& shot, const gl::Target& output) {
    if (shot.settings.flag("compare.difference") && findComparedMode(shot.settings) &&
        shot.settings.is("sheet", "off")) {
        if (shot.hasSurfaces) comparison_.draw(*this, makeFrame(scene, shot, output));
        return;
    }
    const Painting& painting = shot.painting ? *shot.painting : scene.screenPainting;
    const int divider = locateDivider(shot.settings, shot.size.x);

    bool isRight = false;
    forEachSide(shot.settings, [&](const ModeDescription& shown, const Settings& settings) {
        const Rect side = isRight ? Rect{{divider, 0}, shot.size} : Rect{{0, 0}, {divider, shot.size.y}};
        const Shot own{settings, shot.size, &painting, shot.isTransparent, shot.isDraft, shot.isMoving};
        Frame frame = makeFrame(scene, own, output, std::exchange(isRight, true));
        frame.region = output.area().within(side);
        if (frame.region.isEmpty()) return;
        if (shot.hasSurfaces) drawUnderInk(frame, shown, painting);
        if (shot.hasInk && takesInk(shown, settings))
            graphics_.lines.paint(frame, painting, drawsLines(shown, settings));
    });
}

void Renderer::drawUnderInk(const Frame& frame, const ModeDescription& description,
                            const Painting& painting) {
    if (!takesInk(description, frame.settings)) return mode(description).draw(frame);
    if (!frame.settings.is("sheet", "off")) return drawSheet(frame, description, painting);
    if (frame.settings.number("ground") == 0) return drawSurfaces(frame, description);
    Frame bare = frame;
    bare.isTransparent = true;
    drawSurfaces(bare, description);
    frame.gpuModel.groundShadow.paintUnder(frame, frame.background());
}

void Renderer::drawSurfaces(const Frame& frame, const ModeDescription& description) {
    mode(description).draw(frame);
    if (!description.isLinesOnly && std::ranges::any_of(frame.arrangement().parts, &Placement::isGhost))
        drawGhosts(frame);
}

void Renderer::drawSheet(const Frame& frame, const ModeDescription& description, const Painting& painting) {
    constexpr vec4 desk(0.87f, 0.87f, 0.89f, 1);
    frame.output.clear(frame.region, frame.isTransparent ? vec4(0) : desk);
    if (painting.size != frame.view.size) return;
    frame.output.clear(frame.region.within(painting.paper), frame.background());
    for (const Viewport& viewport : painting.viewports) {
        Frame own = frame;
        own.view = makeView(viewport, painting.size);
        own.region = frame.region.within(viewport.area);
        if (!own.region.isEmpty()) drawSurfaces(own, description);
    }
}

/// Only the nearest ghost at each pixel shows, so that a stack of them stays faint.
void Renderer::drawGhosts(const Frame& frame) {
    ghosts_.cover(frame.tile(), frame.needsStencil());
    ghosts_.clear(frame.region);
    drawModel(frame, makeDepthPass());
    drawModel(frame, {.recipe = {.vertex = "per_pixel.vert", .fragment = "ghost.glsl per_pixel.frag"},
                      .layer = Layer::Ghosts});
    frame.output.bind(frame.region);
    graphics_.programs.use({.fragment = "ghost_over.frag"}).set("ghosts", ghosts_.texture());
    gl::fillTarget({.blend = gl::Blend::Over});
}

}  // namespace shadelab
