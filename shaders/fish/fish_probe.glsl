// The probe runs the very shaders that draw the picture, into a row of pixels that each take one value.
#ifdef PROBE
out uvec4 fragValue;
#define REPORT(values) fragValue = uvec4(floatBitsToUint(values[int(gl_FragCoord.x)]), 1u)
#else
out vec4 fragColor;
#endif
