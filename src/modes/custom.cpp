#include "modes/custom.h"

#include "modes/model_mode.h"

namespace shadelab {
namespace {

class Custom : public ModelMode {
public:
    void draw(const Frame& frame) override {
        drawModelAlone(frame, {.recipe = makeCustomRecipe(frame.settings.text("custom.source"))});
    }

private:
    Reading read(const Frame& frame, const MeshPoint& point) override {
        Reading reading =
            evaluate(frame, point, [](const Settings&, const Surface& s) { return beginReading(s); }, false);
        const auto color =
            drawPoint(frame, point, {.recipe = makeCustomRecipe(frame.settings.text("custom.source"))});
        if (color) reading.terms.emplace_back("shade", reading.color = *color);
        return reading;
    }
};

}  // namespace

gl::ProgramRecipe makeCustomRecipe(const std::string& source) {
    return {.vertex = "per_pixel.vert", .fragment = "per_pixel.frag", .defines = "UVS", .userCode = source};
}

extern const ModeKind customMode = {.name = "custom", .create = createMode<Custom>};

}  // namespace shadelab
