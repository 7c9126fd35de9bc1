#pragma once

#include "app/viewer.h"
#include "core/png_rows.h"

namespace shadelab {

/// Draws a picture of any size as strips of tiles, top first, holding one strip at a time. The caller
/// alternates `drawTile` and `readTile`, and takes the rows whenever a strip is complete.
class ImageExport {
public:
    /// The scene's image painting must be this picture's. `hasInk` is as in Shot.
    ImageExport(Viewer& viewer, ivec2 size, bool isTransparent, bool isCropped, bool hasInk);

    ivec2 outputSize() const { return area_.size(); }

    void drawTile();
    /// Waits for the GPU, unless the caller already has.
    void readTile();
    /// The next megabyte or so of PNG rows. Empty when the next tile must be drawn first.
    std::span<const uint8_t> takeRows();

private:
    Rect nextTile() const;

    Viewer& viewer_;
    Settings settings_;
    ivec2 size_;
    bool isTransparent_, hasInk_;
    Rect area_;  ///< The part of the picture that is written.
    int stripHeight_;
    ivec2 cursor_;  ///< The top left corner of the next tile.
    std::vector<Rgba8> strip_;
    int rowsLeft_ = 0;
    PngRows rows_;
    std::vector<uint8_t> bytes_;
};

}  // namespace shadelab
