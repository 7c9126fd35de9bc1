#ifdef CAP
// The square that holds a section's caps, which has no buffers.
uniform mat4 capSquare;
#define modelPosition vec3(capSquare * vec4(gl_VertexID % 2, gl_VertexID / 2, 0.0, 1.0))
#define modelNormal vec3(capSquare[2])
#define vertexUv vec2(0.0)
#else
layout(location = 0) in vec3 modelPosition;
layout(location = 1) in vec3 modelNormal;
#endif
#if defined(UVS) || defined(TEXTURE) || defined(HOLES)
#ifndef CAP
layout(location = 2) in vec2 vertexUv;
#endif
out vec2 surfaceUv;
#endif
#ifdef VERTEX_COLORS
layout(location = 3) in vec3 vertexColor;
#else
const vec3 vertexColor = vec3(1.0);
#endif
#ifdef FIELD
layout(location = 4) in float vertexValue;
uniform vec2 fieldRange;
out float fieldShare;
#endif
#ifdef SECTION
uniform vec4 sectionPlane;
out float beyondSection;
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
#ifdef FIELD
    // Not every driver blends a NaN, so a value that isn't finite becomes one that outweighs all others.
    bool isFinite = (floatBitsToUint(vertexValue) >> 23 & 255u) != 255u;
    fieldShare = isFinite ? (vertexValue - fieldRange.x) / (fieldRange.y - fieldRange.x) : 1e30;
#endif
#ifdef SECTION
    beyondSection = dot(sectionPlane, vec4(modelPosition, 1.0));
#endif
    return position.xyz;
}
