// The background, darkened where the line of sight meets the floor in the model's shadow.
out vec4 pixelColor;
uniform sampler2D hiddenSky;
uniform mat4 floorFromClip;  // The floor is y = 0, with its centre at the origin.
uniform vec2 tileSize;
uniform vec3 floorSize;  // The half size of the rectangle under the model, and the margin around that.
uniform float darkness;
uniform vec4 background;

vec3 unproject(float depth) {
    vec4 point = floorFromClip * vec4(2.0 * gl_FragCoord.xy / tileSize - 1.0, depth, 1.0);
    return point.xyz / point.w;
}

void main() {
    vec3 near = unproject(-1.0), along = unproject(1.0) - near;
    float shadow = 0.0;
    vec2 place = near.xz - along.xz * near.y / min(along.y, -1e-9);
    float beyond = length(max(abs(place) - floorSize.xy, 0.0)) / floorSize.z;
    if (along.y < -1e-4 && near.y - along.y > 0.0 && beyond < 1.0) {
        shadow = textureLod(hiddenSky, 0.5 + 0.5 * place / (floorSize.xy + floorSize.z), 0.0).r;
        shadow *= darkness * (1.0 - smoothstep(0.0, 1.0, beyond));
    }
    pixelColor = mix(background, vec4(0.0, 0.0, 0.0, 1.0), shadow);
}
