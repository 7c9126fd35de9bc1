#pragma once

#include "inspector/ui.h"

namespace shadelab::inspector {

struct Section;

/// The panel: a head, the sections that bear on the picture, and a foot with the frame's cost. Sections are
/// stacked where there is room, and tabs where there isn't.
class Window {
public:
    /// Returns its place on the canvas.
    Box show(Ui& ui);

private:
    void showHead(Ui& ui, std::span<const Section* const> sections);
    void showTabs(Ui& ui, const Box& box, std::span<const Section* const> sections);
    void showBody(Ui& ui, std::span<const Section* const> sections, float room);
    bool showHeading(Ui& ui, const Section& section);

    vec2 place_{0};  ///< As a share of the room that it has to move in.
    vec2 size_{0};
    vec2 grip_{0};  ///< From its corner to the pointer that is moving it.
    bool isMoving_ = false;
    bool isFolded_ = false;
    float bodyHeight_ = 0;
    const Section* tab_ = nullptr;
    std::vector<const Section*> foldedSections_;
};

}  // namespace shadelab::inspector
