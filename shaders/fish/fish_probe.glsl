#ifdef PROBE
#include "report.glsl"
#else
out vec4 fragColor;
#endif
