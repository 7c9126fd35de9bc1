#include "io/outliers.h"

#include <cstdio>

namespace shadelab {
namespace {

/// What spans less than this share of the picture is a speck.
constexpr float speck = 1.0f / 20;

struct Spread {
    vec3 median;
    float width;  ///< The diagonal of the box between the quartiles.
};

/// From a sample of the corners, so that the usual model costs next to nothing.
Spread measureSpread(const SourceMesh& mesh) {
    constexpr size_t mostSamples = 512;
    const size_t count = std::min(mostSamples, mesh.indices.size());
    vec3 quartiles[3];
    std::vector<float> values(count);
    for (int axis = 0; axis < 3; ++axis) {
        for (size_t i = 0; i < count; ++i)
            values[i] = mesh.positions[mesh.indices[uint64_t(i) * mesh.indices.size() / count]][axis];
        std::ranges::sort(values);
        for (size_t i = 0; i < 3; ++i) quartiles[i][axis] = values[(i + 1) * count / 4];
    }
    return {quartiles[1], distance(quartiles[0], quartiles[2])};
}

std::string listNumbers(std::initializer_list<double> numbers, const char* separator) {
    std::string text;
    for (const double number : numbers) {
        char digits[32];
        std::snprintf(digits, sizeof digits, "%.6g", number);
        text.append(text.empty() ? "" : separator).append(digits);
    }
    return text;
}

}  // namespace

std::optional<std::string> describeOutliers(const SourceMesh& mesh) {
    // The model's longest side is from 1 to 2.
    const Spread spread = measureSpread(mesh);
    if (spread.width > 2 * speck) return std::nullopt;

    std::vector<uint8_t> isUsed(mesh.positions.size());
    for (const uint32_t index : mesh.indices) isUsed[index] = true;
    size_t near = 0, far = 0;
    vec3 low(INFINITY), high(-INFINITY), farthest = spread.median;
    for (size_t i = 0; i < isUsed.size(); ++i) {
        if (!isUsed[i]) continue;
        const vec3 position = mesh.positions[i];
        const float reach = distance(position, spread.median);
        if (reach > distance(farthest, spread.median)) farthest = position;
        ++(reach > speck ? far : near);
        if (reach <= speck) low = min(low, position), high = max(high, position);
    }
    // More than a few are a part of the model, as a wide floor or a long wire is.
    constexpr size_t fewest = 3, share = 1000;
    const bool isApart = distance(low, high) < speck * distance(farthest, spread.median);
    if (far > std::max(fewest, near / share) || near <= far || !isApart) return std::nullopt;

    const dvec3 place = mesh.origin + mesh.unit * dvec3(farthest);
    std::string text = (far == 1 ? "a stray vertex lies" : "stray vertices lie") +
                       (" far from the rest, at (" + listNumbers({place.x, place.y, place.z}, ", ")) +
                       "), so the model looks like a speck. Remove " + (far == 1 ? "it" : "them");
    if (low == high) return text + '.';
    const dvec3 center = mesh.origin + mesh.unit * dvec3(low + high) / 2.0;
    const double radius = mesh.unit * distance(low, high) / 2;
    return text + ", or set the frame (model.frame) to " +
           listNumbers({center.x, center.y, center.z, radius}, ",") + '.';
}

}  // namespace shadelab
