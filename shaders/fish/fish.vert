// Shapes and bends the cylinder, and expresses l and v in each vertex's own frame.
#include "fish_shape.glsl"

layout(location = 0) in vec3 cylinderPosition;
layout(location = 1) in vec2 cylinderUv;
layout(location = 2) in vec2 wire;

uniform mat4 clipFromWorld;
uniform vec3 worldToLight;
uniform vec4 worldEye;      // A point, or in orthographic projection a direction (w = 0).
uniform vec2 wireHalfWidth; // In clip coordinates, along x and y.

out vec2 uv;
out vec3 tangentToLight;
out vec3 tangentToViewer;
out mat3 worldFromTangent;

#if defined(PROBE) || defined(PICK)
uniform vec2 probeUv;
out vec4 probePoint;  // The position in the scene, and the side.
#endif

// Tangent (toward the snout), binormal (toward the back) and normal, from differences on the bent surface.
// The far flank wears the texture mirrored, so its frame is left-handed.
mat3 buildFrame(vec2 at, float side) {
    // The snout's tip is a single point with no directions of its own: it takes those of a ring just behind.
    at.x = clamp(at.x, 1e-4, 1.0 - 2e-5);
    vec2 reach = vec2(min(0.002, 0.5 * min(at.x, 1.0 - at.x)), 0.004);
    vec3 forward = placeSkin(at + vec2(reach.x, 0.0), side) - placeSkin(at - vec2(reach.x, 0.0), side);
    vec3 upward = placeSkin(at - vec2(0.0, reach.y), side) - placeSkin(at + vec2(0.0, reach.y), side);
    upward.y += 1e-7;  // Where a row has no fin, its strip has no height.

    vec3 normal = side * normalize(cross(forward, upward));
    // A fin's rays stay parallel however steep its edge is, so there the frame follows them.
    bool isFin = abs(1.0 - 2.0 * at.y) > bodyShare + 0.01;
    vec3 tangent = normalize(isFin ? side * cross(upward, normal) : forward);
    return mat3(tangent, side * cross(normal, tangent), normal);
}

// Moves the edge of a wire sideways on the screen.
vec4 widenWire(vec4 clip, float side) {
    vec2 from = clamp(cylinderUv - 0.002 * wire, 0.0, 1.0);
    vec2 to = clamp(cylinderUv + 0.002 * wire, 0.0, 1.0);
    vec4 change = clipFromWorld * vec4(placeSkin(to, side) - placeSkin(from, side), 0.0);
    vec2 direction = (change.xy * clip.w - clip.xy * change.w) / wireHalfWidth;
    direction /= max(length(direction), 1e-12);
    return clip + vec4(vec2(-direction.y, direction.x) * wireHalfWidth * clip.w, 0.0, 0.0);
}

void main() {
    float side = sign(cylinderPosition.z);
    vec3 worldPosition = place + fishScale * placeSkin(cylinderUv, side);

    uv = cylinderUv;
    worldFromTangent = buildFrame(cylinderUv, side);
    // A vector times the matrix is its dot product with each axis of the frame.
    tangentToLight = worldToLight * worldFromTangent;
    tangentToViewer = (worldEye.xyz - worldEye.w * worldPosition) * worldFromTangent;

    gl_Position = clipFromWorld * vec4(worldPosition, 1.0);
#ifdef WIREFRAME
    gl_Position = widenWire(gl_Position, side);
#endif
#if defined(PROBE) || defined(PICK)
    probePoint = vec4(worldPosition, side);
#endif
#ifdef PROBE
    // The skin laid flat, with the probed point at the centre of a one-pixel viewport.
    gl_Position = vec4(16384.0 * (cylinderUv - probeUv), 0.0, 1.0);
#endif
}
