// Turns coverage into premultiplied colour: four colours, each over the last, or one fill.
out vec4 pixelColor;
uniform sampler2D coverage;
uniform mat4 colors;
uniform bool isFill;

void main() {
    vec4 shares = texelFetch(coverage, ivec2(gl_FragCoord.xy), 0);
    // A fill has the share of the pixel that lies across its border (x), and whether the centre is inside (y).
    if (isFill) shares = vec4(abs(shares.y - shares.x), 0.0, 0.0, 0.0);
    pixelColor = vec4(0.0);
    for (int i = 0; i < 4; ++i) pixelColor = mix(pixelColor, colors[i], shares[i]);
}
