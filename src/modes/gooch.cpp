#include "modes/mesh_pass.h"
#include "modes/mode.h"

namespace shadelab {
namespace {

class Gooch : public Mode {
public:
    void draw(const Frame& frame) override {
        const Settings& settings = frame.settings;
        MeshPass pass = makeShadingPass(settings, "gooch.glsl");
        if (settings.is("gooch.silhouette", "threshold")) pass.recipe.defines += " THRESHOLD";
        pass.setUniforms = [&](gl::Program& program) {
            program.set("blue", settings.number("gooch.blue")).set("yellow", settings.number("gooch.yellow"));
            program.set("alpha", settings.number("gooch.alpha")).set("beta", settings.number("gooch.beta"));
            program.set("isSwapped", settings.flag("gooch.swap"));
            program.set("epsilon", settings.number("gooch.epsilon"))
                .set("antialias", settings.flag("antialias"));
            setHighlightUniforms(settings, program, settings.flag("gooch.highlight"));
        };
        drawModelAlone(frame, pass);
    }
};

}  // namespace

extern const ModeKind goochMode = {
    .name = "gooch",
    .create = createMode<Gooch>,
    .usesEdges = [](const Settings& settings) { return settings.is("gooch.silhouette", "lines"); },
};

}  // namespace shadelab
