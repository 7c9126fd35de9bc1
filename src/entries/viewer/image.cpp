// PNG export, driven by web/engine/png_export.js.

#include "app/image_export.h"
#include "core/json.h"
#include "state.h"

namespace shadelab::bridge {
namespace {

std::optional<ImageExport> running;

}  // namespace

/// Returns the size of the image.
EXPORT Json<"Size"> beginImage(int width, int height, bool isTransparent, bool isCropped, bool hasInk) {
    running.emplace(viewer(), ivec2(width, height), isTransparent, isCropped, hasInk);
    return JsonWriter().vector(running->outputSize());
}

/// The size of a sheet's paper, in millimetres.
EXPORT Json<"Size"> describePaper() {
    return JsonWriter().vector(measurePaper(viewer().scene.settings));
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
    viewer().setPainting({}, true);
}

}  // namespace shadelab::bridge
