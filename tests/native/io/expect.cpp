#include "io/expect.h"

namespace shadelab::test {
namespace {

dvec3 cornerAt(const SourceMesh& mesh, size_t corner) {
    return dvec3(mesh.positions[mesh.indices[corner]]) * mesh.unit;
}

Measurements measure(const SourceMesh& mesh) {
    dvec3 low(INFINITY), high(-INFINITY);
    double area = 0;
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        const dvec3 a = cornerAt(mesh, i), b = cornerAt(mesh, i + 1), c = cornerAt(mesh, i + 2);
        low = min(min(low, a), min(b, c));
        high = max(max(high, a), max(b, c));
        area += length(cross(b - a, c - a)) / 2;
    }
    return {mesh.indices.size() / 3, high - low, area};
}

}  // namespace

AssertionResult opensAs(const Result<ImportedModel>& reading, const Measurements& figures,
                        const std::string& warning) {
    if (!reading) return testing::AssertionFailure() << "it was refused: " << reading.error();
    const auto [triangles, size, area] = measure(reading->mesh);
    std::string warnings;
    for (const std::string& text : reading->warnings) warnings += text + "\n";
    constexpr double tolerance = 1e-5;
    return AssertionResult(triangles == figures.triangles &&
                           distance(size, figures.size) <= tolerance * length(figures.size) &&
                           std::abs(area - figures.area) <= tolerance * figures.area &&
                           (warning.empty() ? warnings.empty() : warnings.contains(warning)))
           << triangles << " triangles, " << size.x << " × " << size.y << " × " << size.z << ", area " << area
           << "\n"
           << warnings;
}

AssertionResult showsColor(const Result<ImportedModel>& reading, ivec3 color, size_t triangle) {
    if (!reading) return testing::AssertionFailure() << "it was refused: " << reading.error();
    const SourceMesh& mesh = reading->mesh;
    const Material& material =
        mesh.materials[mesh.materialOfTriangle.empty() ? 0 : mesh.materialOfTriangle[triangle]];
    if (!material.hasColor) return testing::AssertionFailure() << "it has no colour";
    const uint32_t vertex = mesh.indices[3 * triangle];
    vec3 shown = 255.0f * material.color;
    if (!mesh.colors.empty()) shown *= vec3(mesh.colors[vertex]) / 255.0f;
    if (material.texture >= 0) {
        const Image& image = mesh.textures[material.texture];
        const ivec2 texel = fract(mesh.uvs[vertex]) * vec2(image.size);
        shown *= vec3(image.pixels[texel.y * image.size.x + texel.x]) / 255.0f;
    }
    return AssertionResult(all(lessThanEqual(abs(shown - vec3(color)), vec3(1))))
           << "it shows " << shown.r << ", " << shown.g << ", " << shown.b;
}

double measureVolume(const SourceMesh& mesh) {
    double volume = 0;
    for (size_t i = 0; i < mesh.indices.size(); i += 3)
        volume += dot(cornerAt(mesh, i), cross(cornerAt(mesh, i + 1), cornerAt(mesh, i + 2))) / 6;
    return volume;
}

}  // namespace shadelab::test
