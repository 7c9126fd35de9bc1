// The search for the nearest edge pixel passes on offsets to it, in 32nds of a pixel. (0, 0) means that
// there is none, so that a cleared texture holds no edges; a real offset has 64 added to its y.
const ivec2 noEdge = ivec2(0);

ivec2 packOffset(vec2 pixels) {
    return ivec2(round(pixels * 32.0)) + ivec2(0, 64);
}

vec2 unpackOffset(ivec2 stored) {
    return vec2(stored - ivec2(0, 64)) / 32.0;
}

// Past the border this repeats the border's edges, which are then farther away than the real ones.
ivec2 readOffset(isampler2D offsets, ivec2 texel) {
    return texelFetch(offsets, clamp(texel, ivec2(0), textureSize(offsets, 0) - 1), 0).xy;
}
