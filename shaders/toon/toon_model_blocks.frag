// One pixel for each block of the picture: is any of the model in it, or next to it?
uniform sampler2D depthTexture;
uniform int blockSize;
out float mark;

void main() {
    ivec2 corner = ivec2(gl_FragCoord.xy) * blockSize;
    ivec2 low = max(corner - 1, 0), high = min(corner + blockSize, textureSize(depthTexture, 0) - 1);
    float nearest = 1.0;
    for (int y = low.y; y <= high.y && nearest == 1.0; ++y) {
        for (int x = low.x; x <= high.x; ++x) nearest = min(nearest, texelFetch(depthTexture, ivec2(x, y), 0).r);
    }
    mark = nearest < 1.0 ? 0.5 : 0.0;
}
