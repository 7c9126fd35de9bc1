#pragma once

#include "core/drawing/drawing.h"
#include "core/fields.h"

namespace shadelab {

/// Adds the key to a field's colours at the right of the picture, to the group "legend".
void addColorBar(Drawing& drawing, const ShownField& field, std::string_view name, const Settings& settings,
                 ivec2 size);

}  // namespace shadelab
