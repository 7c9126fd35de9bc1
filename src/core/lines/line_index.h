#pragma once

#include "core/lines/tidy.h"

namespace shadelab {

/// The diagonal of the points' bounding box. Unlike their length, it doesn't count a scribble twice.
float measureSize(std::span<const vec2> points);

/// The straight pieces of all strokes, to be searched by place. The strokes must outlive it.
class LineIndex {
public:
    explicit LineIndex(const Strokes& strokes) : tree_(listBoxes(strokes)) {}

    /// Whether another stroke, of `leastSize` or more and no less visible, passes within `reach` of `point`.
    bool isTouched(const Strokes::Stroke& stroke, vec2 point, float reach, float leastSize = 0) const;

private:
    struct Piece {
        const Strokes::Stroke* owner;
        const vec2* ends;
    };

    std::vector<BoxTree::Item> listBoxes(const Strokes& strokes);

    std::vector<Piece> pieces_;
    BoxTree tree_;
};

}  // namespace shadelab
