// The search for the nearest edge pixel passes on offsets to it, in 32nds of a pixel. (0, 0) means that
// there is none, so that a cleared texture holds no edges; a real offset has 64 added to its y.
const ivec2 noEdge = ivec2(0);

ivec2 packOffset(vec2 pixels) {
    return ivec2(round(pixels * 32.0)) + ivec2(0, 64);
}

vec2 unpackOffset(ivec2 stored) {
    return vec2(stored - ivec2(0, 64)) / 32.0;
}
