#include "core/lines/tidy.h"

namespace shadelab {

Strokes smoothStrokes(const Strokes& strokes) {
    Strokes smooth;
    std::vector<float> distances;
    for (const auto& stroke : strokes.all()) {
        const auto points = strokes.pointsOf(stroke);
        distances = {0};
        for (size_t i = 1; i < points.size(); ++i)
            distances.push_back(distances.back() + glm::distance(points[i - 1], points[i]));
        const auto pointAt = [&](float distance) {
            const size_t i =
                std::lower_bound(distances.begin() + 1, distances.end() - 1, distance) - distances.begin();
            const float t = (distance - distances[i - 1]) / std::max(distances[i] - distances[i - 1], 1e-6f);
            return points[i - 1] + (points[i] - points[i - 1]) * t;
        };
        for (size_t i = 0; i < points.size(); ++i) {
            // The filter narrows toward the ends, which stay where they are.
            const float here = distances[i];
            const float step = std::min({1.5f * stroke.grain, here / 3, (distances.back() - here) / 3});
            vec2 shift(0);
            // Savitzky and Golay's quadratic fit to seven points, which leaves an even curve its size.
            for (int k = 1; step > 0 && k <= 3; ++k) {
                const vec2 bend =
                    pointAt(here - float(k) * step) + pointAt(here + float(k) * step) - 2.0f * points[i];
                shift += bend * (float(7 - k * k) / 21);
            }
            const float most = stroke.grain / 2, size = glm::length(shift);
            smooth.extend(points[i] + (size > most ? shift * (most / size) : shift));
        }
        smooth.finish(stroke);
    }
    return smooth;
}

}  // namespace shadelab
