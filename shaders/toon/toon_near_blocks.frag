// Is any edge pixel within reach of this block? Elsewhere the search is skipped.
uniform sampler2D blockTexture;
uniform int blockReach;
out float isNearEdge;

void main() {
    ivec2 low = max(ivec2(gl_FragCoord.xy) - blockReach, 0);
    ivec2 high = min(ivec2(gl_FragCoord.xy) + blockReach, textureSize(blockTexture, 0) - 1);
    isNearEdge = 0.0;
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            isNearEdge = max(isNearEdge, texelFetch(blockTexture, ivec2(x, y), 0).r);
        }
    }
}
