// For the probe: an equation's terms on one surface, and then its value.
#include "report.glsl"
uniform Surface probed;

void main() {
#if defined(SHADOWS) || defined(OCCLUSION)
    findVisibility(probed);
#endif
    vec3 total = shade(probed);
    REPORT_TERMS
    report(total);
}
