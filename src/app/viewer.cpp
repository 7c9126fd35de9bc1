#include "app/viewer.h"

#include "core/camera_moves.h"
#include "core/sides.h"

namespace shadelab {

void Viewer::setModel(Model model) {
    if (renderer_) renderer_->forgetModel();
    arrangements_ = {};
    scene.screenPainting = scene.imagePainting = {};
    scene.model = std::move(model);
}

void Viewer::setPainting(Painting painting, bool isForImage) {
    if (renderer_) renderer_->graphics().lines.forgetPainting();
    (isForImage ? scene.imagePainting : scene.screenPainting) = std::move(painting);
}

Readiness Viewer::checkModel() const {
    ModelOptions wanted = chooseModelOptions(scene.settings);
    const ModelOptions& held = scene.model.facts.options;
    if (wanted.withEdges && !held.withEdges) return Readiness::Unusable;
    wanted.withEdges = held.withEdges;
    return wanted == held ? Readiness::Ready : Readiness::Stale;
}

const ModeKind* Viewer::findMoving() const {
    for (const ModeDescription* mode : listShownModes(scene.settings))
        if (findKind(*mode).isMoving(scene)) return &findKind(*mode);
    return nullptr;
}

bool Viewer::isAnimated() const {
    return !scene.settings.flag("paused") && (scene.settings.flag("camera.spin") || findMoving());
}

void Viewer::advance(double seconds) {
    if (scene.settings.flag("camera.spin")) spinCamera(scene.settings, seconds);
    if (const ModeKind* kind = findMoving()) kind->advance(scene, seconds);
}

void Viewer::drawPicture(ivec2 size, bool isDraft, bool isMoving, Step step) {
    const bool hasSurfaces = step != Step::Ink, hasInk = step != Step::Surfaces;
    gl::Programs& programs = renderer_->graphics().programs;
    programs.takeUsed(hasSurfaces ? std::vector<gl::ProgramRecipe>() : std::move(aheadRecipes_));
    if (!hasSurfaces) renderer_->swapPictures();
    gl::Target& output = hasInk ? renderer_->picture() : renderer_->ahead();
    if (hasSurfaces) output.cover({ivec2(0), size});
    renderer_->draw(scene,
                    {.settings = scene.settings,
                     .size = size,
                     .isDraft = isDraft,
                     .isMoving = isMoving,
                     .hasInk = hasInk,
                     .hasSurfaces = hasSurfaces},
                    output);
    (hasInk ? pictureRecipes_ : aheadRecipes_) = programs.takeUsed();
}

void Viewer::present() {
    renderer_->picture().showOnCanvas();
}

}  // namespace shadelab
