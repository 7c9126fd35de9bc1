#include "core/fish/steer.h"
#include "state.h"

namespace shadelab::bridge {

/// Where to copy the new image's RGBA pixels, top row first.
EXPORT Rgba8* replaceFishImage(FishImage which, int width, int height) {
    return viewer().scene.fishImages.replace(which, {width, height});
}

/// By scene units toward the right and top of a picture of this size.
EXPORT void moveFish(int width, int height, float right, float up) {
    steerFish(viewer().scene.settings, {width, height}, {right, up});
}

EXPORT void settleFish() {
    viewer().scene.swimmer.settle(viewer().scene.settings);
}

}  // namespace shadelab::bridge
