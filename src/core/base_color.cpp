#include "core/base_color.h"

namespace shadelab {
namespace {

int wrapTexel(int texel, int size, Wrap wrap) {
    if (wrap == Wrap::Clamp) return std::clamp(texel, 0, size - 1);
    const int period = wrap == Wrap::Mirror ? 2 * size : size;
    const int inPeriod = (texel % period + period) % period;
    return inPeriod < size ? inPeriod : period - 1 - inPeriod;
}

}  // namespace

vec4 sampleTexture(const Image& image, const Material& material, vec2 uv) {
    constexpr float farthestTexel = 1e9;  // Keeps a file's wildest coordinates within an int.
    vec2 at = glm::clamp(uv * vec2(image.size) - 0.5f, -farthestTexel, farthestTexel);
    if (material.isNearest) at = glm::floor(at + 0.5f);
    const vec2 low = glm::floor(at);
    vec4 sum(0);
    for (int i = 0; i < 4; ++i) {
        const ivec2 step(i % 2, i / 2);
        const vec2 share = 1.0f - glm::abs(at - low - vec2(step));
        const int x = wrapTexel(int(low.x) + step.x, image.size.x, material.wrapU);
        const int y = wrapTexel(int(low.y) + step.y, image.size.y, material.wrapV);
        sum += share.x * share.y * vec4(image.pixels[size_t(y) * image.size.x + x]);
    }
    return sum / 255.0f;
}

}  // namespace shadelab
