#include "app/renderer.h"

#include <cmath>

namespace shadelab {

int locateDivider(const Settings& settings, int width) {
    return findComparedMode(settings) ? int(std::lround(settings.exact("compare.split") * width)) : width;
}

Mode& Renderer::mode(const ModeDescription& description) {
    for (const auto& [known, mode] : modes_)
        if (known == &description) return *mode;
    return *modes_.emplace_back(&description, findKind(description).create()).second;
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

    Rect side{{0, 0}, {divider, shot.size.y}};
    for (const ModeDescription* shown : listShownModes(shot.settings)) {
        frame.region = output.area().within(std::exchange(side, {{divider, 0}, shot.size}));
        if (frame.region.isEmpty()) continue;
        mode(*shown).draw(frame);
        if (drawsLines(*shown, shot.settings)) graphics_.lines.paint(frame);
    }
}

}  // namespace shadelab
