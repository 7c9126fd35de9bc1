// Dear ImGui's vertices, in pixels from the top left.
uniform vec2 canvasSize;
layout(location = 0) in vec2 pixel;
layout(location = 1) in vec2 vertexUv;
layout(location = 2) in vec4 vertexTint;
out vec2 uv;
out vec4 tint;

void main() {
    uv = vertexUv;
    tint = vec4(vertexTint.rgb, 1.0) * vertexTint.a;
    gl_Position = vec4((2.0 * pixel / canvasSize - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
