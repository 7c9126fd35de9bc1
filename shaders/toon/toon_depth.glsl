uniform sampler2D depthTexture;
uniform bool isPerspective;

// (distance along the view axis - 2) / 4, and 1 on the background. With the clipping planes at 2 and 6
// that is just what an orthographic depth buffer holds; a perspective one holds 3d / (1 + 2d).
float readDepth(ivec2 texel) {
    float stored = texelFetch(depthTexture, texel, 0).r;
    return isPerspective ? stored / (3.0 - 2.0 * stored) : stored;
}
