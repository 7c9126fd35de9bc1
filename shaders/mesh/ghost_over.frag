out vec4 pixelColor;
uniform sampler2D ghosts;

void main() {
    pixelColor = 0.2 * texelFetch(ghosts, ivec2(gl_FragCoord.xy), 0);
}
