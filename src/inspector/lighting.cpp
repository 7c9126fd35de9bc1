// Plots of the lighting equations.

#include "core/numbers.h"
#include "inspector/plot.h"
#include "inspector/sections.h"

namespace shadelab::inspector {

/// Gooch's shader, compiled as C++, so that the ramp is of the very text that draws the picture.
namespace glsl {

using namespace glm;

// GLSL's literals are floats.
vec3 operator*(double factor, vec3 vector) {
    return float(factor) * vector;
}
vec3 operator*(vec3 vector, double factor) {
    return factor * vector;
}

#define uniform
#include "gooch.glsl"
#undef uniform

}  // namespace glsl

namespace {

/// Labels the two ends of the x axis, and names it between them.
void labelAxis(Ui& ui, std::string_view first, std::string_view name, std::string_view last) {
    const Box row = ui.takeRow(18).grown({-ui.px(4), 0});
    ui.label(row, first, {Ink::Muted, Face::Tiny, 0});
    ui.label(row, name, {Ink::Muted, Face::Tiny, 0.5f});
    ui.label(row, last, {Ink::Muted, Face::Tiny, 1});
}

}  // namespace

void showHighlight(Ui& ui) {
    const Settings& settings = ui.subject.settings;
    const bool isFish = ui.subject.shows("fish");
    const bool isBlinn = isFish || settings.flag("phong.blinn");
    const float exponent = isFish ? settings.number("fish.exponent") : settings.number("phong.exponent");
    const auto shine = [&](float degrees) {
        return std::pow(std::max(std::cos(glm::radians(degrees)), 0.0f), exponent);
    };
    const float halfPeak = glm::degrees(std::acos(std::pow(0.5f, 1 / exponent)));

    const Plot plot(ui, "Falloff", ui.takeRow(ui.isCompact ? 62 : 76), {0, 0}, {90, 1});
    for (const float degrees : {30.0f, 60.0f}) plot.ruleX(degrees, ui.theme.color(Ink::Edge, 0.2f));
    plot.ruleY(0.5f, ui.theme.color(Ink::Edge, 0.2f));
    if (settings.is("mode", "toon") && settings.number("toon.bands") > 0) {
        const ImVec2 flatSpot[] = {plot.locate({0, 1}), plot.locate({halfPeak, 1})};
        plot.fill(flatSpot, ui.theme.color(Ink::Edge, 0.3f));
    }
    const auto curve = plot.trace(shine);
    plot.fill(curve, ui.theme.color(Ink::Accent, 0.18f));
    plot.stroke(curve, ui.theme.color(Ink::Accent));
    const float angle = plot.chooseX(0.5f, halfPeak);
    plot.dot({angle, shine(angle)}, ui.theme.color(Ink::Accent));
    labelAxis(ui, "0°", isBlinn ? "angle between n and h" : "angle between r and v", "90°");

    const Box row = ui.takeRow(18);
    ui.write(row, (plot.touch().isOver ? "At " : "Half its peak at ") + fixed(angle, 1) + "°", {Ink::Muted});
    ui.write(row,
             (isBlinn ? "(n·h)^" : "(r·v)^") + formatNumber(std::round(exponent * 100.0) / 100) + " = " +
                 fixed(shine(angle), 3),
             {.align = 1});
}

void showRamp(Ui& ui) {
    const Settings& settings = ui.subject.settings;
    glsl::blue = settings.number("gooch.blue");
    glsl::yellow = settings.number("gooch.yellow");
    glsl::alpha = settings.number("gooch.alpha");
    glsl::beta = settings.number("gooch.beta");
    glsl::isSwapped = settings.flag("gooch.swap");
    const auto shade = [&](float NoL) {
        const vec3 light(std::sqrt(std::max(1 - NoL * NoL, 0.0f)), 0, NoL);
        const vec3 up(0, 0, 1);
        return glm::min(
            glsl::shade({.normal = up, .light = light, .view = up, .color = ui.subject.baseColor}), 1.0f);
    };

    const Box box = ui.takeRow(ui.isCompact ? 62 : 96);
    const Plot plot(ui, "Ramp", box, {-1, -0.3f}, {1, 1});
    for (const float level : {0.5f, 1.0f}) plot.ruleY(level, ui.theme.color(Ink::Edge, 0.2f));
    // The colours themselves lie under the graph's zero line.
    constexpr int slices = 32;
    for (int slice = 0; slice < slices; ++slice) {
        const vec2 ends = 2.0f * vec2(slice, slice + 1) / float(slices) - 1.0f;
        const ImU32 left = packColor(shade(ends[0]));
        const ImU32 right = packColor(shade(ends[1]));
        ui.list().AddRectFilledMultiColor(glm::round(plot.locate({ends[0], -0.04f})),
                                          glm::round(plot.locate({ends[1], -0.3f})), left, right, right,
                                          left);
    }
    const float NoL = plot.chooseX(0.01f, 0);
    plot.ruleX(NoL, ui.theme.color(Ink::Edge, 0.6f));
    constexpr ImU32 channelColors[] = {IM_COL32(229, 72, 77, 255), IM_COL32(48, 164, 108, 255),
                                       IM_COL32(62, 130, 247, 255)};
    for (int channel = 0; channel < 3; ++channel) {
        plot.stroke(plot.trace([&](float x) { return shade(x)[channel]; }), channelColors[channel]);
        plot.dot({NoL, shade(NoL)[channel]}, channelColors[channel]);
    }
    labelAxis(ui, "−1", "n·l", "1");

    const Box row = ui.takeRow(18);
    ui.write(row, "n·l = " + fixed(NoL, 2), {Ink::Muted});
    const Box swatch = Box{{row.high.x - row.size().y, row.low.y}, row.high}.grown(vec2(-ui.px(1)));
    ui.write({row.low, {swatch.low.x - ui.px(6), row.high.y}}, fixed(shade(NoL), 3), {.align = 1});
    ui.swatch(swatch, shade(NoL));
}

}  // namespace shadelab::inspector
