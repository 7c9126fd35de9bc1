#pragma once

#include <span>
#include <vector>

#include "core/lines/segments.h"
#include "core/progress.h"

namespace shadelab {

/// The parts of each segment that are visible, as fractions of the way along it.
class Visibility {
public:
    /// All visible, but for those on the far side.
    explicit Visibility(std::span<const Segment> segments);

    bool isAllHidden(uint32_t segment) const { return heads_[segment] == none; }
    void hide(uint32_t segment, float from, float to);

    /// Calls `visit(from, to)` for each visible part, in order.
    void visitParts(uint32_t segment, auto&& visit) const {
        for (uint32_t at = heads_[segment]; at != none; at = parts_[at].next)
            visit(parts_[at].from, parts_[at].to);
    }

private:
    static constexpr uint32_t none = 0xffffffff;

    struct Part {
        float from = 0;
        float to = 1;
        uint32_t next = none;
    };

    std::vector<uint32_t> heads_;  ///< Of a linked list for each segment.
    std::vector<Part> parts_;
};

/// Cuts each segment exactly where it passes behind a triangle of `mesh` or into it.
Visibility findVisibility(std::span<const Segment> segments, const Mesh& mesh, bool isClosed, const Eye& eye,
                          const Progress& progress);

}  // namespace shadelab
