#include "modes/model_mode.h"

namespace shadelab {
namespace {

class Lines : public ModelMode {
public:
    void draw(const Frame& frame) override {
        // Surfaces have the background's colour, so they need drawing only where that is left out.
        if (frame.isTransparent) {
            MeshPass pass = makeShadingPass(frame.settings, "lines_surface.glsl");
            pass.setUniforms = [&](gl::Program& program) {
                program.set("paperColor", frame.settings.color("background"));
            };
            drawModelAlone(frame, pass);
        } else {
            frame.output.wipe(frame.region, frame.background());
        }
    }
};

}  // namespace

extern const ModeKind linesKind = {createMode<Lines>};

}  // namespace shadelab
