#pragma once

#include "core/model.h"
#include "core/settings.h"

namespace shadelab {

/// Everything that a picture is drawn from. Every GL object can be rebuilt from it.
struct Scene {
    Settings settings;
    Model model;
};

}  // namespace shadelab
