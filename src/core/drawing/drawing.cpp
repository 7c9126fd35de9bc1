#include "core/drawing/drawing.h"

namespace shadelab {

void Drawing::add(const Drawing& other, vec2 offset, const std::string& group) {
    const auto index = uint8_t(std::ranges::find(groups, group) - groups.begin());
    if (index == groups.size()) groups.push_back(group);
    for (Strokes::Stroke stroke : other.strokes.all()) {
        for (const vec2 point : other.strokes.pointsOf(stroke)) strokes.extend(point + offset);
        stroke.group = index;
        strokes.finish(stroke);
    }
    for (Fill fill : other.fills) {
        for (auto& ring : fill.rings)
            for (vec2& point : ring) point += offset;
        fill.group = index;
        fills.push_back(std::move(fill));
    }
    for (Label label : other.labels) {
        label.position += offset;
        label.group = index;
        labels.push_back(std::move(label));
    }
    for (const std::string& warning : other.warnings)
        if (std::ranges::find(warnings, warning) == warnings.end()) warnings.push_back(warning);
}

}  // namespace shadelab
