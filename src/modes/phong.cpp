#include "modes/mesh_pass.h"
#include "modes/mode.h"

namespace shadelab {
namespace {

class Phong : public Mode {
public:
    void draw(const Frame& frame) override {
        const Settings& settings = frame.settings;
        MeshPass pass = makeShadingPass(settings, "phong.glsl");
        pass.setUniforms = [&](gl::Program& program) {
            program.set("ka", settings.flag("phong.ambient") ? settings.number("phong.ka") : 0.0f);
            program.set("kd", settings.flag("phong.diffuse") ? settings.number("phong.kd") : 0.0f);
            setHighlightUniforms(settings, program, settings.flag("phong.specular"));
        };
        drawModelAlone(frame, pass);
    }
};

}  // namespace

extern const ModeKind phongMode = {.name = "phong", .create = createMode<Phong>};

}  // namespace shadelab
