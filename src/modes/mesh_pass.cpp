#include "modes/mesh_pass.h"

#include "core/base_color.h"
#include "core/parts/caps.h"
#include "core/sorting.h"

namespace shadelab {
namespace {

/// Draws runs of triangles, and changes program and uniforms only where the next run differs.
class RunDrawer {
public:
    RunDrawer(const Frame& frame, const MeshPass& pass, const mat4& viewFromWorld, const mat4& clipFromView)
        : frame_(frame),
          pass_(pass),
          arrangement_(frame.arrangement()),
          viewFromWorld_(viewFromWorld),
          clipFromView_(clipFromView),
          field_(findShownField(frame.model, frame.settings)),
          hasHoles_(!frame.model.textures.empty() &&
                    std::ranges::any_of(frame.model.materials,
                                        [](const Material& m) { return m.alphaCutoff > 0; })) {
        // Making a texture binds it, so all are made before any is bound for a draw.
        if (!frame.model.textures.empty())
            textures_ = &frame.gpuModel.textures(frame.model, frame.graphics.device.anisotropy);
        if (field_) colorMap_ = &frame.gpuModel.colorMap(*field_);
    }

    void draw(const TriangleRun& run, gl::Pipeline pipeline, bool mayCull) {
        const Placement& placement = arrangement_.parts[run.part];
        pipeline.cullBack = mayCull && canSkipBackFaces(frame_.model, placement);
        const State state{!placement.color && !field_ && frame_.settings.is("color", "auto"), placement.isCut,
                          pipeline.cullBack, pipeline.stencil};
        if (state != state_) begin(state, pipeline);
        if (std::exchange(move_, placement.move) != placement.move) place(run.part);
        const Material& material = frame_.model.materials[run.material];
        const vec3 color = field_            ? vec3(1)
                           : placement.color ? *placement.color
                                             : chooseMaterialColor(frame_.settings, material);
        if (std::exchange(color_, color) != color) program_->set("materialColor", color);
        if (textures_ && std::exchange(material_, &material) != &material) setTexture(material);
        const void* offset = gl::atOffset(run.first * 3 * sizeof(uint32_t));
        glDrawElements(GL_TRIANGLES, GLsizei(run.count * 3), GL_UNSIGNED_INT, offset);
    }

    /// Where the stencil has counted the faces of that part's body.
    void drawCap(uint32_t part) {
        state_.reset();
        useProgram(" CAP");
        place(part);
        program_->set("capSquare", placeCapSquare(*arrangement_.section, frame_.model.facts));
        program_->set("materialColor", chooseCapColor(frame_.model, frame_.settings, arrangement_, part));
        gl::Pipeline pipeline = pass_.pipeline;
        pipeline.stencil = gl::Stencil::Take;
        gl::applyPipeline(pipeline);
        glBindVertexArray(0);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

private:
    struct State {
        bool hasOwnColor, isCut, cullsBack;
        gl::Stencil stencil;

        bool operator==(const State&) const = default;
    };

    void useProgram(const std::string& defines) {
        gl::ProgramRecipe recipe = pass_.recipe;
        recipe.defines += defines;
        program_ = &frame_.graphics.programs.use(recipe);
        program_->set("clipFromView", clipFromView_);
        setLightUniforms(frame_, *program_);
        pass_.setUniforms(*program_);
        move_ = color_ = vec3(NAN);
        material_ = nullptr;
    }

    void begin(const State& state, const gl::Pipeline& pipeline) {
        state_ = state;
        std::string defines;
        if (state.hasOwnColor && !frame_.mesh().colors.empty()) defines += " VERTEX_COLORS";
        if (state.hasOwnColor && textures_) defines += " TEXTURE";
        if (field_) defines += " FIELD";
        // A shader that may discard turns off early depth tests, so only those that must get one.
        if (hasHoles_) defines += " HOLES";
        if (state.isCut) defines += " SECTION";
        useProgram(defines);
        if (state.isCut) program_->set("sectionPlane", arrangement_.section->equation());
        gl::applyPipeline(pipeline);
        GpuMesh& mesh = frame_.gpuModel.mesh(frame_.model, frame_.isDraft);
        if (!field_) return mesh.bind();
        mesh.bindField(frame_.mesh(), field_->index);
        program_->set("fieldColors", *colorMap_).set("fieldRange", vec2(field_->low, field_->high));
        program_->set("isolines", vec2(frame_.settings.number("field.lines"),
                                       std::max(1.25f * frame_.view.widthScale(), 1.0f)));
    }

    void place(uint32_t part) {
        program_->set("viewFromModel", viewFromWorld_ * arrangement_.worldFromPart(part));
    }

    void setTexture(const Material& material) {
        const gl::Texture& texture =
            material.texture < 0 ? textures_->back() : (*textures_)[material.texture];
        program_->set("materialTexture", texture).set("alphaCutoff", material.alphaCutoff);
        texture.setWrap(material.wrapU, material.wrapV);
        texture.setMagnifying(material.isNearest);
    }

    const Frame& frame_;
    const MeshPass& pass_;
    const Arrangement& arrangement_;
    mat4 viewFromWorld_, clipFromView_;
    std::optional<ShownField> field_;
    bool hasHoles_;
    const std::vector<gl::Texture>* textures_ = nullptr;
    const gl::Texture* colorMap_ = nullptr;

    // What GL has now.
    std::optional<State> state_;
    gl::Program* program_ = nullptr;
    vec3 move_{0}, color_{0};
    const Material* material_ = nullptr;
};

/// A pixel sees into a body's cut if the faces that are left along its line of sight don't cancel out.
void drawCaps(const Frame& frame, RunDrawer& drawer, std::span<const TriangleRun> runs, const Rect& area) {
    const Model& model = frame.model;
    const Arrangement& arrangement = frame.arrangement();
    std::vector<std::pair<uint64_t, uint32_t>> order;
    std::vector<Bounds> bodies(model.parts.size());
    for (uint32_t i = 0; i < runs.size(); ++i) {
        const Part& part = model.parts[runs[i].part];
        if (runs[i].isWall || !hasCap(model, arrangement, part.body)) continue;
        order.emplace_back(rankCap(model, part.body), i);
        bodies[part.body].add(part.bounds);
    }
    sortCompactly(order);
    for (size_t i = 0; i < order.size(); ++i) {
        const TriangleRun& run = runs[order[i].second];
        drawer.draw(run, {.colorWrite = false, .stencil = gl::Stencil::Count}, false);
        if (i + 1 < order.size() && order[i + 1].first == order[i].first) continue;
        const uint32_t body = model.parts[run.part].body;
        const mat4 viewFromPart = frame.view.viewFromWorld * arrangement.worldFromPart(body);
        const gl::Scissor scissor(
            boundPart(bodies[body], viewFromPart, frame.view).within(area).moved(-area.low));
        drawer.drawCap(body);
    }
}

}  // namespace

MeshPass makeDepthPass() {
    return {.recipe = {.vertex = "depth.vert", .fragment = "depth.frag"},
            .pipeline = {.depthTest = GL_LESS, .depthWrite = true, .colorWrite = false}};
}

MeshPass makeShadingPass(const Settings& settings, const std::string& file) {
    if (settings.is("evaluate", "vertex"))
        return {.recipe = {.vertex = file + " per_vertex.vert", .fragment = "per_vertex.frag"}};
    return {
        .recipe = {.vertex = "per_pixel.vert", .fragment = file + " per_pixel.frag", .defines = "PER_PIXEL"}};
}

Rect boundModel(const Frame& frame) {
    return boundMesh(frame.mesh(), frame.arrangement(), frame.view);
}

void drawModel(const Frame& frame, const MeshPass& pass, const Rect& area, const Rect& needed) {
    const auto runs =
        findVisibleRuns(frame.model, frame.mesh(), frame.arrangement(), frame.view, needed, pass.layer);
    RunDrawer drawer(frame, pass, frame.view.viewFromWorld, frame.view.clipFromView(area));
    for (const TriangleRun& run : runs) drawer.draw(run, pass.pipeline, true);
    if (frame.arrangement().section) drawCaps(frame, drawer, runs, area);
}

void drawCasters(const Frame& frame, const MeshPass& pass, const mat4& clipFromWorld) {
    RunDrawer drawer(frame, pass, mat4(1), clipFromWorld);
    for (const TriangleRun& run : listOpaqueRuns(frame.mesh(), frame.arrangement()))
        drawer.draw(run, pass.pipeline, true);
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
