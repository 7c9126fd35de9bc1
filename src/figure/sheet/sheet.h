#pragma once

#include "figure/font.h"
#include "figure/illustrator.h"

namespace shadelab {

/// A page of orthographic views at one true scale, as large as fits `size`. Each view is a group of its name.
Drawing drawSheet(Illustrator& illustrator, const Arrangement& arrangement, const Settings& settings,
                  ivec2 size, bool wantsFills, const Font& font, const Progress& progress);

}  // namespace shadelab
