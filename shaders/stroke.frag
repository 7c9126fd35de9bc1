// The share of the pixel that a piece with round ends covers. Pieces are blended by taking the larger
// value, so a stroke is no darker at its joins than between them.
in vec4 ends;
out vec4 coverage;
uniform float halfWidth;
uniform vec4 penChannel;
uniform bool antialias;

void main() {
    vec2 piece = ends.zw - ends.xy;
    vec2 offset = gl_FragCoord.xy - ends.xy;
    float t = clamp(dot(offset, piece) / max(dot(piece, piece), 1e-12), 0.0, 1.0);
    float inside = halfWidth - length(offset - t * piece);
    coverage = penChannel * (antialias ? clamp(inside + 0.5, 0.0, 1.0) : step(0.0, inside));
}
