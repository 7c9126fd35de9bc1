#include "core/fish/profile.h"

#include "core/json.h"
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

}  // namespace shadelab
