#include "modes/fish/body.h"

#include <cstddef>

#include "gl/pipeline.h"
#include "modes/fish/floor.h"

namespace shadelab {
namespace {

constexpr gl::Pipeline closedSolid = {.cullBack = true, .depthTest = GL_LESS, .depthWrite = true};
constexpr Rect onePixel = {{0, 0}, {1, 1}};
constexpr float nearestDepth = 0.1f;
constexpr float casingWidth = 3;  // In wire widths.

/// The depths hold the fish wherever it is moved. In orthographic projection that can be behind the eye.
mat4 clipFromWorld(const View& view, const Rect& tile) {
    return view.clipFromView(tile, {view.isPerspective ? nearestDepth : -6, 14}) * view.viewFromWorld;
}

float findWireWidth(const View& view) {
    return std::max(1.0f, 1.3f * view.widthScale());
}

/// Pale wires in dark water, and dark ones in pale.
vec3 chooseInk(vec3 water) {
    const float luma = glm::dot(water, vec3(0.299f, 0.587f, 0.114f));
    return luma < 0.6f ? vec3(1, 0.97f, 0.88f) : vec3(0.35f, 0.08f, 0.05f);
}

gl::Program& useFishProgram(const FishStage& stage, const char* fragment, std::string defines) {
    const Settings& settings = stage.frame.settings;
    if (settings.is("fish.specular", "table")) defines += " SPECULAR_TABLE";

    const std::vector<vec2> slopes = findProfileSlopes(stage.profile);
    std::vector<vec4> rows(slopes.size());
    for (size_t i = 0; i < rows.size(); ++i) rows[i] = {stage.profile[i], slopes[i]};

    return stage.use({.vertex = "fish.vert", .fragment = fragment, .defines = std::move(defines)})
        .set("profile", rows)
        .set("profileRows", int(rows.size()))
        .set("worldEye", stage.eye)
        .set("exponent", settings.number("fish.exponent"))
        .set("reflection", settings.number("fish.reflection"))
        .set("colorMap", *stage.textures.color)
        .set("normalMap", *stage.textures.normals)
        .set("environment", *stage.textures.environment)
        .set("specularTable", *stage.textures.specularTable);
}

}  // namespace

FishBody::GpuCylinder::GpuCylinder(const Cylinder& cylinder) : indexCount(cylinder.indices.size()) {
    const auto upload = [](GLenum target, const gl::Buffer& buffer, const auto& items) {
        glBindBuffer(target, buffer.id());
        glBufferData(target, GLsizeiptr(std::span(items).size_bytes()), items.data(), GL_STATIC_DRAW);
    };
    const auto describe = [](GLuint location, GLint size, size_t offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, size, GL_FLOAT, GL_FALSE, sizeof(CylinderVertex),
                              gl::atOffset(offset));
    };
    glBindVertexArray(vertexArray.id());
    upload(GL_ARRAY_BUFFER, vertices, cylinder.vertices);
    upload(GL_ELEMENT_ARRAY_BUFFER, indices, cylinder.indices);
    describe(0, 3, offsetof(CylinderVertex, position));
    describe(1, 2, offsetof(CylinderVertex, uv));
    describe(2, 2, offsetof(CylinderVertex, wire));
}

void FishBody::GpuCylinder::draw(size_t firstIndex, size_t count) const {
    glBindVertexArray(vertexArray.id());
    glDrawElements(GL_TRIANGLES, GLsizei(count), GL_UNSIGNED_SHORT,
                   gl::atOffset(firstIndex * sizeof(uint16_t)));
}

Rect FishBody::findBounds(const FishStage& stage) {
    const View& view = stage.frame.view;
    const vec3 reach = fishScale * vec3(cylinderLength / 2, stage.largestRow + vec2(0, stage.amplitude));
    vec2 low(view.size), high(0);
    for (int i = 0; i < 8; ++i) {
        const vec3 corner = stage.place + reach * (2.0f * vec3(i & 1, i >> 1 & 1, i >> 2) - 1.0f);
        const vec3 viewCorner = view.viewFromWorld * vec4(corner, 1);
        if (view.isPerspective && -viewCorner.z < nearestDepth) return view.picture();
        const vec2 pixel = glm::clamp(view.project(viewCorner), vec2(0), vec2(view.size));
        low = glm::min(low, pixel);
        high = glm::max(high, pixel);
    }
    return Rect{low, high}.grown(int(casingWidth * findWireWidth(view)) + 1);
}

void FishBody::draw(const FishStage& stage) const {
    const Frame& frame = stage.frame;
    const mat4 projection = clipFromWorld(frame.view, frame.tile());
    if (frame.settings.is("fish.style", "solid")) {
        useFishProgram(stage, "fish.frag", stage.textures.hasCutout ? "CUTOUT" : "")
            .set("clipFromWorld", projection);
        gl::applyPipeline(closedSolid);
        solid_.draw(0, solid_.indexCount);
    } else {
        const auto drawWires = [&](float width, vec4 ink) {
            useFishProgram(stage, "fish_wire.frag", "WIREFRAME")
                .set("clipFromWorld", projection)
                .set("wireHalfWidth", width * findWireWidth(frame.view) / vec2(frame.tile().size()))
                .set("ink", ink);
            gl::applyPipeline({.blend = gl::Blend::Over});
            wireframe_.draw(0, wireframe_.indexCount);
        };
        const vec3 water = frame.settings.color("fish.water");
        // A casing of the water's colour keeps them as clear against the sand as against the water.
        if (isFloorShown(stage)) drawWires(casingWidth, 0.7f * vec4(water, 1));
        drawWires(1, vec4(chooseInk(water), 1));
    }
}

std::optional<SkinPoint> FishBody::pick(const FishStage& stage, vec2 pixel) const {
    const ProbeRow row("uvAndSide");
    useFishProgram(stage, "fish_pick.frag", "PICK")
        .set("clipFromWorld", clipFromWorld(centerOn(stage.frame.view, pixel), onePixel));
    gl::applyPipeline(closedSolid);
    solid_.draw(0, solid_.indexCount);
    const std::vector<Term> values = row.read();
    if (values.empty()) return std::nullopt;
    return SkinPoint{vec2(values[0].value), values[0].value.z < 0};
}

std::optional<Explanation> FishBody::explain(const FishStage& stage, SkinPoint point) const {
    enum Column { Position, Tangent, Binormal, Normal, Bumped, FirstTerm, FirstDetail = FirstTerm + 4 };

    // Only the cells about the point are drawn, laid flat, so it is found even when the fish hides it.
    point.uv = glm::clamp(point.uv, 2e-5f, 1 - 2e-5f);
    const auto [firstIndex, indexCount] = findBand(point);
    const View& view = stage.frame.view;
    const ProbeRow row("position T B N n ambient diffuse specular reflection base NoL NoH ka kd ks");
    // In a picture two pixels wide, clip coordinates are pixels.
    useFishProgram(stage, "fish.frag", "PROBE")
        .set("probeUv", point.uv)
        .set("probePixelFromWorld", clipFromWorld(view, {view.size / 2 - 1, view.size / 2 + 1}));
    gl::applyPipeline({});
    for (int i = 0; i < row.target().area().size().x; ++i) {
        glViewport(i, 0, 1, 1);
        solid_.draw(firstIndex, indexCount);
    }
    std::vector<Term> values = row.read();
    if (values.empty()) return std::nullopt;
    values.emplace_back("uv", point.uv);
    return stage.read(values[Position].value,
                      {values[Tangent].value, values[Binormal].value, values[Normal].value},
                      values[Bumped].value, {&values[FirstTerm], &values[FirstDetail]},
                      std::span(values).subspan(FirstDetail));
}

}  // namespace shadelab
