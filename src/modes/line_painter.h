#pragma once

#include <optional>

#include "core/lines/drawing.h"
#include "gl/target.h"

namespace shadelab {

struct Frame;

/// Paints the model's line drawing over a picture. Hidden lines are already gone (core/lines), so the
/// strokes are flat and need no depth test.
class LinePainter {
public:
    void paint(const Frame& frame);
    void forgetModel() { drawn_.reset(); }

private:
    /// All that the strokes depend on but the model. Moving the light or drawing another tile keeps them.
    struct Pose {
        mat4 viewFromModel;
        ivec2 size;
        vec2 center;
        float pixelsPerUnit;
        std::array<float, 4> widths;
        bool isPerspective;
        bool isDraft;

        bool operator==(const Pose&) const = default;
    };

    void findStrokes(const Frame& frame, const LineStyle& style);
    void cover(const Frame& frame, const LineStyle& style, const Rect& area);

    std::optional<Pose> drawn_;
    Strokes strokes_;                ///< With the hidden ones cut into dashes.
    gl::Target coverage_{GL_RGBA8};  ///< A channel for each pen.
    gl::Buffer vertices_;
    gl::VertexArray vertexArray_;
};

}  // namespace shadelab
