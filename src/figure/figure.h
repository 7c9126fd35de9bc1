#pragma once

// A whole figure under its settings: one view with its notes, or a sheet.

#include "figure/font.h"
#include "figure/illustrator.h"

namespace shadelab {

enum class Medium : uint8_t {
    Picture,  ///< It lies over shading, and has the model's lines only if the mode does.
    Vectors,
};

/// Whether it may have any text.
bool needsFont(const Settings& settings);

/// A sheet fills as much of `size` as its shape allows.
Drawing drawFigure(Illustrator& illustrator, const Settings& settings, ivec2 size, Medium medium,
                   const Font& font, const Progress& progress = ignoreProgress);

/// Holds the balloons and the colour bar of one view.
Rect boundNotes(const Drawing& drawing, const Font& font);

}  // namespace shadelab
