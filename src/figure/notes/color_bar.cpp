#include "figure/notes/color_bar.h"

#include <cstdio>

#include "core/parts/notes.h"

namespace shadelab {
namespace {

/// The least of 1, 2 or 5 times a power of ten that gives no more than eight steps.
double chooseStep(double span) {
    const double power = std::pow(10.0, std::floor(std::log10(span / 8)));
    for (const double factor : {1, 2, 5})
        if (span / (factor * power) <= 8) return factor * power;
    return 10 * power;
}

/// All of a bar's numbers get as many digits as their step needs.
std::string formatTick(double value, double step, double largest) {
    const int place = int(std::floor(std::log10(step) + 1e-9));
    char text[64];
    if (value != 0 && (largest >= 1e6 || largest < 1e-3))
        std::snprintf(text, sizeof text, "%.*g", int(std::floor(std::log10(largest))) - place + 1, value);
    else
        std::snprintf(text, sizeof text, "%.*f", value == 0 ? 0 : std::clamp(-place, 0, 12), value + 0.0);
    return text[0] == '-' ? "−" + std::string(text + 1) : text;
}

}  // namespace

void addColorBar(Drawing& drawing, const ShownField& field, std::string_view name, const Settings& settings,
                 ivec2 size) {
    constexpr int bands = 96;
    const float room = measureBarRoom(float(std::min(size.x, size.y)) / 800), unit = room / 125,
                textSize = 15 * unit;
    const vec2 low(float(size.x) - room + 32 * unit, 0.25f * float(size.y)),
        high(low.x + 18 * unit, 0.75f * float(size.y));
    const vec3 ink(glm::dot(settings.color("background"), vec3(0.3f, 0.6f, 0.1f)) < 0.4f ? 1 : 0.1f);
    Drawing bar;
    const auto addBox = [&](vec2 from, vec2 to, vec3 color) {
        bar.fills.push_back(
            {.rings = {{from, {to.x, from.y}, to, {from.x, to.y}}}, .color = color, .isNote = true});
    };
    // Each band runs on under the next, so that no gap shows between them.
    const auto heightAt = [&](double share) { return float(glm::mix<double>(low.y, high.y, share)); };
    for (int band = 0; band < bands; ++band)
        addBox({low.x, heightAt(double(band) / bands)},
               {high.x, heightAt(std::min(band + 3.0, double(bands)) / bands)},
               field.colorAlong((float(band) + 0.5f) / bands));

    const double span = double(field.high) - field.low, step = chooseStep(span);
    const double first = std::ceil(field.low / step - 1e-4),
                 largest = std::max(std::abs(field.low), std::abs(field.high));
    for (int i = 0; (first + i) * step <= field.high + 1e-4 * step; ++i) {
        const float y = heightAt(((first + i) * step - field.low) / span);
        addBox({high.x, y - unit / 2}, {high.x + 5 * unit, y + unit / 2}, ink);
        bar.labels.push_back({formatTick((first + i) * step, step, largest),
                              {high.x + 9 * unit, y - digitHeight * textSize / 2},
                              textSize,
                              0,
                              ink});
    }
    bar.labels.push_back(
        {std::string(name), {low.x - 9 * unit, heightAt(0.5)}, textSize, 90, ink, Label::Anchor::Middle});
    drawing.add(bar, vec2(0), "legend");
}

}  // namespace shadelab
