uniform vec4 ink;  // Premultiplied.

in vec3 tangentToViewer;

out vec4 fragColor;

void main() {
    // Wires on the side that faces away are faint, so that the shape can be read.
    float NoV = normalize(tangentToViewer).z;
    fragColor = ink * mix(0.25, 1.0, smoothstep(-0.25, -0.05, NoV));
}
