#include "figure/lines/tidy.h"

namespace shadelab {

std::vector<vec2> smoothLine(std::span<const vec2> points, float grain) {
    std::vector<vec2> smooth(points.begin(), points.end());
    if (points.size() < 3 || grain == 0) return smooth;
    std::vector<float> distances{0};
    for (size_t i = 1; i < points.size(); ++i)
        distances.push_back(distances.back() + glm::distance(points[i - 1], points[i]));
    const auto pointAt = [&](float distance) {
        const size_t i =
            std::lower_bound(distances.begin() + 1, distances.end() - 1, distance) - distances.begin();
        const float t = (distance - distances[i - 1]) / std::max(distances[i] - distances[i - 1], 1e-6f);
        return points[i - 1] + (points[i] - points[i - 1]) * t;
    };
    for (size_t i = 1; i + 1 < points.size(); ++i) {
        // A line longer than the filter's reach is no jitter, and its ends are true corners.
        if (std::max(distances[i] - distances[i - 1], distances[i + 1] - distances[i]) > 6 * grain) continue;
        // The filter narrows toward the ends.
        const float here = distances[i],
                    step = std::min({2 * grain, here / 3, (distances.back() - here) / 3});
        vec2 shift(0);
        // Savitzky and Golay's quadratic fit to seven points, which leaves an even curve its size.
        for (int k = 1; k <= 3; ++k)
            shift += (pointAt(here - float(k) * step) + pointAt(here + float(k) * step) - 2.0f * points[i]) *
                     (float(7 - k * k) / 21);
        const float most = grain / 2, size = glm::length(shift);
        smooth[i] += size > most ? shift * (most / size) : shift;
    }
    return smooth;
}

}  // namespace shadelab
