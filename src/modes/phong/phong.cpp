#include "modes/model_mode.h"

namespace shadelab {
namespace {

/// As shaders/phong/phong.glsl.
Explanation explainPhong(const Settings& settings, const Surface& s) {
    const auto weigh = [&](Key isOn, Key k) { return settings.flag(isOn) ? settings.number(k) : 0.0f; };
    const vec3 ambient = weigh("phong.ambient", "phong.ka") * s.color;
    const vec3 diffuse =
        weigh("phong.diffuse", "phong.kd") * s.color * std::max(glm::dot(s.normal, s.light), 0.0f);
    const vec3 specular(weigh("phong.specular", "phong.ks") * shine(settings, s));

    Explanation explanation = beginExplanation(s);
    explanation.color = ambient + diffuse + specular;
    explanation.terms.emplace_back("ambient", ambient);
    explanation.terms.emplace_back("diffuse", diffuse);
    explanation.terms.emplace_back("specular", specular);
    return explanation;
}

class Phong : public ModelMode {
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

private:
    Explanation read(const Frame& frame, const MeshPoint& point) override {
        return evaluate(frame, point, explainPhong, frame.settings.is("evaluate", "vertex"));
    }
};

}  // namespace

extern const ModeKind phongKind = {createMode<Phong>};

}  // namespace shadelab
