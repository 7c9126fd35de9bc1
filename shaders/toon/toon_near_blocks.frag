// Is any edge pixel within reach of this block? Elsewhere the search is skipped.
uniform sampler2D edgeBlockTexture;
uniform sampler2D modelBlockTexture;
uniform int blockReach;
out float mark;

void main() {
    ivec2 block = ivec2(gl_FragCoord.xy);
    ivec2 low = max(block - blockReach, 0), high = min(block + blockReach, textureSize(edgeBlockTexture, 0) - 1);
    mark = texelFetch(modelBlockTexture, block, 0).r;
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) mark = max(mark, texelFetch(edgeBlockTexture, ivec2(x, y), 0).r);
    }
}
