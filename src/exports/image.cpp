// PNG export, driven by web/engine/png_export.js.

#include "app/image_export.h"
#include "core/json.h"
#include "exports/bridge.h"

namespace shadelab {
namespace {

std::optional<ImageExport> running;
std::span<const uint8_t> rows;

}  // namespace

/// Returns the size of the image, as JSON.
EXPORT const char* beginImage(int width, int height, bool isTransparent, bool isCropped) {
    running.emplace(viewer(), ivec2(width, height), isTransparent, isCropped);
    return reply(JsonWriter().vector(running->outputSize()).str());
}

EXPORT void drawImageTile() {
    running->drawTile();
}

EXPORT void readImageTile() {
    running->readTile();
}

/// Returns how many bytes there are at `locateImageRows`.
EXPORT size_t takeImageRows() {
    rows = running->takeRows();
    return rows.size();
}

EXPORT const uint8_t* locateImageRows() {
    return rows.data();
}

EXPORT void endImage() {
    running.reset();
}

}  // namespace shadelab
