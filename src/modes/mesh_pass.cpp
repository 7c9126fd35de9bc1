#include "modes/mesh_pass.h"

#include "core/base_color.h"
#include "core/culling.h"

namespace shadelab {
namespace {

gl::ProgramRecipe adaptRecipe(const Frame& frame, gl::ProgramRecipe recipe) {
    const Model& model = frame.scene.model;
    const bool usesOwnColor = frame.settings.is("color", "auto");
    const bool hasHoles =
        std::ranges::any_of(model.materials, [](const Material& m) { return m.alphaCutoff > 0; });
    if (usesOwnColor && !frame.mesh().colors.empty()) recipe.defines += " VERTEX_COLORS";
    if (!model.textures.empty() && usesOwnColor) recipe.defines += " TEXTURE";
    // A shader that may discard turns off early depth tests, so only models with holes get one.
    if (!model.textures.empty() && hasHoles) recipe.defines += " HOLES";
    return recipe;
}

void setMaterial(const Frame& frame, gl::Program& program, const Material& material) {
    const Model& model = frame.scene.model;
    program.set("materialColor", chooseMaterialColor(frame.settings, material));
    if (model.textures.empty()) return;
    const auto& textures = frame.graphics.model.textures(model, frame.graphics.device.anisotropy);
    const gl::Texture& texture = material.texture < 0 ? textures.back() : textures[material.texture];
    program.set("materialTexture", texture).set("alphaCutoff", material.alphaCutoff);
    texture.setWrap(material.wrapU, material.wrapV);
}

}  // namespace

MeshPass makeShadingPass(const Settings& settings, const std::string& file) {
    if (settings.is("evaluate", "vertex"))
        return {.recipe = {.vertex = file + " per_vertex.vert", .fragment = "per_vertex.frag"}};
    return {
        .recipe = {.vertex = "per_pixel.vert", .fragment = file + " per_pixel.frag", .defines = "PER_PIXEL"}};
}

Rect boundModel(const Frame& frame) {
    return boundMesh(frame.mesh(), frame.view, frame.viewFromModel());
}

void drawModel(const Frame& frame, const MeshPass& pass, const Rect& area, const Rect& needed) {
    const Model& model = frame.scene.model;
    const mat4 viewFromModel = frame.viewFromModel();
    const auto runs = findVisibleRuns(frame.mesh(), frame.view, viewFromModel, needed, model.facts.isClosed);
    if (runs.empty()) return;

    gl::Program& program = frame.graphics.programs.use(adaptRecipe(frame, pass.recipe));
    program.set("viewFromModel", viewFromModel).set("clipFromView", frame.view.clipFromView(area));
    setLightUniforms(frame, program);
    pass.setUniforms(program);
    gl::Pipeline pipeline = pass.pipeline;
    pipeline.cullBack = model.facts.isClosed;
    gl::applyPipeline(pipeline);
    frame.graphics.model.mesh(model, frame.isDraft).bind();

    const Material* current = nullptr;
    for (const TriangleRun& run : runs) {
        const Material* material = &model.materials[run.material];
        if (std::exchange(current, material) != material) setMaterial(frame, program, *material);
        const void* offset = gl::atOffset(run.first * 3 * sizeof(uint32_t));
        glDrawElements(GL_TRIANGLES, GLsizei(run.count * 3), GL_UNSIGNED_INT, offset);
    }
}

void drawModelAlone(const Frame& frame, const MeshPass& pass) {
    frame.beginScene(boundModel(frame), frame.background());
    drawModel(frame, pass);
    frame.finishScene();
}

void setLightUniforms(const Frame& frame, gl::Program& program) {
    program.set("viewLight", locateLight(frame.settings, frame.view));
    program.set("viewEye", frame.view.isPerspective ? vec4(0, 0, 0, 1) : vec4(0, 0, 1, 0));
}

void setHighlightUniforms(const Settings& settings, gl::Program& program, bool isOn) {
    program.set("ks", isOn ? settings.number("phong.ks") : 0.0f);
    program.set("exponent", settings.number("phong.exponent")).set("isBlinn", settings.flag("phong.blinn"));
}

}  // namespace shadelab
