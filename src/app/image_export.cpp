#include "app/image_export.h"

#include "core/framing.h"

namespace shadelab {
namespace {

// Every device has textures of 4096 pixels a side. That must hold a tile with toon's widest margins
// (about 510 pixels each side), and twice a tile for toon's half-size views.
constexpr int largestTile = 2040;
constexpr int pixelsPerStrip = 8 << 20;
constexpr size_t bytesPerBatch = 1 << 20;

Rect chooseArea(const Scene& scene, ivec2 size, bool isCropped) {
    const Painting& painting = scene.imagePainting;
    const Rect notes = painting.key == namePainting(scene.settings, size) ? painting.notes : Rect();
    return isCropped ? measureDrawing(scene.settings, size, scene.model, notes) : Rect{ivec2(0), size};
}

}  // namespace

ImageExport::ImageExport(Viewer& viewer, ivec2 size, bool isTransparent, bool isCropped, bool hasInk)
    : viewer_(viewer),
      settings_(viewer.scene.settings),
      size_(size),
      isTransparent_(isTransparent),
      hasInk_(hasInk),
      area_(chooseArea(viewer.scene, size, isCropped)),
      stripHeight_(std::min({largestTile, area_.size().y, pixelsPerStrip / area_.size().x})),
      cursor_(area_.low.x, area_.high.y),
      strip_(size_t(area_.size().x) * stripHeight_),
      rows_(area_.size().x) {}

Rect ImageExport::nextTile() const {
    return Rect{cursor_ - ivec2(0, stripHeight_), cursor_ + ivec2(largestTile, 0)}.within(area_);
}

void ImageExport::drawTile() {
    Renderer& renderer = viewer_.renderer();
    renderer.scratch().cover(nextTile());
    renderer.draw(viewer_.scene,
                  {.settings = settings_,
                   .size = size_,
                   .painting = &viewer_.scene.imagePainting,
                   .isTransparent = isTransparent_,
                   .hasInk = hasInk_},
                  renderer.scratch());
}

void ImageExport::readTile() {
    const Rect tile = nextTile();
    viewer_.renderer().scratch().read(tile, &strip_[tile.low.x - area_.low.x], area_.size().x);
    cursor_.x = tile.high.x;
    if (cursor_.x < area_.high.x) return;
    cursor_ = {area_.low.x, tile.low.y};
    rowsLeft_ = tile.size().y;
}

std::span<const uint8_t> ImageExport::takeRows() {
    const size_t width = area_.size().x;
    bytes_.clear();
    while (rowsLeft_ > 0 && bytes_.size() < bytesPerBatch)
        rows_.append(std::span(strip_).subspan(--rowsLeft_ * width, width), bytes_);
    return bytes_;
}

}  // namespace shadelab
