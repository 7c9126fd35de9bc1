#pragma once

#include "core/fish/images.h"
#include "core/fish/swim.h"
#include "core/model.h"
#include "core/settings.h"

namespace shadelab {

/// Everything that a picture is drawn from. Every GL object can be rebuilt from it.
struct Scene {
    Settings settings;
    Model model;
    FishImages fishImages;
    Swimmer swimmer;
};

}  // namespace shadelab
