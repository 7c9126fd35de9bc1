#include "core/fish/maps.h"

#include <cmath>

namespace shadelab {

Image makeNormalMap(const Image& heightField) {
    const ivec2 size = heightField.size;
    const auto heightAt = [&](int x, int y) {
        const Rgba8 pixel = heightField.pixels[size_t(y) * size.x + x];
        return pixel.r + pixel.g + pixel.b;
    };
    // Sobel's operator: its weights add up to 4, and its smoothing hides the steps of 8-bit heights.
    const vec2 slopePerSum = skinRelief / (4 * 3 * 255.0f) * vec2(size) / skinSize;

    Image normals{size, {}};
    normals.pixels.reserve(heightField.pixels.size());
    for (int y = 0; y < size.y; ++y) {
        const int above = std::max(y - 1, 0);
        const int below = std::min(y + 1, size.y - 1);
        for (int x = 0; x < size.x; ++x) {
            const int left = std::max(x - 1, 0);
            const int right = std::min(x + 1, size.x - 1);
            const auto sumColumn = [&](int at) {
                return heightAt(at, above) + 2 * heightAt(at, y) + heightAt(at, below);
            };
            const auto sumRow = [&](int at) {
                return heightAt(left, at) + 2 * heightAt(x, at) + heightAt(right, at);
            };
            const vec2 rise(sumColumn(right) - sumColumn(left), sumRow(above) - sumRow(below));
            const vec2 run(std::max(right - left, 1), std::max(below - above, 1));
            const vec3 normal = glm::normalize(vec3(-rise / run * slopePerSum, 1));
            normals.pixels.emplace_back(normal * 127.5f + 128.0f, 255);
        }
    }
    return normals;
}

std::vector<float> makeSpecularTable(float exponent) {
    std::vector<float> table(specularTableSize);
    for (int i = 0; i < specularTableSize; ++i)
        table[i] = std::pow(float(i) / (specularTableSize - 1), exponent);
    return table;
}

}  // namespace shadelab
