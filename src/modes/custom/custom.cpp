#include "modes/custom/custom.h"

#include "modes/model_mode.h"

namespace shadelab {
namespace {

class Custom : public ModelMode {
public:
    void draw(const Frame& frame) override {
        drawModelAlone(frame, {.recipe = makeCustomRecipe(frame.settings.text("custom.source"))});
    }

private:
    Explanation read(const Frame& frame, const MeshPoint& point) override {
        Surface s = point.surface;
        s.color *= readTexel(frame, point);
        Explanation explanation = beginExplanation(s);
        // The user's code may depend on the pixel and its neighbours, so it is run on the picture itself.
        const auto color =
            drawPoint(frame, point, {.recipe = makeCustomRecipe(frame.settings.text("custom.source"))});
        if (color) explanation.terms.emplace_back("shade", explanation.total = *color);
        return explanation;
    }
};

}  // namespace

gl::ProgramRecipe makeCustomRecipe(const std::string& source) {
    return {.vertex = "per_pixel.vert", .fragment = "per_pixel.frag", .defines = "UVS", .userCode = source};
}

extern const ModeKind customKind = {createMode<Custom>};

}  // namespace shadelab
