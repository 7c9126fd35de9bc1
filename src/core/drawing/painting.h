#pragma once

// A Drawing as the viewer gets it from the worker: dashed, sorted into layers and ready for a texture, so
// that the viewer needs to know nothing of strokes, fills or text.

#include <span>
#include <string>
#include <vector>

#include "core/drawing/drawing.h"

namespace shadelab {

struct Painting {
    /// Strokes of one pen, or one fill.
    struct Layer {
        uint32_t first = 0, count = 0;  ///< Of `points`.
        Rect bounds;                    ///< Of its ink.
        vec4 color{0};                  ///< Premultiplied.
        float width = 0;                ///< 0 for a fill.
        Pen pen = Pen::Note;
        bool isFixed = false;  ///< It belongs to the picture, and holds however the model is seen.

        /// How far its ink lies from its points, with antialiasing.
        float reach() const { return width / 2 + 0.5f; }
    };

    /// Lines on one part that the GPU can't find by itself. It draws these while the view moves.
    struct Guide {
        uint32_t first = 0, count = 0;
        uint32_t part = 0;
        Pen pen = Pen::Tangent;
    };

    uint64_t key = 0;  ///< See `namePainting`. 0 for none.
    ivec2 size{0};
    Rect notes;  ///< Holds the balloons and the colour bar.
    Rect paper;  ///< As in Drawing.
    std::vector<Viewport> viewports;
    std::vector<Layer> layers;  ///< From the bottom up.
    std::vector<Guide> guides;
    /// Rectangles, written as a fill's rings are, that don't overlap and hold all the layers' strokes. They
    /// take the rest of `points`.
    uint32_t firstOfPatches = 0;
    /// w is 1 where a line runs on to the next point. A guide's are in model space. A layer's x and y are
    /// pixels, and in a fill z is the number of the ring's first point.
    std::vector<vec4> points;

    /// Holds all its ink.
    Rect bounds() const;
};

/// The same number for all pictures of a model that have the same painting, whatever their light and shading.
/// 0 if there is nothing to paint.
uint64_t namePainting(const Settings& settings, ivec2 size);

/// The pens for a picture. Without `withLines` they leave the model's outlines, creases and the like out.
LineStyle choosePens(const Settings& settings, float widthScale, bool withLines);

/// In millimetres.
vec2 measurePaper(const Settings& settings);

/// Only the same build can unpack the bytes.
std::string packPainting(const Painting& painting);
Painting unpackPainting(std::span<const std::byte> bytes);

}  // namespace shadelab
