#include "modes/model_mode.h"

namespace shadelab {
namespace {

/// As shaders/gooch/gooch.glsl.
Explanation explainGooch(const Settings& settings, const Surface& s) {
    const float t = (1 + glm::dot(s.normal, s.light)) / 2;
    const float yellow = settings.number("gooch.yellow");
    const vec3 cool = vec3(0, 0, settings.number("gooch.blue")) + settings.number("gooch.alpha") * s.color;
    const vec3 warm = vec3(yellow, yellow, 0) + settings.number("gooch.beta") * s.color;
    const vec3 blend = glm::mix(cool, warm, settings.flag("gooch.swap") ? 1 - t : t);
    const vec3 highlight(settings.flag("gooch.highlight") ? settings.number("phong.ks") * shine(settings, s)
                                                          : 0);
    const bool isBlack = settings.is("gooch.silhouette", "threshold") &&
                         std::abs(glm::dot(s.normal, s.view)) < settings.number("gooch.epsilon");

    Explanation explanation = beginExplanation(s);
    explanation.color = isBlack ? vec3(0) : blend + highlight;
    explanation.terms.emplace_back("t", t);
    explanation.terms.emplace_back("cool", cool);
    explanation.terms.emplace_back("warm", warm);
    explanation.terms.emplace_back("blend", blend);
    explanation.terms.emplace_back("highlight", highlight);
    explanation.terms.emplace_back("silhouette", float(isBlack));
    return explanation;
}

class Gooch : public ModelMode {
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

private:
    Explanation read(const Frame& frame, const MeshPoint& point) override {
        return evaluate(frame, point, explainGooch, frame.settings.is("evaluate", "vertex"));
    }
};

}  // namespace

extern const ModeKind goochKind = {createMode<Gooch>};

}  // namespace shadelab
