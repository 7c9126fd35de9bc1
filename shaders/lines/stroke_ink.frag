// Turns the four pens' coverage into premultiplied colour, with visible lines over hidden ones and outlines
// over creases.
out vec4 pixelColor;
uniform sampler2D coverage;  // Outline, crease, hidden outline, hidden crease.
uniform vec3 outlineColor;
uniform vec3 creaseColor;

void main() {
    vec4 pens = texelFetch(coverage, ivec2(gl_FragCoord.xy), 0);
    vec4 outline = vec4(outlineColor, 1.0), crease = vec4(creaseColor, 1.0);
    pixelColor = mix(mix(mix(crease * pens.w, outline, pens.z), crease, pens.y), outline, pens.x);
}
