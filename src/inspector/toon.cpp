// Toon shading's four textures, and the filter that finds its edges.

#include "core/numbers.h"
#include "inspector/sections.h"

namespace shadelab::inspector {
namespace {

constexpr int loupeRadius = 7;  // Texels on each side of the middle one.

struct ToonTextures {
    const LentTexture *color, *normal, *depth, *laplacian;
};

/// Says why, if there are none.
std::optional<ToonTextures> findTextures(Ui& ui) {
    const Subject& subject = ui.subject;
    const LentTexture* depth = subject.find("depth");
    if (subject.settings.is("toon.view", "plain")) {
        ui.write(ui.takeRow(18), "The plain view runs no passes.", {Ink::Muted});
    } else if (!depth || depth->size != subject.pictureSize) {
        ui.write(ui.takeRow(18), "The passes have not run for this picture.", {Ink::Muted});
    } else {
        return ToonTextures{subject.find("color"), subject.find("normal"), depth, subject.find("laplacian")};
    }
    return std::nullopt;
}

/// The point to read, as fractions of the textures from their lower left.
vec2 choosePoint(const Subject& subject) {
    return subject.pointer.value_or(subject.pin.value_or(vec2(0.5f)));
}

/// Names the pixel as an image editor would, from the top left, and marks it in the picture.
void announce(Ui& ui, const LentTexture& depth, vec2 point) {
    const ivec2 texel = findTexel(depth, point);
    const ivec2 pixel(texel.x, depth.size.y - 1 - texel.y);
    ui.status = "pixel " + formatNumber(pixel.x) + ", " + formatNumber(pixel.y);
    const bool isWhole = ui.subject.settings.is("toon.view", "final");
    if (isWhole && ui.subject.pin == point) ui.mark(*ImGui::GetBackgroundDrawList(), vec2(pixel) + 0.5f);
}

void tag(Ui& ui, const Box& image, std::string_view name) {
    const vec2 size(ui.measure(name, Face::Tiny) + ui.px(10), ui.px(15));
    const vec2 low(image.low.x + ui.px(3), image.high.y - ui.px(3) - size.y);
    ui.list().AddRectFilled(low, low + size, ui.theme.color(Ink::Panel, 0.9f), ui.px(4));
    ui.label({low, low + size}, name, {Ink::Text, Face::Tiny, 0.5f});
}

/// The depths about `texel`, enlarged, with edge pixels picked out. Returns the texel that is clicked.
std::optional<ivec2> showLoupe(Ui& ui, const Box& box, const ToonTextures& textures, ivec2 texel) {
    static LentTexture edges;  // It must outlive the frame.
    edges = *textures.laplacian;
    edges.kind = Kind::Edges;

    const vec2 size = textures.depth->size;
    const vec2 low = vec2(texel + ivec2(-loupeRadius, loupeRadius + 1)) / size;
    const vec2 high = vec2(texel + ivec2(loupeRadius + 1, -loupeRadius)) / size;
    ui.image(*textures.depth, box, low, high);
    ui.image(edges, box, low, high, IM_COL32(255, 176, 32, 255));
    ui.outline(box);

    const float pitch = box.size().x / (2 * loupeRadius + 1);
    const Box nine = Box{box.at(vec2(0.5f)), box.at(vec2(0.5f))}.grown(vec2(1.5f * pitch));
    ui.list().AddRect(nine.low, nine.high, IM_COL32_WHITE, 0, 0, ui.px(3));
    ui.list().AddRect(nine.low, nine.high, IM_COL32(29, 27, 36, 255), 0, 0, ui.px(1));

    const Touch touch = ui.figure("Loupe", box);
    if (!touch.isNew) return std::nullopt;
    const ivec2 steps = ivec2((touch.pointer - box.low) / pitch) - loupeRadius;
    return glm::clamp(texel + ivec2(steps.x, -steps.y), ivec2(0), textures.depth->size - 1);
}

}  // namespace

void showToonTextures(Ui& ui) {
    const auto textures = findTextures(ui);
    if (!textures) return;
    // In the places that the pass views give them.
    const std::pair<const char*, const LentTexture*> shown[] = {{"Normal", textures->normal},
                                                                {"Depth", textures->depth},
                                                                {"Colour", textures->color},
                                                                {"Laplacian", textures->laplacian}};
    const ivec2 counts = ui.isCompact ? ivec2(4, 1) : ivec2(2, 2);
    const vec2 shape = textures->depth->size;
    const float height = ui.isCompact ? 60 : 2 * std::clamp(134 * shape.y / shape.x, 48.0f, 112.0f) + 4;
    const Box grid = ui.takeRow(height);

    Box boxes[4];
    vec2 point = choosePoint(ui.subject);
    for (int i = 0; i < 4; ++i) {
        boxes[i] = fitInside(grid.cell(i, counts, ui.px(4)), shape);
        const Touch touch = ui.figure(shown[i].first, boxes[i]);
        if (!touch.isOver) continue;
        point = glm::clamp((touch.pointer - boxes[i].low) / boxes[i].size(), 0.0f, 1.0f);
        point.y = 1 - point.y;
        ui.subject.pointer = point;
        if (touch.isHeld) ui.subject.pin = point;
    }
    for (int i = 0; i < 4; ++i) {
        ui.image(*shown[i].second, boxes[i], {0, 1}, {1, 0});
        ui.outline(boxes[i]);
        if (!ui.isCompact) tag(ui, boxes[i], shown[i].first);
        ui.mark(ui.list(), boxes[i].at({point.x, 1 - point.y}));
    }
    announce(ui, *textures->depth, point);

    const auto read = [&](const LentTexture* texture) {
        return ui.read(*texture, findTexel(*texture, point)).middle();
    };
    const vec4 color = read(textures->color);
    const bool isStale = ui.subject.settings.is("toon.view", "pass1");
    const std::string values[] = {color.a > 0 ? fixed(vec3(read(textures->normal)), 2) : "none",
                                  fixed(read(textures->depth).x, 5),
                                  color.a > 0 ? fixed(vec3(color), 2) : "background",
                                  isStale ? "not updated" : fixed(read(textures->laplacian).x, 5)};
    ui.takeRow(4);
    const Box table = ui.takeRow(34);
    const float middle = table.at(vec2(0.6f)).x;
    for (int i = 0; i < 4; ++i) {
        Box cell = table.cell(i, {2, 2});
        if (i % 2 == 0) cell.high.x = middle - ui.px(6);
        if (i % 2 == 1) cell.low.x = middle + ui.px(6);
        ui.write(cell, i == 3 ? "L" : shown[i].first, {Ink::Muted});
        ui.write(cell, values[i], {.align = 1});
    }
}

void showLaplacian(Ui& ui) {
    const auto textures = findTextures(ui);
    if (!textures) return;
    const LentTexture& depth = *textures->depth;
    const vec2 point = choosePoint(ui.subject);
    const ivec2 texel = findTexel(depth, point);
    announce(ui, depth, point);

    const Box row = ui.takeRow(ui.isCompact ? 60 : 75);
    const Box loupe{row.low, row.low + row.size().y};
    if (const auto clicked = showLoupe(ui, loupe, *textures, texel))
        ui.subject.pin = (vec2(*clicked) + 0.5f) / vec2(depth.size);

    const Neighbourhood around = ui.read(depth, texel);
    const Box grid{{loupe.high.x + ui.px(8), row.low.y}, row.high};
    double neighbours = 0;
    for (int i = 0; i < 9; ++i) {
        const float value = around.values[3 * (2 - i / 3) + i % 3].x;
        const bool isMiddle = i == 4;
        if (!isMiddle) neighbours += value;
        const Box cell = grid.cell(i, {3, 3}, ui.px(2));
        ui.list().AddRectFilled(cell.low, cell.high, ui.theme.color(isMiddle ? Ink::AccentSoft : Ink::Sunken),
                                ui.px(4));
        ui.write(cell, fixed(value, 5), {isMiddle ? Ink::Accent : Ink::Text, Face::Text, 0.5f});
    }

    const double own = around.middle().x;
    const double laplacian = neighbours - 8 * own;
    const double threshold = ui.subject.settings.exact("toon.threshold");
    ui.takeRow(4);
    const Box rest =
        ui.write(ui.takeRow(17), "L = " + fixed(neighbours, 5) + " − 8 × " + fixed(own, 5) + " = ");
    ui.write(rest, fixed(laplacian, 5), {.face = Face::Strong});
    const bool isEdge = laplacian >= threshold;
    ui.write(ui.takeRow(17),
             (isEdge ? "L ≥ " : "L < ") + formatNumber(threshold) +
                 (isEdge ? ": an edge pixel" : ": not an edge pixel"),
             {Ink::Muted});
}

}  // namespace shadelab::inspector
