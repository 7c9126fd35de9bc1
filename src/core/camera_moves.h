#pragma once

// Gestures, as changes to the camera's settings. Distances are in pixels of the view, with y upward.
// Results are rounded far below a pixel, which keeps links short and lets them reproduce the picture.

#include "core/view.h"

namespace shadelab {

/// A drag across the picture's shorter side is half a turn.
void turnCamera(Settings& settings, const View& view, vec2 drag);
void panCamera(Settings& settings, const View& view, vec2 drag);
/// Whatever is at `pixel` stays there.
void zoomCamera(Settings& settings, const View& view, vec2 pixel, double factor);
void spinCamera(Settings& settings, double seconds);
void setZoom(Settings& settings, double zoom);

}  // namespace shadelab
