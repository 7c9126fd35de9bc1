#pragma once

#include "inspector/ui.h"

namespace shadelab::inspector {

// In lighting.cpp.
void showHighlight(Ui& ui);
void showRamp(Ui& ui);

// In toon.cpp.
void showToonTextures(Ui& ui);
void showLaplacian(Ui& ui);

// In fish_maps.cpp.
void showBumpMaps(Ui& ui);
void showSpecularTable(Ui& ui);

// In fish_shape.cpp.
void showHalfHeights(Ui& ui);
void showHalfWidths(Ui& ui);

}  // namespace shadelab::inspector
