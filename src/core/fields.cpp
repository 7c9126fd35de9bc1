#include "core/fields.h"

#include <cmath>

#include "core/numbers.h"
#include "core/text_rules.h"

namespace shadelab {
namespace {

// Even steps along the maps of van der Walt and Smith 2015 (CC0) and of Moreland 2009.
constexpr uint32_t viridis[] = {0x440154, 0x482475, 0x414487, 0x355f8d, 0x2a788e, 0x21918c,
                                0x22a884, 0x44bf70, 0x7ad151, 0xbddf26, 0xfde725};
constexpr uint32_t coolwarm[] = {0x3b4cc0, 0x6282ea, 0x8db0fe, 0xb8d0f9, 0xdddddd,
                                 0xf5c4ad, 0xf49a7b, 0xde604d, 0xb40426};

/// The parabola through three steps, blended with the next: Catmull and Rom's spline.
vec3 interpolate(std::span<const uint32_t> steps, float share) {
    const int last = int(steps.size()) - 1, cell = std::min(int(share * float(last)), last - 1);
    const auto at = [&](int step) {
        return vec3(steps[step] >> 16, steps[step] >> 8 & 255, steps[step] & 255) / 255.0f;
    };
    const auto bendAt = [&](int step) {
        step = std::clamp(step, 1, last - 1);
        return at(step - 1) - 2.0f * at(step) + at(step + 1);
    };
    const float t = share * float(last) - float(cell);
    return glm::mix(at(cell), at(cell + 1), t) -
           t * (1 - t) / 2 * glm::mix(bendAt(cell), bendAt(cell + 1), t);
}

}  // namespace

vec3 ShownField::colorAlong(float share) const {
    share = std::clamp(share, 0.0f, 1.0f);
    if (colors == "grey") return vec3(share);
    return glm::clamp(colors == "viridis" ? interpolate(viridis, share) : interpolate(coolwarm, share), 0.0f,
                      1.0f);
}

vec3 ShownField::colorOf(float value) const {
    return std::isfinite(value) ? colorAlong((value - low) / (high - low)) : missingValueColor;
}

std::optional<ShownField> findShownField(const Model& model, const Settings& settings) {
    const auto field = std::ranges::find(model.fields, std::string_view(settings.text("field")),
                                         [&](const Field& candidate) { return model.names[candidate.name]; });
    if (settings.text("field").empty() || field == model.fields.end()) return {};
    ShownField shown{size_t(field - model.fields.begin()), field->least, field->most,
                     settings.text("field.colors")};
    if (const std::vector<double> range = parseNumbers(settings.text("field.range")); !range.empty()) {
        constexpr double largest = 1e37;
        shown.low = float(std::clamp(range[0], -largest, largest));
        shown.high = float(std::clamp(range[1], -largest, largest));
    }
    if (shown.low < shown.high) return shown;
    // A constant takes the middle of the map.
    const float room = std::max(std::abs(shown.low), 1.0f) / 2;
    shown.low -= room;
    shown.high += room;
    return shown;
}

}  // namespace shadelab
