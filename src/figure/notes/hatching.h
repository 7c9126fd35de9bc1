#pragma once

#include "core/drawing/strokes.h"
#include "figure/lines/sight.h"

namespace shadelab {

/// Adds what is seen of the caps' hatching, in pixels as Eye counts them. `grain` is as in PictureTolerances.
void addHatching(Strokes& strokes, Sight& sight, float grain);

}  // namespace shadelab
