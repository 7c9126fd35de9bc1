in vec4 ends;
out vec4 coverage;
uniform float halfWidth;
uniform vec4 channel;
uniform bool antialias;

// Where the piece is nearest to this pixel: 0 at its start, and 1 at its end.
float findNearest() {
    vec2 piece = ends.zw - ends.xy;
    return clamp(dot(gl_FragCoord.xy - ends.xy, piece) / max(dot(piece, piece), 1e-12), 0.0, 1.0);
}

// Marks the share of the pixel that a line covers, whose middle is `away` pixels from it.
void cover(float away) {
    float inside = halfWidth - away;
    coverage = channel * (antialias ? clamp(inside + 0.5, 0.0, 1.0) : float(inside > 0.0));
}
