// PNG export, driven by web/engine/png_export.js.

#include "app/image_export.h"
#include "core/json.h"
#include "state.h"

namespace shadelab::bridge {
namespace {

std::optional<ImageExport> running;

}  // namespace

/// Returns the size of the image.
EXPORT Json<"Size"> beginImage(int width, int height, bool isTransparent, bool isCropped) {
    running.emplace(viewer(), ivec2(width, height), isTransparent, isCropped);
    return JsonWriter().vector(running->outputSize());
}

EXPORT Status drawImageTile() {
    running->drawTile();
    return viewer().renderer().graphics().programs.takeOutcome();
}

EXPORT void readImageTile() {
    running->readTile();
}

/// Empty when the next tile must be drawn first.
EXPORT Buffer takeImageRows() {
    return std::as_bytes(running->takeRows());
}

EXPORT void endImage() {
    running.reset();
}

}  // namespace shadelab::bridge
