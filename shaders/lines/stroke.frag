// The share of the pixel that a piece with round ends covers. Pieces are blended by taking the larger
// value, so a stroke is no darker at its joins than between them.
in vec4 ends;
out vec4 coverage;
uniform float halfWidth;
uniform vec4 penChannel;
uniform bool antialias;
uniform float dashPeriod;  // For pieces that aren't cut into dashes already; else 0.
uniform vec2 tileOrigin;

void main() {
    vec2 piece = ends.zw - ends.xy;
    vec2 offset = gl_FragCoord.xy - ends.xy;
    float t = clamp(dot(offset, piece) / max(dot(piece, piece), 1e-12), 0.0, 1.0);
    float inside = halfWidth - length(offset - t * piece);
    if (dashPeriod > 0.0) {
        // Dashes follow the picture's rows or columns, so that they carry on from one piece to the next.
        vec2 place = gl_FragCoord.xy + tileOrigin;
        if (fract((abs(piece.x) > abs(piece.y) ? place.x : place.y) / dashPeriod) > 0.6) inside = -1.0;
    }
    coverage = penChannel * (antialias ? clamp(inside + 0.5, 0.0, 1.0) : step(0.0, inside));
}
