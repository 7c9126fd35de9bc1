// The probe runs the very shaders that draw the picture, into a row of pixels that each take one value.
out uvec4 reportedBits;
int reportCount = 0;

void report(vec3 value, uint size) {
    if (reportCount++ == int(gl_FragCoord.x)) reportedBits = uvec4(floatBitsToUint(value), size);
}

void report(vec3 value) {
    report(value, 3u);
}

void report(float value) {
    report(vec3(value), 1u);
}
