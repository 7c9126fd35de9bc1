#pragma once

#include "modes/painter/live_lines.h"

namespace shadelab {

/// Paints lines, fills and text over a picture: a painting if it is of this very picture, or else what the
/// GPU can find by itself.
class LinePainter {
public:
    /// `withLines` says whether the frame's region has the model's outlines and creases.
    void paint(const Frame& frame, const Painting& painting, bool withLines);

    /// Must be called when a painting changes.
    void forgetPainting() { uploaded_ = nullptr; }

private:
    const gl::Texture& upload(const Painting& painting);
    void paintLayer(const Frame& frame, const Painting& painting, const Painting::Layer& layer);

    Ink ink_;
    const Painting* uploaded_ = nullptr;
    std::optional<gl::ArrayTexture> points_;
};

}  // namespace shadelab
