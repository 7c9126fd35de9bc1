#include "app/renderer.h"

#include <cmath>

namespace shadelab {

int locateDivider(const Settings& settings, int width) {
    return findComparedMode(settings) ? int(std::lround(settings.exact("compare.split") * width)) : width;
}

Mode& Renderer::mode(const ModeKind& kind) {
    for (const auto& [known, mode] : modes_)
        if (known == &kind) return *mode;
    return *modes_.emplace_back(&kind, kind.create()).second;
}

Frame Renderer::makeFrame(const Scene& scene, const Shot& shot, const gl::Target& output) {
    return {.scene = scene,
            .settings = shot.settings,
            .view = View(shot.settings, shot.size),
            .graphics = graphics_,
            .output = output,
            .region = output.area(),
            .isTransparent = shot.isTransparent,
            .isDraft = shot.isDraft && !scene.model.draft.indices.empty()};
}

void Renderer::draw(const Scene& scene, const Shot& shot, const gl::Target& output) {
    Frame frame = makeFrame(scene, shot, output);
    if (shot.settings.flag("compare.difference") && findComparedMode(shot.settings))
        return comparison_.draw(*this, frame);
    const int divider = locateDivider(shot.settings, shot.size.x);

    frame.region = output.area().within({{0, 0}, {divider, shot.size.y}});
    if (!frame.region.isEmpty()) mode(findMode(shot.settings.text("mode"))).draw(frame);
    frame.region = output.area().within({{divider, 0}, shot.size});
    if (!frame.region.isEmpty()) mode(*findComparedMode(shot.settings)).draw(frame);
}

}  // namespace shadelab
