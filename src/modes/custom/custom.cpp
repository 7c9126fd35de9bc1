#include "modes/custom/custom.h"

#include "core/sides.h"
#include "core/user_uniforms.h"
#include "modes/model_mode.h"

namespace shadelab {
namespace {

void setUserUniforms(const Settings& settings, gl::Program& program) {
    for (const UserUniform& uniform :
         listUniforms(settings.text("custom.source"), settings.text("custom.values"))) {
        const char* name = uniform.name.c_str();
        const vec4 value = uniform.value;
        if (uniform.type == "float") program.set(name, value.x);
        if (uniform.type == "int") program.set(name, int(std::clamp(value.x, -2e9f, 2e9f)));
        if (uniform.type == "bool") program.set(name, value.x != 0);
        if (uniform.type == "vec2") program.set(name, vec2(value));
        if (uniform.type == "vec3") program.set(name, vec3(value));
        if (uniform.type == "vec4") program.set(name, value);
    }
}

class Custom : public ModelMode {
public:
    void draw(const Frame& frame) override { drawModelAlone(frame, makePass(frame)); }

private:
    MeshPass makePass(const Frame& frame) {
        const Scene& scene = frame.scene;
        if (!image_ || revision_ != scene.userImageRevision) {
            revision_ = scene.userImageRevision;
            const Image white{ivec2(1), {Rgba8(255)}};
            image_.emplace(scene.userImage.pixels.empty() ? white : scene.userImage,
                           frame.graphics.device.anisotropy);
        }
        return {
            .recipe = makeCustomRecipe(frame.settings.text("custom.source")),
            .setUniforms = [&](gl::Program& program) {
                setUserUniforms(frame.settings, program);
                program.set("shadelabUpright", frame.arrangement().worldFromModel);
                program.set("shadelabModelFromView", glm::transpose(mat3(frame.view.viewFromWorld)));
                program.set("shadelabSeconds", float(frame.scene.seconds)).set("shadelabPicture", *image_);
            }};
    }

    Explanation read(const Frame& frame, const MeshPoint& point) override {
        Surface s = point.surface;
        s.color *= readTexel(frame, point);
        Explanation explanation = beginExplanation(s);
        // The user's code may depend on the pixel and its neighbours, so it is run on the picture itself.
        if (const auto color = drawPoint(frame, point, makePass(frame)))
            explanation.terms.emplace_back("shade", explanation.total = *color);
        return explanation;
    }

    std::optional<gl::Texture> image_;
    uint32_t revision_ = 0;
};

bool readsTime(const Scene& scene) {
    bool reads = false;
    forEachSide(scene.settings, [&](const ModeDescription& mode, const Settings& own) {
        reads |= mode.runsUserCode && own.text("custom.source").contains("shadelabTime");
    });
    return reads;
}

}  // namespace

gl::ProgramRecipe makeCustomRecipe(const std::string& source) {
    constexpr std::string_view helpers[] = {"shadelabTangent", "shadelabModel", "shadelabTime",
                                            "shadelabImage"};
    if (std::ranges::any_of(helpers, [&](std::string_view name) { return source.contains(name); }))
        return {"per_pixel.vert", "helpers.glsl per_pixel.frag", "UVS HELPERS", source};
    return {"per_pixel.vert", "per_pixel.frag", "UVS", source};
}

extern const ModeKind customKind = {createMode<Custom>, readsTime,
                                    [](Scene& scene, double seconds) { scene.seconds += seconds; }};

}  // namespace shadelab
