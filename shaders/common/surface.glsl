// What a shading model is given. Vectors are in view space; normal, light and view have unit length
// and point away from the surface.
struct Surface {
    vec3 position;
    vec3 normal;
    vec3 light;
    vec3 view;
    vec3 color;
    vec2 uv;
};

vec3 shade(Surface s);

// Each is a point (w = 1) or a direction (w = 0).
uniform vec4 viewLight;
uniform vec4 viewEye;

Surface makeSurface(vec3 position, vec3 normal, vec3 color, vec2 uv) {
    vec3 light = normalize(vec3(viewLight) - viewLight.w * position);
    vec3 view = normalize(vec3(viewEye) - viewEye.w * position);
    return Surface(position, normalize(normal), light, view, color, uv);
}
