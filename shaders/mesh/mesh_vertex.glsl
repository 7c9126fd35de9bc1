layout(location = 0) in vec3 modelPosition;
layout(location = 1) in vec3 modelNormal;
#if defined(UVS) || defined(TEXTURE) || defined(HOLES)
layout(location = 2) in vec2 vertexUv;
out vec2 surfaceUv;
#endif
#ifdef VERTEX_COLORS
layout(location = 3) in vec3 vertexColor;
#else
const vec3 vertexColor = vec3(1.0);
#endif

uniform mat4 viewFromModel;
uniform mat4 clipFromView;

// Hands the vertex to the rasteriser, and returns its position in view space.
vec3 placeVertex() {
    vec4 position = viewFromModel * vec4(modelPosition, 1.0);
    gl_Position = clipFromView * position;
#if defined(UVS) || defined(TEXTURE) || defined(HOLES)
    surfaceUv = vertexUv;
#endif
    return position.xyz;
}
