// Pass 1: store colour and normal. The depth buffer is the third texture.
#include "mesh_fragment.glsl"
layout(location = 0) out vec4 storedColor;
layout(location = 1) out ivec4 storedNormal;

void main() {
    Surface s = interpolateSurface(gl_FrontFacing);
    storedColor = vec4(s.color, 1.0);
    storedNormal = ivec4(round(s.normal * 32767.0), 0);
}
