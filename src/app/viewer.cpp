#include "app/viewer.h"

#include "core/camera_moves.h"

namespace shadelab {

void Viewer::setModel(Model model) {
    if (renderer_) {
        renderer_->graphics().model = {};
        renderer_->graphics().lines.forgetModel();
    }
    scene.model = std::move(model);
}

Readiness Viewer::checkModel() const {
    const ModelOptions wanted = chooseModelOptions(scene.settings);
    const ModelOptions& held = scene.model.facts.options;
    if (wanted.withEdges && !held.withEdges) return Readiness::Unusable;
    return wanted.normals == held.normals && wanted.creaseDegrees == held.creaseDegrees ? Readiness::Ready
                                                                                        : Readiness::Stale;
}

bool Viewer::isAnimated() const {
    return !scene.settings.flag("paused") &&
           (scene.settings.flag("camera.spin") || modeKind().isMoving(scene));
}

void Viewer::advance(double seconds) {
    if (scene.settings.flag("camera.spin")) spinCamera(scene.settings, seconds);
    modeKind().advance(scene, seconds);
}

void Viewer::drawPicture(ivec2 size, bool isDraft) {
    gl::Programs& programs = renderer_->graphics().programs;
    programs.takeUsed();
    renderer_->picture().cover({ivec2(0), size});
    renderer_->draw(scene, {.settings = scene.settings, .size = size, .isDraft = isDraft},
                    renderer_->picture());
    pictureRecipes_ = programs.takeUsed();
}

void Viewer::present() {
    gl::showOnCanvas(renderer_->picture());
}

}  // namespace shadelab
