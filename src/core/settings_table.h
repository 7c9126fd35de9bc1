#pragma once

// Every setting, once. Validation, the page's controls, links and docs/settings.md all come from here.
// Links and exported files store these keys and leave out these defaults: add freely, but change none.

#include "core/setting.h"

namespace shadelab::table {

using enum SettingType;

inline constexpr std::string_view meshModes = "phong gooch toon lines custom";
inline constexpr std::string_view litModes = "phong gooch toon fish custom";

inline constexpr std::string_view startingShader =
    R"(// Phong's model, written out.
vec3 shade(Surface s) {
  float ka = 0.1, kd = 0.4, ks = 0.4;
  float exponent = 24.0;

  float NoL = dot(s.normal, s.light);
  vec3 r = 2.0 * NoL * s.normal - s.light;
  float RoV = max(dot(r, s.view), 0.0);

  vec3 ambient = ka * s.color;
  vec3 diffuse = kd * s.color * max(NoL, 0.0);
  float specular = ks * pow(RoV, exponent);
  if (NoL <= 0.0) specular = 0.0;
  return ambient + diffuse + specular;
}
)";

/// Head, two pairs of fins, wrist and tail. The fish's textures are painted to fit it: see scripts/assets.
inline constexpr std::string_view startingProfile =
    "0.26,0.24;0.6,0.41;0.91,0.53;1.19,0.62;1.42,0.69;1.6,0.735;1.74,0.768;1.94,0.8;"
    "2.37,0.822;2.68,0.83;2.58,0.822;2.24,0.804;2.02,0.774;2.12,0.73;2.36,0.678;2.5,0.617;"
    "2.4,0.548;2.03,0.474;1.52,0.4;1.02,0.335;0.66,0.285;0.55,0.25;0.52,0.23;0.6,0.19;"
    "0.88,0.14;1.27,0.09;1.62,0.055;1.9,0.04;2.1,0.03;2.24,0.02;2.32,0.02;2.33,0.01";

// clang-format off
inline constexpr Setting rows[] = {
    {.key = "mode", .type = Choice, .text = "gooch",
     .choices = "phong:Phong|gooch:Gooch|toon:Toon|fish:Fish|lines:Lines|custom:Shader",
     .label = "Shading", .help = "How the picture is drawn.", .group = "Scene"},
    {.key = "model", .type = Model, .text = "bunny",
     .choices = "bunny:Bunny|teapot:Teapot|torus:Torus|cylinder:Cylinder|sphere:Sphere|cube:Cube",
     .label = "Model", .help = "A built-in model or a URL. Reads \"file\" while a local file is open.",
     .group = "Scene", .modes = meshModes},
    {.key = "paused", .type = Boolean, .number = false,
     .label = "Pause", .help = "Holds spin and swimming.", .group = "Scene"},

    {.key = "model.up", .type = Choice, .text = "auto", .choices = "auto:Auto|y:Y|z:Z",
     .label = "Up axis", .help = "Auto is Z for STL files and Y for the rest.",
     .group = "Surface", .modes = meshModes},
    {.key = "model.normals", .type = Choice, .text = "auto", .choices = "auto:Auto|smooth:Smooth|flat:Flat",
     .label = "Normals", .help = "Auto uses the file's where they are sound. Smooth computes them, split at creases.",
     .group = "Surface", .modes = meshModes},
    {.key = "model.crease", .type = Number, .number = 40, .range = {0, 180}, .step = 1, .unit = "°",
     .label = "Crease angle", .help = "An edge is a crease where its faces' normals differ by more than this.",
     .group = "Surface", .modes = meshModes},

    {.key = "color", .type = Color, .text = "auto", .choices = "auto:Model's own",
     .label = "Colour", .help = "The base colour c. Auto is the model's own.",
     .group = "Picture", .modes = "phong gooch toon custom"},
    {.key = "background", .type = Color, .text = "#ffffff",
     .label = "Background", .help = "The colour behind the model.", .group = "Picture", .modes = meshModes},
    {.key = "antialias", .type = Boolean, .number = true,
     .label = "Smooth edges", .help = "Antialiasing. When off, each pixel is the equation at its centre.",
     .group = "Picture"},
    {.key = "evaluate", .type = Choice, .text = "pixel", .choices = "pixel:Per pixel|vertex:Per vertex",
     .label = "Evaluate", .help = "Work the equation out at every pixel, or at vertices and blend between them (Gouraud).",
     .group = "Shading", .modes = "phong gooch"},

    {.key = "camera.projection", .type = Choice, .text = "perspective",
     .choices = "perspective:Perspective|orthographic:Orthographic",
     .label = "Projection", .help = "Orthographic keeps parallel lines parallel.", .group = "Camera"},
    {.key = "camera.yaw", .type = Number, .number = 25, .slider = {-180, 180}, .step = 1, .unit = "°",
     .label = "Turn", .help = "Yaw: the eye's angle about the vertical axis.", .group = "Camera"},
    {.key = "camera.pitch", .type = Number, .number = 15, .range = {-90, 90}, .step = 1, .unit = "°",
     .label = "Tilt", .help = "Pitch: the eye's angle above the horizon.", .group = "Camera", .isAdvanced = true},
    {.key = "camera.roll", .type = Number, .slider = {-180, 180}, .step = 1, .unit = "°",
     .label = "Roll", .help = "Turns the picture clockwise.", .group = "Camera", .isAdvanced = true},
    {.key = "camera.zoom", .type = Number, .number = 1, .range = {0.1, 100}, .step = 0.01, .unit = "×",
     .label = "Zoom", .help = "Magnifies the picture; the eye stays where it is.",
     .group = "Camera", .isAdvanced = true},
    {.key = "camera.panX", .type = Number, .slider = {-2, 2}, .step = 0.01,
     .label = "Pan right", .help = "Shifts the picture, in model radii.", .group = "Camera", .isAdvanced = true},
    {.key = "camera.panY", .type = Number, .slider = {-2, 2}, .step = 0.01,
     .label = "Pan up", .help = "Shifts the picture, in model radii.", .group = "Camera", .isAdvanced = true},
    {.key = "camera.drag", .type = Choice, .text = "turntable", .choices = "turntable:Turntable|trackball:Trackball",
     .label = "Dragging", .help = "A turntable keeps the model upright; a trackball rolls it freely.",
     .group = "Camera", .isAdvanced = true},
    {.key = "camera.spin", .type = Boolean, .number = false,
     .label = "Spin", .help = "Turns the model 30° a second.", .group = "Camera"},

    {.key = "light.kind", .type = Choice, .text = "point", .choices = "point:Point|directional:Directional",
     .label = "Kind of light", .help = "A point light sits 4 model radii away; a directional one is infinitely far.",
     .group = "Light", .modes = "phong gooch toon custom", .isAdvanced = true},
    {.key = "light.azimuth", .type = Number, .number = 50, .range = {-180, 180}, .step = 1, .unit = "°",
     .label = "Azimuth", .help = "The light's angle to the right of the viewer.",
     .group = "Light", .modes = litModes, .isAdvanced = true},
    {.key = "light.elevation", .type = Number, .number = 40, .range = {-90, 90}, .step = 1, .unit = "°",
     .label = "Elevation", .help = "The light's angle above the viewer.",
     .group = "Light", .modes = litModes, .isAdvanced = true},

    {.key = "phong.ambient", .type = Boolean, .number = true,
     .label = "Ambient", .help = "The even glow ka·c.", .group = "Phong", .modes = "phong"},
    {.key = "phong.diffuse", .type = Boolean, .number = true,
     .label = "Diffuse", .help = "The matte term kd·c·max(n·l, 0).", .group = "Phong", .modes = "phong"},
    {.key = "phong.specular", .type = Boolean, .number = true,
     .label = "Specular", .help = "The highlight ks·max(r·v, 0)^exponent.", .group = "Phong", .modes = "phong"},
    {.key = "phong.ka", .type = Number, .number = 0.1, .range = {0, 1}, .step = 0.01,
     .label = "Ambient strength", .help = "ka in the equation.", .group = "Phong", .modes = "phong", .isAdvanced = true},
    {.key = "phong.kd", .type = Number, .number = 0.4, .range = {0, 1}, .step = 0.01,
     .label = "Diffuse strength", .help = "kd in the equation.", .group = "Phong", .modes = "phong", .isAdvanced = true},
    {.key = "phong.ks", .type = Number, .number = 0.4, .range = {0, 1}, .step = 0.01,
     .label = "Highlight strength", .help = "ks in the equation.",
     .group = "Phong", .modes = "phong gooch toon", .isAdvanced = true},
    {.key = "phong.exponent", .type = Number, .number = 24, .range = {1, 512}, .step = 1,
     .label = "Exponent", .help = "Larger values make the highlight smaller and sharper.",
     .group = "Phong", .modes = "phong gooch toon"},
    {.key = "phong.blinn", .type = Boolean, .number = false,
     .label = "Blinn's highlight", .help = "Uses n·h in place of r·v, with h halfway between l and v.",
     .group = "Phong", .modes = "phong gooch toon"},

    {.key = "gooch.blue", .type = Number, .number = 0.55, .range = {0, 1}, .step = 0.01,
     .label = "Blue", .help = "The blue in the cool tone.", .group = "Gooch", .modes = "gooch"},
    {.key = "gooch.yellow", .type = Number, .number = 0.3, .range = {0, 1}, .step = 0.01,
     .label = "Yellow", .help = "The yellow in the warm tone.", .group = "Gooch", .modes = "gooch"},
    {.key = "gooch.alpha", .type = Number, .number = 0.25, .range = {0, 1}, .step = 0.01,
     .label = "Colour in cool", .help = "Alpha: how much of the base colour the cool tone takes.",
     .group = "Gooch", .modes = "gooch", .isAdvanced = true},
    {.key = "gooch.beta", .type = Number, .number = 0.5, .range = {0, 1}, .step = 0.01,
     .label = "Colour in warm", .help = "Beta: how much of the base colour the warm tone takes.",
     .group = "Gooch", .modes = "gooch", .isAdvanced = true},
    {.key = "gooch.highlight", .type = Boolean, .number = true,
     .label = "Highlight", .help = "Adds Phong's highlight.", .group = "Gooch", .modes = "gooch"},
    {.key = "gooch.swap", .type = Boolean, .number = false,
     .label = "Swap cool and warm", .help = "The formula as it is often printed, which makes the lit side cool.",
     .group = "Gooch", .modes = "gooch"},
    {.key = "gooch.silhouette", .type = Choice, .text = "lines", .choices = "lines:Lines|threshold:Threshold|none:None",
     .label = "Silhouette", .help = "Lines traced on the mesh, or black wherever |n·v| is under a threshold.",
     .group = "Gooch", .modes = "gooch"},
    {.key = "gooch.epsilon", .type = Number, .number = 0.3, .range = {0, 1}, .step = 0.01,
     .label = "Threshold", .help = "Epsilon: black where |n·v| is less than this.",
     .group = "Gooch", .modes = "gooch", .when = "gooch.silhouette=threshold"},

    {.key = "toon.bands", .type = Whole, .number = 3, .range = {0, 8}, .step = 1,
     .label = "Bands", .help = "Lit tones; the unlit side makes one more. 0 leaves the shading smooth.",
     .group = "Toon", .modes = "toon"},
    {.key = "toon.ambient", .type = Number, .number = 0.45, .range = {0, 1}, .step = 0.01,
     .label = "Shadow tone", .help = "The brightness of the unlit side.", .group = "Toon", .modes = "toon"},
    {.key = "toon.highlight", .type = Boolean, .number = true,
     .label = "Highlight", .help = "A flat spot where Phong's highlight is above half its peak.",
     .group = "Toon", .modes = "toon"},
    {.key = "toon.width", .type = Number, .number = 3, .range = {3, 16}, .step = 0.5, .unit = "px",
     .label = "Outline width", .help = "The width of the black line.", .group = "Toon", .modes = "toon"},
    {.key = "toon.blend", .type = Number, .number = 3, .range = {0, 16}, .step = 0.5, .unit = "px",
     .label = "Outline fade", .help = "The distance over which the outline fades into the colour.",
     .group = "Toon", .modes = "toon"},
    {.key = "toon.threshold", .type = Number, .number = 0.015, .range = {0.001, 1}, .step = 0.001,
     .label = "Edge threshold", .help = "The depth Laplacian at which a pixel is an edge. Lower finds more lines.",
     .group = "Toon", .modes = "toon", .isAdvanced = true},
    {.key = "toon.scale", .type = Boolean, .number = true,
     .label = "Scale outline with picture", .help = "When off, the outline's widths are device pixels at any size.",
     .group = "Toon", .modes = "toon", .isAdvanced = true},
    {.key = "toon.view", .type = Choice, .text = "final", .choices = "final:Final|plain:Plain|pass1:Pass 1|pass2:Pass 2",
     .label = "Show", .help = "The finished picture, plain diffuse shading, or the four textures after a pass.",
     .group = "Toon", .modes = "toon"},

    {.key = "fish.speed", .type = Number, .number = 0.5, .range = {0, 1}, .step = 0.01,
     .label = "Speed", .help = "Faster swimming beats quicker and bends the tail further; 0 holds the fish straight.",
     .group = "Fish", .modes = "fish"},
    {.key = "fish.style", .type = Choice, .text = "solid", .choices = "solid:Solid|wireframe:Wireframe",
     .label = "Style", .help = "The wireframe shows the cylinder that the fish is made from.",
     .group = "Fish", .modes = "fish"},
    {.key = "fish.bump", .type = Number, .number = 1, .range = {0, 3}, .step = 0.05,
     .label = "Bumps", .help = "The strength of the bump maps on fish and floor; 0 is smooth.",
     .group = "Fish", .modes = "fish"},
    {.key = "fish.exponent", .type = Number, .number = 40, .range = {1, 256}, .step = 1,
     .label = "Exponent", .help = "Larger values make the highlight smaller and sharper.",
     .group = "Fish", .modes = "fish"},
    {.key = "fish.reflection", .type = Number, .number = 0.15, .range = {0, 1}, .step = 0.01,
     .label = "Reflection", .help = "How much the fish mirrors its surroundings.", .group = "Fish", .modes = "fish"},
    {.key = "fish.floor", .type = Boolean, .number = true,
     .label = "Sea floor", .help = "Draws the sand under the fish.", .group = "Fish", .modes = "fish"},
    {.key = "fish.water", .type = Color, .text = "#1d6a8a",
     .label = "Water", .help = "The background of the fish.", .group = "Fish", .modes = "fish"},
    {.key = "fish.specular", .type = Choice, .text = "power", .choices = "power:pow()|table:Look-up table",
     .label = "Highlight from", .help = "Computes (n·h)^exponent, or reads it from a texture.",
     .group = "Fish", .modes = "fish", .isAdvanced = true},
    {.key = "fish.waves", .type = Number, .number = 1, .range = {0.25, 4}, .step = 0.05,
     .label = "Waves", .help = "Wavelengths along the back two thirds of the body.",
     .group = "Fish", .modes = "fish", .isAdvanced = true},
    {.key = "fish.phase", .type = Number, .range = {0, 1}, .step = 0.01,
     .label = "Phase", .help = "The point in the tail's beat, in cycles. Advances unless paused.",
     .group = "Fish", .modes = "fish", .isAdvanced = true},
    {.key = "fish.x", .type = Number, .range = {-4, 4}, .step = 0.05,
     .label = "Position x", .help = "Where the fish is over the floor. The arrow keys move it.",
     .group = "Fish", .modes = "fish", .isAdvanced = true},
    {.key = "fish.z", .type = Number, .range = {-4, 4}, .step = 0.05,
     .label = "Position z", .help = "Where the fish is over the floor. The arrow keys move it.",
     .group = "Fish", .modes = "fish", .isAdvanced = true},
    {.key = "fish.profile", .type = Profile, .text = startingProfile,
     .label = "Shape table", .help = "Half-height and half-width in cylinder radii, at evenly spaced rows from the snout.",
     .group = "Fish", .modes = "fish", .isAdvanced = true},

    {.key = "lines.width", .type = Number, .number = 2.5, .range = {0, 16}, .step = 0.25, .unit = "px",
     .label = "Outline width", .help = "The width of silhouettes and boundaries.",
     .group = "Lines", .modes = "lines gooch"},
    {.key = "lines.creaseWidth", .type = Number, .number = 1.25, .range = {0, 16}, .step = 0.25, .unit = "px",
     .label = "Crease width", .help = "The width of sharp edges; 0 hides them.", .group = "Lines", .modes = "lines gooch"},
    {.key = "lines.color", .type = Color, .text = "#000000",
     .label = "Outline colour", .help = "The colour of silhouettes and boundaries.",
     .group = "Lines", .modes = "lines gooch"},
    {.key = "lines.creaseColor", .type = Color, .text = "#000000",
     .label = "Crease colour", .help = "White creases over Gooch shading give the look of Gooch's paper.",
     .group = "Lines", .modes = "lines gooch"},
    {.key = "lines.hidden", .type = Choice, .text = "none", .choices = "none:Hide|dashed:Dashed",
     .label = "Hidden lines", .help = "Lines behind a surface can be drawn dashed.",
     .group = "Lines", .modes = "lines gooch"},

    {.key = "compare", .type = Choice, .text = "off",
     .choices = "off:Off|phong:Phong|gooch:Gooch|toon:Toon|lines:Lines|custom:Shader",
     .label = "Compare with", .help = "A second mode, shown to the right of a divider.",
     .group = "Teaching", .modes = meshModes},
    {.key = "compare.split", .type = Number, .number = 0.5, .range = {0, 1}, .step = 0.01,
     .label = "Divider", .help = "The divider's place across the picture.", .group = "Teaching", .modes = meshModes},
    {.key = "compare.difference", .type = Boolean, .number = false,
     .label = "Show where they differ", .help = "Replaces the two halves with a map of the compared modes' difference.",
     .group = "Teaching", .modes = meshModes},
    {.key = "inspector", .type = Boolean, .number = false,
     .label = "Inspector", .help = "Shows textures, plots and timings over the picture. Never in an export.",
     .group = "Teaching"},
    {.key = "custom.source", .type = Shader, .text = startingShader,
     .label = "Shader", .help = "GLSL ES 3.00 that defines vec3 shade(Surface s).", .group = "Shader", .modes = "custom"},
};
// clang-format on

}  // namespace shadelab::table
