#include "modes/painter/line_painter.h"

#include "core/sides.h"
#include "modes/frame.h"

namespace shadelab {

const gl::Texture& LinePainter::upload(const Painting& painting) {
    if (std::exchange(uploaded_, &painting) != &painting)
        points_.emplace(std::as_bytes(std::span(painting.points)), 4).upload();
    return points_->texture();
}

void LinePainter::paint(const Frame& frame, const Painting& painting, bool withLines) {
    const Settings& settings = frame.settings;
    const bool isSheet = !settings.is("sheet", "off"), isSameSize = painting.size == frame.view.size;
    LineStyle style = choosePens(settings, frame.view.widthScale(), withLines);
    const PenStyle needle = std::exchange(style[Pen::Needle], {});
    LiveLines& live = frame.gpuModel.liveLines;

    if (const uint64_t key = namePainting(settings, frame.view.size); key != 0) {
        // The GPU can't lay out a sheet, so the last one stays until the next arrives.
        const bool isExact = isSheet ? isSameSize && !painting.paper.isEmpty() : painting.key == key;
        // In a comparison only the other side may have lines. The painting then lacks the wires that lie
        // under them.
        const bool isForOther = !isSheet && !withLines && showsLines(settings);
        const gl::Texture* points = painting.points.empty() ? nullptr : &upload(painting);
        if (!isSheet && (!isExact || isForOther)) live.draw(frame, style, ink_, painting.guides, points);
        for (const Painting::Layer& layer : painting.layers)
            if (isExact ? !(isForOther && isLineOfModel(layer.pen)) : layer.isFixed && isSameSize)
                paintLayer(frame, painting, layer);
    }
    if (needle.width > 0 && !isSheet) live.drawNeedles(frame, needle, ink_);
    ink_.finish(frame);
}

void LinePainter::paintLayer(const Frame& frame, const Painting& painting, const Painting::Layer& layer) {
    const Rect area = layer.bounds.within(frame.region);
    if (area.isEmpty()) return;
    if (layer.width == 0)
        return ink_.fill(frame, area, layer.color, points_->texture(), layer.first, layer.count);
    const Ink::Area patches{painting.bounds().within(frame.region), &points_->texture(),
                            painting.firstOfPatches,
                            uint32_t(painting.points.size()) - painting.firstOfPatches};
    ink_.beginStrokes(frame, patches, layer.color, layer.width, "painting.vert")
        .set("points", points_->texture())
        .set("isFan", false);
    drawPieces(layer.first, layer.count);
}

}  // namespace shadelab
