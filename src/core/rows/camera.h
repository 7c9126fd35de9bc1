#pragma once

#include "core/rows/common.h"

namespace shadelab::table {

// clang-format off
inline constexpr Setting cameraRows[] = {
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
};
// clang-format on

}  // namespace shadelab::table
