// The background, darkened where the line of sight meets the floor in the model's shadow.
out vec4 pixelColor;
uniform sampler2D hiddenSky;
uniform mat3 floorFromClip;  // To x and z from the floor's centre, homogeneous. Zero if it is seen from below.
uniform vec2 tileSize;
uniform vec3 floorSize;  // The half size of the rectangle under the model, and the margin around that.
uniform float darkness;
uniform vec4 background;

void main() {
    vec3 point = floorFromClip * vec3(2.0 * gl_FragCoord.xy / tileSize - 1.0, 1.0);
    vec2 place = point.xy / max(point.z, 1e-9);
    float beyond = length(max(abs(place) - floorSize.xy, 0.0)) / floorSize.z, shadow = 0.0;
    if (point.z > 0.0 && beyond < 1.0) {
        shadow = textureLod(hiddenSky, 0.5 + 0.5 * place / (floorSize.xy + floorSize.z), 0.0).r;
        shadow *= darkness * (1.0 - smoothstep(0.0, 1.0, beyond));
    }
    pixelColor = mix(background, vec4(0.0, 0.0, 0.0, 1.0), shadow);
}
