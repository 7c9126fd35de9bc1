const float pi = 3.14159265;
const float fishScale = 0.2;  // Scene units per cylinder radius.

uniform vec3 place;
uniform float amplitude;
uniform float waves;
uniform float phase;

// The midline's z at x, in cylinder radii. Behind the front third, a sine wave travels toward the tail and
// grows along it.
float bendMidline(float x) {
    float back = clamp(0.25 - 0.15 * x, 0.0, 1.0);
    return amplitude * back * back * sin(2.0 * pi * (waves * back - phase));
}
