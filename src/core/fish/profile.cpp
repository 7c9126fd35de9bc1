#include "core/fish/profile.h"

#include "core/numbers.h"
#include "core/text.h"

namespace shadelab {

std::optional<FishProfile> parseProfile(std::string_view text) {
    if (text.ends_with(';')) text.remove_suffix(1);
    FishProfile profile;
    for (const std::string_view row : split(text, ';')) {
        const auto cells = split(row, ',');
        if (cells.size() != 2 || profile.size() == mostProfileRows) return std::nullopt;
        vec2& values = profile.emplace_back();
        for (int i = 0; i < 2; ++i) {
            const auto value = parseNumber(cells[i]);
            if (!value || *value < 0 || *value > largestProfileValue) return std::nullopt;
            values[i] = float(*value);
        }
    }
    if (profile.size() < fewestProfileRows) return std::nullopt;
    return profile;
}

std::string describeProfileRule() {
    return formatNumber(fewestProfileRows) + " to " + formatNumber(mostProfileRows) +
           " rows as height,width;height,width;… with values from 0 to " + formatNumber(largestProfileValue);
}

// Catmull-Rom slopes, limited as in Fritsch and Carlson 1980, "Monotone Piecewise Cubic Interpolation".
std::vector<vec2> findProfileSlopes(const FishProfile& profile) {
    const size_t last = profile.size() - 1;
    std::vector<vec2> slopes(profile.size());
    slopes[0] = profile[1] - profile[0];
    slopes[last] = profile[last] - profile[last - 1];
    for (size_t row = 1; row < last; ++row) {
        const vec2 before = profile[row] - profile[row - 1];
        const vec2 after = profile[row + 1] - profile[row];
        const vec2 limit = 3.0f * glm::min(glm::abs(before), glm::abs(after));
        slopes[row] = glm::clamp((before + after) / 2.0f, -limit, limit) * glm::step(0.0f, before * after);
    }
    return slopes;
}

vec2 sampleProfile(const FishProfile& profile, float along) {
    const float place = std::clamp(along, 0.0f, 1.0f) * float(profile.size() - 1);
    const size_t row = std::min(size_t(place), profile.size() - 2);
    const float t = place - float(row);
    const std::vector<vec2> slopes = findProfileSlopes(profile);
    return glm::mix(profile[row], profile[row + 1], t * t * (3 - 2 * t)) +
           t * (1 - t) * ((1 - t) * slopes[row] - t * slopes[row + 1]);
}

}  // namespace shadelab
