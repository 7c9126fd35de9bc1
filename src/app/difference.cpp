#include "app/difference.h"

#include "app/renderer.h"
#include "core/sides.h"
#include "gl/pipeline.h"

namespace shadelab {
namespace {

/// Two right ways to work out one equation may round to neighbouring 255ths.
constexpr int rounding = 1;

}  // namespace

void Comparison::drawSides(Renderer& renderer, const Frame& frame) {
    gl::Target* side = &left_;
    forEachSide(frame.settings, [&](const ModeDescription& shown, const Settings& settings) {
        const Shot shot{
            .settings = settings, .size = frame.view.size, .isTransparent = true, .isDraft = frame.isDraft};
        side->cover(frame.tile());
        const Frame whole = renderer.makeFrame(frame.scene, shot, *side, side == &right_);
        side = &right_;
        renderer.mode(shown).draw(whole);
        // Lines that lie over shading are no part of it.
        if (shown.isLinesOnly) frame.graphics.lines.paint(whole, frame.scene.screenPainting, true);
    });
}

void Comparison::draw(Renderer& renderer, const Frame& frame) {
    drawSides(renderer, frame);
    frame.output.bind(frame.region);
    frame.graphics.programs.use({.fragment = "difference.frag"})
        .set("leftTexture", left_.texture())
        .set("rightTexture", right_.texture())
        .set("rounding", float(rounding))
        .set("background", frame.background());
    gl::fillTarget();
}

Difference Comparison::measure(Renderer& renderer, const Frame& frame) {
    drawSides(renderer, frame);
    const ivec2 size = frame.tile().size();
    const size_t count = size_t(size.x) * size.y;
    std::vector<Rgba8> pixels(2 * count);
    left_.read(frame.tile(), pixels.data(), size.x);
    right_.read(frame.tile(), &pixels[count], size.x);

    Difference result;
    for (size_t i = 0; i < count; ++i) {
        const glm::ivec4 left = pixels[i];
        const glm::ivec4 right = pixels[count + i];
        if (left.a == 0 && right.a == 0) continue;
        const glm::ivec4 gap = glm::abs(left - right);
        const int worst = std::max({gap.r, gap.g, gap.b, gap.a});
        result.largest = std::max(result.largest, worst);
        result.mean += worst;
        result.share += worst > rounding ? 1 : 0;
        ++result.pixels;
    }
    result.mean /= std::max(result.pixels, 1u);
    result.share /= std::max(result.pixels, 1u);
    return result;
}

}  // namespace shadelab
