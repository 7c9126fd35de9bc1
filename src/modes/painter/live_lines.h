#pragma once

#include <optional>

#include "core/drawing/painting.h"
#include "core/mesh/edges.h"
#include "gl/array_texture.h"
#include "modes/painter/ink.h"

namespace shadelab {

/// A mesh's Edges on the GPU. They must outlive this.
struct GpuEdges {
    explicit GpuEdges(const Edges& edges);
    /// As ArrayTexture's.
    bool upload(size_t budget = std::numeric_limits<size_t>::max());

    gl::ArrayTexture faces, fans, sharp;
};

/// Draws the model's lines while there are no exact ones for the view. Vertex shaders find them, and a depth
/// buffer hides them. The CPU only picks the meshlets that a silhouette or the section's plane may cross.
class LiveLines {
public:
    /// Draws with the pens that `style` uses. `guidePoints` holds the points of `guides`.
    void draw(const Frame& frame, const LineStyle& style, Ink& ink, std::span<const Painting::Guide> guides,
              const gl::Texture* guidePoints);
    void drawNeedles(const Frame& frame, const PenStyle& pen, Ink& ink);

    GpuEdges& edges(const Edges& edges, bool isDraft);

private:
    void drawDepth(const Frame& frame, const Rect& bounds, const Rect& area);

    std::optional<GpuEdges> full_, draft_;
    Painting needles_;
    std::optional<gl::ArrayTexture> needlePoints_;
    gl::Target depth_{GL_DEPTH_COMPONENT32F};
};

}  // namespace shadelab
