#pragma once

#include "core/drawing/painting.h"
#include "core/fish/images.h"
#include "core/fish/swim.h"
#include "core/model.h"
#include "core/settings.h"

namespace shadelab {

/// Everything that a picture is drawn from. Every GL object can be rebuilt from it.
struct Scene {
    Settings settings;
    Model model;
    Painting screenPainting, imagePainting;
    FishImages fishImages;
    Swimmer swimmer;

    // For a user's shader.
    Image userImage;
    uint32_t userImageRevision = 0;
    double seconds = 0;
};

}  // namespace shadelab
