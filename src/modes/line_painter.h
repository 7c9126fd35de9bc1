#pragma once

#include <optional>

#include "core/lines/finder.h"
#include "gl/target.h"
#include "modes/piece_batch.h"

namespace shadelab {

/// Paints the model's line drawing over a picture. Hidden lines are already gone (core/lines), so the
/// strokes are flat and need no depth test. Only a mesh with too many lines for that is left to the depth
/// buffer.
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
        LineStyle style;
        bool isPerspective;
        bool isDraft;

        bool operator==(const Pose&) const = default;
    };

    void findStrokes(const Frame& frame, const LineStyle& style);

    // Each leaves a channel of coverage for each pen in its target, and returns the area that holds any.
    Rect coverStrokes(const Frame& frame, const LineStyle& style);
    Rect coverByDepth(const Frame& frame, const LineStyle& style);

    std::optional<Pose> drawn_;
    Strokes strokes_;  ///< With the hidden ones cut into dashes.
    gl::Target flatCoverage_{GL_RGBA8};
    gl::Target deepCoverage_{GL_RGBA8, GL_DEPTH_COMPONENT32F};
    PieceBatch pieces_;
};

}  // namespace shadelab
