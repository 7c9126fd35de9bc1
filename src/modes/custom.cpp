#include "modes/custom.h"

#include "modes/mesh_pass.h"
#include "modes/mode.h"

namespace shadelab {
namespace {

class Custom : public Mode {
public:
    void draw(const Frame& frame) override {
        drawModelAlone(frame, {.recipe = makeCustomRecipe(frame.settings.text("custom.source"))});
    }
};

}  // namespace

gl::ProgramRecipe makeCustomRecipe(const std::string& source) {
    return {.vertex = "per_pixel.vert", .fragment = "per_pixel.frag", .defines = "UVS", .userCode = source};
}

extern const ModeKind customMode = {.name = "custom", .create = createMode<Custom>};

}  // namespace shadelab
