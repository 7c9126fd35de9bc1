// One pixel for each block of the picture: does it hold an edge pixel?
uniform usampler2D laplacianTexture;
uniform sampler2D modelBlockTexture;
uniform float threshold;
uniform int blockSize;
out float mark;

void main() {
    ivec2 block = ivec2(gl_FragCoord.xy), low = block * blockSize;
    ivec2 high = min(low + blockSize, textureSize(laplacianTexture, 0));
    if (texelFetch(modelBlockTexture, block, 0).r == 0.0) high = low;
    float most = 0.0;
    for (int y = low.y; y < high.y && most < threshold; ++y) {
        for (int x = low.x; x < high.x; ++x)
            most = max(most, uintBitsToFloat(texelFetch(laplacianTexture, ivec2(x, y), 0).r));
    }
    mark = most >= threshold ? 1.0 : 0.0;
}
