#include "modes/toon/explanation.h"

namespace shadelab {

Explanation explainPlainToon(const Settings& /*settings*/, const Surface& s) {
    Explanation explanation = beginExplanation(s);
    explanation.color = s.color * std::max(glm::dot(s.normal, s.light), 0.0f);
    explanation.terms.emplace_back("diffuse", explanation.color);
    return explanation;
}

Explanation explainToonBands(const Settings& settings, const Surface& s) {
    const float bands = settings.number("toon.bands");
    const float ambient = settings.number("toon.ambient");
    const float NoL = std::clamp(glm::dot(s.normal, s.light), 0.0f, 1.0f);
    const float band = std::ceil(NoL * bands);
    const float q = bands > 0 ? band / bands : NoL;
    const float ks = settings.flag("toon.highlight") ? settings.number("phong.ks") : 0;
    const vec3 diffuse = s.color * (ambient + (1 - ambient) * q);
    const vec3 highlight(ks * (bands > 0 ? float(shine(settings, s) > 0.5f) : shine(settings, s)));

    Explanation explanation = beginExplanation(s);
    explanation.color = diffuse + highlight;
    explanation.terms.emplace_back("band", band);
    explanation.terms.emplace_back("q", q);
    explanation.terms.emplace_back("diffuse", diffuse);
    explanation.terms.emplace_back("highlight", highlight);
    return explanation;
}

Explanation explainToonTexel(const Frame& frame, vec3 position, const ToonTexel& texel, int reach) {
    const ToonOutline outline(frame.settings, frame.view);
    Explanation explanation =
        explainToonBands(frame.settings, {position, texel.normal, texel.light, texel.view, texel.color});
    explanation.color *= texel.fade;
    explanation.terms.emplace_back("depth", texel.depth);
    explanation.terms.emplace_back("laplacian", texel.laplacian);
    explanation.terms.emplace_back("edgeDistance", std::min(texel.edgeDistance, float(reach)));
    explanation.terms.emplace_back("fade", texel.fade);
    explanation.details.emplace_back("reach", float(reach));
    explanation.details.emplace_back("radius", outline.radius);
    explanation.details.emplace_back("fadeWidth", outline.fadeWidth);
    return explanation;
}

}  // namespace shadelab
