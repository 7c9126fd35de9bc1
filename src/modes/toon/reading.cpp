#include "modes/toon/reading.h"

namespace shadelab {

Reading explainPlainToon(const Settings& /*settings*/, const Surface& s) {
    Reading reading = beginReading(s);
    reading.color = s.color * std::max(glm::dot(s.normal, s.light), 0.0f);
    reading.terms.emplace_back("diffuse", reading.color);
    return reading;
}

Reading explainToonBands(const Settings& settings, const Surface& s) {
    const float bands = settings.number("toon.bands");
    const float ambient = settings.number("toon.ambient");
    const float NoL = std::clamp(glm::dot(s.normal, s.light), 0.0f, 1.0f);
    const float band = std::ceil(NoL * bands);
    const float q = bands > 0 ? band / bands : NoL;
    const float ks = settings.flag("toon.highlight") ? settings.number("phong.ks") : 0;
    const vec3 diffuse = s.color * (ambient + (1 - ambient) * q);
    const vec3 highlight(ks * (bands > 0 ? float(shine(settings, s) > 0.5f) : shine(settings, s)));

    Reading reading = beginReading(s);
    reading.color = diffuse + highlight;
    reading.terms.emplace_back("band", band);
    reading.terms.emplace_back("q", q);
    reading.terms.emplace_back("diffuse", diffuse);
    reading.terms.emplace_back("highlight", highlight);
    return reading;
}

Reading explainToonTexel(const Frame& frame, vec3 position, const ToonTexel& texel, int reach) {
    const ToonOutline outline(frame.settings, frame.view);
    Reading reading =
        explainToonBands(frame.settings, {position, texel.normal, texel.light, texel.view, texel.color});
    reading.color *= texel.fade;
    reading.terms.emplace_back("depth", texel.depth);
    reading.terms.emplace_back("laplacian", texel.laplacian);
    reading.terms.emplace_back("edgeDistance", std::min(texel.edgeDistance, float(reach)));
    reading.terms.emplace_back("fade", texel.fade);
    reading.details.emplace_back("reach", float(reach));
    reading.details.emplace_back("radius", outline.radius);
    reading.details.emplace_back("fadeWidth", outline.fadeWidth);
    return reading;
}

}  // namespace shadelab
