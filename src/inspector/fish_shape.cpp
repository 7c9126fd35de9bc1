// The editor of the fish's shape table.

#include "core/fish/profile.h"
#include "core/numbers.h"
#include "inspector/plot.h"
#include "inspector/sections.h"

namespace shadelab::inspector {
namespace {

/// A press on one of the two outlines. It moves one row; once it strays sideways, it draws the outline.
struct Drag {
    int column = -1;   ///< Of the table: 0 for half-heights, 1 for half-widths, −1 while nothing is held.
    float range = 1;   ///< The graph's, which mustn't change under the pointer.
    float side = 1;    ///< −1 on the mirrored half.
    float offset = 0;  ///< From the pointer to the point that it took hold of.
    int row = 0;
    bool isSweeping = false;
};

std::string formatProfile(const FishProfile& profile) {
    const auto format = [](float value) { return formatNumber(std::round(value * 1e4) / 1e4); };
    std::string text;
    for (const vec2 row : profile) text += (text.empty() ? "" : ";") + format(row.x) + "," + format(row.y);
    return text;
}

/// `place` is the pointer's, in rows.
void moveRows(FishProfile& profile, Drag& drag, float place, float pointed) {
    drag.isSweeping |= std::abs(place - float(drag.row)) > 1.5f;
    const int from = std::min(drag.row, int(profile.size()) - 1);
    const int to = drag.isSweeping ? int(std::lround(place)) : from;
    const float start = profile[from][drag.column];
    const float end =
        std::clamp(drag.side * pointed + (drag.isSweeping ? 0 : drag.offset), 0.0f, largestProfileValue);
    for (int row = std::min(from, to); row <= std::max(from, to); ++row) {
        const float value = row == to ? end : glm::mix(start, end, float(row - from) / float(to - from));
        if (row != from || from == to) profile[row][drag.column] = std::round(value * 100) / 100;
    }
    drag.row = to;
}

void showOutline(Ui& ui, int column, float height) {
    static Drag drag;
    const std::string& text = ui.subject.settings.text("fish.profile");
    FishProfile profile = *parseProfile(text);
    const int last = int(profile.size()) - 1;
    float range = 0.5f;
    for (const vec2 row : profile) range = std::max(range, 1.1f * row[column]);
    if (drag.column == column) range = drag.range;

    // x runs from the tail to the snout, as the fish lies in the picture.
    const std::string name = column == 0 ? "Half-height" : "Half-width";
    const Plot plot(ui, name, ui.takeRow(ui.isCompact ? 78 : height), {0, -range}, {1, range});
    const Touch& touch = plot.touch();
    const float pointed = plot.pointed().y;
    const float place = std::clamp(1 - plot.pointed().x, 0.0f, 1.0f) * float(last);
    int row = int(std::lround(place));
    if (touch.isNew) {
        // A press that only just misses a point on the midline is still meant for that point.
        const float side = pointed < -0.2f * range ? -1 : 1;
        drag = {column, range, side, profile[row][column] - side * pointed, row};
    }
    if (drag.column == column && !touch.isHeld) drag.column = -1;
    if (drag.column == column) {
        if (vec2(ImGui::GetIO().MouseDelta) != vec2(0) && !touch.isNew) {
            moveRows(profile, drag, place, pointed);
            ui.newProfile = formatProfile(profile);
        }
        row = std::min(drag.row, last);
    }
    if (touch.isOver) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);

    for (const float side : {-1.0f, 1.0f}) {
        const auto curve = plot.trace([&](float x) { return side * sampleProfile(profile, 1 - x)[column]; });
        plot.fill(curve, ui.theme.color(Ink::Accent, 0.18f));
        plot.stroke(curve, ui.theme.color(Ink::Accent, side > 0 ? 1 : 0.45f), 1.25f);
    }
    const auto locateRow = [&](int at) { return vec2(1 - float(at) / float(last), profile[at][column]); };
    for (int i = 0; i <= last; ++i) plot.dot(locateRow(i), ui.theme.color(Ink::Accent), 2.5f);
    if (touch.isOver) plot.dot(locateRow(row), ui.theme.color(Ink::Text), 4);

    ui.takeRow(2);
    const Box caption = ui.takeRow(20);
    if (touch.isOver) {
        const Box rest = ui.write(caption, name + " of row " + formatNumber(row + 1) + ":  ", {Ink::Muted});
        ui.write(rest, fixed(profile[row][column], 2));
    } else {
        ui.write(caption, name + "s: drag to reshape", {Ink::Muted});
    }
    // Where both outlines show, one button serves them.
    const Box reset{{caption.high.x - ui.px(46), caption.low.y}, caption.high};
    if (text != table::startingProfile && (column == 0 || ui.isCompact) && ui.textButton("Reset", reset))
        ui.newProfile = table::startingProfile;
}

}  // namespace

void showHalfHeights(Ui& ui) {
    showOutline(ui, 0, 116);
}

void showHalfWidths(Ui& ui) {
    showOutline(ui, 1, 60);
}

}  // namespace shadelab::inspector
