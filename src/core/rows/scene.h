#pragma once

#include "core/rows/common.h"

namespace shadelab::table {

// clang-format off
inline constexpr Setting sceneRows[] = {
    {.key = "mode", .type = Choice, .text = "gooch",
     .choices = "phong:Phong|gooch:Gooch|toon:Toon|fish:Fish|lines:Lines|custom:Shader|physical:Physical",
     .label = "Shading", .help = "How the picture is drawn.", .group = "Scene"},
    {.key = "model", .type = Model, .text = "bunny",
     .choices = "bunny:Bunny|teapot:Teapot|torus:Torus|cylinder:Cylinder|sphere:Sphere|cube:Cube",
     .label = "Model", .help = "A built-in model or a URL. Reads \"file\" while a local file is open.",
     .group = "Scene", .modes = meshModes},
    {.key = "paused", .type = Boolean, .number = false,
     .label = "Pause", .help = "Holds spin and swimming.", .group = "Scene"},

    {.key = "model.up", .type = Choice, .text = "auto", .choices = "auto:Auto|y:Y|z:Z",
     .label = "Up axis", .help = "Auto is Z for STL, 3MF, STEP and IGES, and Y for the rest.",
     .group = "Surface", .modes = meshModes},
    {.key = "model.together", .type = Boolean, .number = false,
     .label = "Open together", .help = "Several models given at once open as the parts of one. Otherwise the largest opens alone.",
     .group = "Scene", .modes = meshModes},
    {.key = "model.segments", .type = Whole, .number = 0, .range = {0, 128}, .leastAboveZero = 3, .step = 1,
     .label = "Segments", .help = "Makes a round built-in model this coarse. 0 is finely cut.",
     .group = "Surface", .modes = meshModes, .when = "model=sphere|torus|cylinder|teapot"},
    {.key = "show.normals", .type = Boolean, .number = false,
     .label = "Show normals", .help = "A needle for each normal that the shading uses, thinned out on a dense mesh.",
     .group = "Surface", .modes = meshModes},
    {.key = "model.normals", .type = Choice, .text = "auto", .choices = "auto:Auto|smooth:Smooth|flat:Flat",
     .label = "Normals", .help = "Auto uses the file's where they are sound. Smooth computes them, split at creases.",
     .group = "Surface", .modes = meshModes},
    {.key = "model.crease", .type = Number, .number = 40, .range = {0, 180}, .step = 1, .unit = "°",
     .label = "Crease angle", .help = "An edge is a crease where its faces' normals differ by more than this.",
     .group = "Surface", .modes = meshModes},

    {.key = "color", .type = Color, .text = "auto", .choices = "auto:Model's own",
     .label = "Colour", .help = "The base colour c. Auto is the model's own.",
     .group = "Picture", .modes = shadedModes},
    {.key = "background", .type = Color, .text = "#ffffff",
     .label = "Background", .help = "The colour behind the model.", .group = "Picture", .modes = meshModes},
    {.key = "antialias", .type = Boolean, .number = true,
     .label = "Smooth edges", .help = "Antialiasing. When off, each pixel is the equation at its centre.",
     .group = "Picture"},
    {.key = "evaluate", .type = Choice, .text = "pixel", .choices = "pixel:Per pixel|vertex:Per vertex",
     .label = "Evaluate", .help = "Work the equation out at every pixel, or at vertices and blend between them (Gouraud).",
     .group = "Shading", .modes = "phong gooch"},
};
// clang-format on

}  // namespace shadelab::table
