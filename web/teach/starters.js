// The shader editor's starting points. Their lines are short enough for the panel.

/**
 * @import { Values } from '../engine/settings_store.js'
 *
 * @typedef {object} Starter
 * @property {string} label
 * @property {string} [source] Absent for the default of `custom.source`.
 * @property {string} [mode] The built-in mode that it equals, at that mode's defaults and `settings`.
 * @property {Values} [settings]
 */

const blinn = `// Blinn's highlight: n·h in place of r·v.
vec3 shade(Surface s) {
  float ka = 0.1, kd = 0.4, ks = 0.4;
  float exponent = 24.0;

  float NoL = dot(s.normal, s.light);
  vec3 h = normalize(s.light + s.view);
  float NoH = max(dot(s.normal, h), 0.0);

  vec3 ambient = ka * s.color;
  vec3 diffuse = kd * s.color * max(NoL, 0.0);
  float specular = ks * pow(NoH, exponent);
  if (NoL <= 0.0) specular = 0.0;
  return ambient + diffuse + specular;
}
`;

const gooch = `// Gooch's cool-to-warm shading.
vec3 shade(Surface s) {
  vec3 blue = vec3(0.0, 0.0, 0.55);
  vec3 yellow = vec3(0.3, 0.3, 0.0);
  vec3 cool = blue + 0.25 * s.color;
  vec3 warm = yellow + 0.5 * s.color;

  float NoL = dot(s.normal, s.light);
  float t = (1.0 + NoL) / 2.0;

  vec3 r = reflect(-s.light, s.normal);
  float RoV = max(dot(r, s.view), 0.0);
  float highlight = 0.4 * pow(RoV, 24.0);
  if (NoL <= 0.0) highlight = 0.0;
  return mix(cool, warm, t) + highlight;
}
`;

const cel = `// Toon's bands. Its outline needs the
// neighbouring pixels, so it isn't here.
vec3 shade(Surface s) {
  float bands = 3.0, ambient = 0.45;

  float NoL = dot(s.normal, s.light);
  float lit = clamp(NoL, 0.0, 1.0);
  float q = ceil(lit * bands) / bands;
  vec3 color = s.color * mix(ambient, 1.0, q);

  vec3 r = reflect(-s.light, s.normal);
  float RoV = max(dot(r, s.view), 0.0);
  if (NoL > 0.0 && pow(RoV, 24.0) > 0.5)
    color += 0.4;
  return color;
}
`;

const normals = `// The normal as a colour: red is right,
// green is up, and blue is toward you.
vec3 shade(Surface s) {
  return 0.5 + 0.5 * s.normal;
}
`;

/** @type {Starter[]} */
export const starters = [
    { label: 'Phong', mode: 'phong', settings: { 'phong.blinn': false } },
    { label: 'Blinn', source: blinn, mode: 'phong', settings: { 'phong.blinn': true } },
    { label: 'Gooch', source: gooch, mode: 'gooch', settings: { 'phong.blinn': false } },
    { label: 'Cel', source: cel, mode: 'toon', settings: { 'phong.blinn': false } },
    { label: 'Normals', source: normals },
];
