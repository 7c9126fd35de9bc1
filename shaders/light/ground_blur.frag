// Hides the steps between the directions that were counted. A faint shadow comes from far above, where the steps
// lie far apart, so it takes a wider blur than the dark one where the model touches the floor.
out vec4 smoothed;
uniform sampler2D hiddenSky;

float blur(float radius, int count) {
    float sum = 0.0, weights = 0.0;
    for (int i = 0; i < count; ++i) {
        float share = (float(i) + 0.5) / float(count), weight = 1.0 - share;
        vec2 offset = radius * sqrt(share) * vec2(cos(2.39996 * float(i)), sin(2.39996 * float(i)));
        sum += weight * textureLod(hiddenSky, (gl_FragCoord.xy + offset) / vec2(textureSize(hiddenSky, 0)), 0.0).r;
        weights += weight;
    }
    return sum / weights;
}

void main() {
    smoothed = vec4(blur(mix(18.0, 3.0, smoothstep(0.1, 0.7, blur(8.0, 16))), 64));
}
