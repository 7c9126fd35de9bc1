// The textures that the fish's fragment shader reads.

#include "core/numbers.h"
#include "inspector/sections.h"

namespace shadelab::inspector {
namespace {

constexpr float detailSide = 44;  // In CSS pixels, and in texels.

/// The texels about `point` at their own size, since scales vanish in a map this small. They go beside the
/// map where there is room, or else over a corner away from the point.
void showDetail(Ui& ui, const LentTexture& map, const Box& cell, const Box& whole, vec2 point) {
    const bool isBeside = cell.high.x - whole.high.x >= ui.px(detailSide);
    const Box room = isBeside ? cell : whole.grown(vec2(-ui.px(3)));
    const vec2 corner = isBeside ? vec2(1, 0.5f) : vec2(point.x < 0.45f, point.y <= 0.5f);
    const vec2 low = glm::round(room.low + corner * (room.size() - ui.px(detailSide)));
    const Box box{low, low + ui.px(detailSide)};
    const vec2 reach = detailSide / 2 / vec2(map.size);
    ui.swatch(box.grown(vec2(ui.px(1))), vec3(1));
    ui.image(map, box, point - reach, point + reach);
}

}  // namespace

void showBumpMaps(Ui& ui) {
    const LentTexture* maps[] = {ui.subject.find("Height field"), ui.subject.find("Normal map")};
    if (!maps[0] || !maps[1]) return;
    const vec2 shape = maps[0]->size;
    const Box row = ui.takeRow(ui.isCompact ? 64 : std::clamp(134 * shape.y / shape.x, 48.0f, 100.0f));

    static vec2 pin(0.5f);  // As in the image files, v runs downward.
    vec2 point = pin;
    Box cells[2], boxes[2];
    for (int i = 0; i < 2; ++i) {
        Box cell = row.cell(i, {2, 1}, ui.px(ui.isCompact ? 16 : 4));
        cells[i] = cell;
        if (ui.isCompact) cell.high.x -= ui.px(detailSide + 4);
        boxes[i] = fitInside(cell, shape);
        const Touch touch = ui.figure(maps[i]->name, boxes[i]);
        if (touch.isOver) point = glm::clamp((touch.pointer - boxes[i].low) / boxes[i].size(), 0.0f, 1.0f);
        if (touch.isHeld) pin = point;
    }
    const ivec2 texel = findTexel(*maps[0], point);
    ui.status = "texel " + formatNumber(texel.x) + ", " + formatNumber(texel.y);

    // Decoded as core/fish/maps.h describes.
    const vec4 grey = ui.read(*maps[0], texel).middle();
    const vec3 normal = (255.0f * vec3(ui.read(*maps[1], texel).middle()) - 128.0f) / 127.5f;
    const std::string values[] = {fixed((grey.r + grey.g + grey.b) / 3, 3), fixed(normal, 2)};
    const Box captions = ui.takeRow(34);
    for (int i = 0; i < 2; ++i) {
        ui.image(*maps[i], boxes[i], {0, 0}, {1, 1});
        ui.outline(boxes[i]);
        ui.mark(ui.list(), boxes[i].at(point));
        showDetail(ui, *maps[i], cells[i], boxes[i], point);
        const Box caption = captions.cell(i, {2, 1}, ui.px(4));
        ui.write(caption.cell(0, {1, 2}), maps[i]->name, {Ink::Muted, Face::Tiny, 0.5f});
        ui.write(caption.cell(1, {1, 2}), values[i], {.align = 0.5f});
    }
}

void showSpecularTable(Ui& ui) {
    const LentTexture* table = ui.subject.find("Specular table");
    if (!table) return;
    const Box box = ui.takeRow(ui.isCompact ? 40 : 22);
    const Touch touch = ui.figure("Entries", box);
    const float halfPeak = std::pow(0.5f, 1 / ui.subject.settings.number("fish.exponent"));
    const int entry =
        findTexel(*table, vec2(touch.isOver ? (touch.pointer.x - box.low.x) / box.size().x : halfPeak)).x;
    const float NoH = float(entry) / float(table->size.x - 1);

    ui.image(*table, box, {0, 0}, {1, 1});
    ui.outline(box);
    // The pointer's mark stays off the strip, whose bright end is narrow.
    const vec2 tip = box.at({NoH, 1}) + vec2(0, ui.px(1));
    ui.list().AddTriangleFilled(tip, tip + vec2(ui.px(4), ui.px(5)), tip + vec2(-ui.px(4), ui.px(5)),
                                ui.theme.color(Ink::Accent));
    ui.takeRow(7);
    const Box row = ui.takeRow(18);
    ui.write(row, "Entry " + formatNumber(entry) + ", n·h = " + fixed(NoH, 4), {Ink::Muted});
    ui.write(row, fixed(ui.read(*table, {entry, 0}).middle().r, 3), {.align = 1});
}

}  // namespace shadelab::inspector
