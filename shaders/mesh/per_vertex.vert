#include "mesh_vertex.glsl"
uniform vec3 materialColor;
out vec3 frontColor;
out vec3 backColor;
#if defined(TEXTURE) || defined(FIELD)
// A texture has detail between vertices. Shading is linear in the base colour, so the fragment shader
// can blend between the colours for a black and a white texel.
out vec3 frontColorOnBlack;
out vec3 backColorOnBlack;
#endif

vec3 shadeVertex(Surface s) {
#if defined(SHADOWS) || defined(OCCLUSION)
    findVisibility(s);
#endif
    return shade(s);
}

// Gouraud 1971: shade the vertices, and let the rasteriser blend their colours.
void main() {
    vec3 normal = mat3(viewFromModel) * modelNormal;
    Surface front = makeSurface(placeVertex(), normal, materialColor * vertexColor, vec2(0.0));
    Surface back = front;
    back.normal = -front.normal;
    frontColor = shadeVertex(front);
    backColor = shadeVertex(back);
#if defined(TEXTURE) || defined(FIELD)
    front.color = back.color = vec3(0.0);
    frontColorOnBlack = shadeVertex(front);
    backColorOnBlack = shadeVertex(back);
#else
    frontColor = min(frontColor, 1.0);
    backColor = min(backColor, 1.0);
#endif
}
