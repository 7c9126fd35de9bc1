#include "inspector/window.h"

#include "core/numbers.h"
#include "inspector/sections.h"

namespace shadelab::inspector {

struct Section {
    std::string_view title;
    std::string_view tab;
    std::array<std::string_view, 3> modes;
    void (*show)(Ui&);
};

namespace {

constexpr Section allSections[] = {
    {"Textures", "Textures", {"toon"}, showToonTextures},
    {"Laplacian of depth", "Laplacian", {"toon"}, showLaplacian},
    {"Cool to warm", "Cool to warm", {"gooch"}, showRamp},
    {"Highlight", "Highlight", {"phong", "gooch", "toon"}, showHighlight},
    {"Shape from the side", "Side", {"fish"}, showHalfHeights},
    {"Shape from above", "Top", {"fish"}, showHalfWidths},
    {"Bumps", "Bumps", {"fish"}, showBumpMaps},
    {"Specular table", "Table", {"fish"}, showSpecularTable},
    {"Highlight", "Shine", {"fish"}, showHighlight},
};

// In CSS pixels.
constexpr vec2 roomToStack{560, 440};
constexpr float stackedWidth = 296, compactWidth = 344;
constexpr float headHeight = 38, footHeight = 28, buttonWidth = 30, inset = 8;

void drawChevron(Ui& ui, vec2 center, bool pointsUp, Ink ink) {
    const vec2 arm = vec2(4, pointsUp ? 2 : -2) * ui.theme.density();
    const ImVec2 points[] = {center + vec2(-arm.x, arm.y), center - vec2(0, arm.y), center + arm};
    ui.list().AddPolyline(points, 3, ui.theme.color(ink), 0, 1.4f * ui.theme.density());
}

void drawCross(Ui& ui, vec2 center, Ink ink) {
    for (const float slope : {-1.0f, 1.0f}) {
        const vec2 arm = vec2(4, 4 * slope) * ui.theme.density();
        const ImVec2 points[] = {center - arm, center + arm};
        ui.list().AddPolyline(points, 2, ui.theme.color(ink), 0, 1.4f * ui.theme.density());
    }
}

/// A line right across the window, above the next row.
void rule(Ui& ui) {
    const vec2 start = ImGui::GetCursorScreenPos();
    ui.list().AddRectFilled(start, start + vec2(ui.contentWidth, ui.px(1)), ui.theme.color(Ink::Line));
}

/// Whatever of `box` the items before it have left, as something to drag. True while it is held.
bool holdGround(const Box& box) {
    ImGui::SetCursorScreenPos(box.low);
    ImGui::InvisibleButton("ground", glm::max(box.size(), 1.0f));
    return ImGui::IsItemActive() && ImGui::IsMousePosValid();
}

std::string groupThousands(uint32_t count) {
    std::string digits = formatNumber(count);
    for (int at = int(digits.size()) - 3; at > 0; at -= 3) digits.insert(at, ",");
    return digits;
}

void showFoot(Ui& ui) {
    const Subject& subject = ui.subject;
    ui.beginGroup("Frame");
    rule(ui);
    const Box row = ui.takeRow(footHeight);
    const std::string time = fixed(subject.frameMs, subject.frameMs < 99.95 ? 1 : 0) + " ms";
    const Box rest = ui.write(row, time, {Ink::Text, Face::Tiny});
    const std::string size =
        formatNumber(subject.pictureSize.x) + " × " + formatNumber(subject.pictureSize.y);
    // The time has room for its longest form, so that the count stays put as it changes.
    ui.write({{std::max(rest.low.x, row.low.x + ui.px(46)) + ui.px(10), row.low.y}, row.high},
             groupThousands(subject.triangles) + " triangles", {Ink::Text, Face::Tiny});
    ui.write(row,
             subject.isDraft     ? "simplified"
             : ui.status.empty() ? size
                                 : ui.status,
             {Ink::Muted, Face::Tiny, 1});
}

}  // namespace

Box Window::show(Ui& ui) {
    std::vector<const Section*> sections;
    for (const Section& section : allSections)
        if (std::ranges::any_of(section.modes, [&](std::string_view mode) { return ui.subject.shows(mode); }))
            sections.push_back(&section);

    const vec2 canvas = ui.subject.pictureSize;
    const std::optional<vec2> dock = ui.subject.dock;
    const vec2 room = glm::min(canvas - 2 * ui.px(inset), dock.value_or(canvas));
    ui.isCompact = dock || canvas.x < ui.px(roomToStack.x) || canvas.y < ui.px(roomToStack.y);
    ui.contentWidth =
        ui.isCompact ? std::clamp(room.x, ui.px(stackedWidth), ui.px(compactWidth)) : ui.px(stackedWidth);

    // It is as tall as its contents were in the last frame.
    const vec2 slack = glm::max(room - size_, 0.0f);
    if (isMoving_ && ImGui::IsMousePosValid())
        place_ = glm::clamp((vec2(ImGui::GetMousePos()) - grip_ - ui.px(inset)) / glm::max(slack, 1.0f), 0.0f,
                            1.0f);
    const vec2 corner = dock ? vec2(0) : glm::round(place_ * slack) + ui.px(inset);
    ImGui::SetNextWindowPos(corner);
    ImGui::SetNextWindowSize({ui.contentWidth, std::max(size_.y, ui.px(headHeight))});
    ImGui::Begin(
        "Inspector", nullptr,
        ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse);
    showHead(ui, sections);
    if (!isFolded_ && !sections.empty())
        showBody(ui, sections, room.y - ui.px(headHeight) - ui.px(footHeight));
    showFoot(ui);
    size_ = {ui.contentWidth, ImGui::GetCursorPosY()};

    const Box box{corner, corner + size_};
    isMoving_ = holdGround(box) && !dock;
    if (ImGui::IsItemActivated()) grip_ = vec2(ImGui::GetMousePos()) - corner;
    if (isMoving_ || (ImGui::IsItemHovered() && !dock)) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    ImGui::End();
    return box;
}

void Window::showHead(Ui& ui, std::span<const Section* const> sections) {
    const Box row = ui.takeRow(headHeight).grown({0, -ui.px(5)});
    float right = row.high.x + ui.px(7);
    const auto showButton = [&](std::string_view name, const auto& drawIcon) {
        const Box box{{right - ui.px(buttonWidth), row.low.y}, {right, row.high.y}};
        right = box.low.x;
        bool isHot = false;
        const bool isClicked = ui.button(name, box, isHot);
        if (isHot) ui.list().AddRectFilled(box.low, box.high, ui.theme.color(Ink::AccentSoft), ui.px(7));
        drawIcon(box.at(vec2(0.5f)), isHot ? Ink::Accent : Ink::Muted);
        return isClicked;
    };
    ui.isClosing = showButton("Close", [&](vec2 center, Ink ink) { drawCross(ui, center, ink); });
    if (!sections.empty()) {
        isFolded_ ^=
            showButton("Fold", [&](vec2 center, Ink ink) { drawChevron(ui, center, !isFolded_, ink); });
        ui.parts.back().isOn = isFolded_;
    }

    if (std::ranges::find(sections, tab_) == sections.end()) tab_ = sections.empty() ? nullptr : sections[0];
    if (ui.isCompact && !isFolded_ && sections.size() > 1) {
        showTabs(ui, {row.low, {right - ui.px(4), row.high.y}}, sections);
    } else {
        ui.label(row, ui.isCompact && !isFolded_ && tab_ ? tab_->title : "Inspector", {.face = Face::Title});
    }
}

void Window::showTabs(Ui& ui, const Box& box, std::span<const Section* const> sections) {
    ui.list().AddRectFilled(box.low, box.high, ui.theme.color(Ink::Sunken), ui.px(7));
    const Box inside = box.grown(vec2(-ui.px(2)));
    float spare = inside.size().x;
    for (const Section* section : sections) spare -= ui.measure(section->tab, Face::Text);
    float left = inside.low.x;
    for (const Section* section : sections) {
        const float right = left + ui.measure(section->tab, Face::Text) + spare / float(sections.size());
        const Box tab{{std::round(left), inside.low.y}, {std::round(right), inside.high.y}};
        left = right;
        bool isHot = false;
        if (ui.button(section->tab, tab, isHot, section == tab_)) tab_ = section;
        if (section == tab_) {
            ui.list().AddRectFilled(tab.low, tab.high, ui.theme.color(Ink::Raised), ui.px(5));
            ui.list().AddRect(tab.low, tab.high, ui.theme.color(Ink::Edge, 0.25f), ui.px(5));
        }
        ui.label(tab, section->tab, {section == tab_ || isHot ? Ink::Text : Ink::Muted, Face::Text, 0.5f});
    }
}

void Window::showBody(Ui& ui, std::span<const Section* const> sections, float room) {
    ui.canScroll = bodyHeight_ > room;
    if (ui.canScroll) rule(ui);
    ImGui::BeginChild("body", {ui.contentWidth, std::max(std::min(bodyHeight_, room), 1.0f)});
    const vec2 top = ImGui::GetCursorScreenPos();
    for (const Section* section : sections) {
        if (ui.isCompact ? section != tab_ : !showHeading(ui, *section)) continue;
        ui.beginGroup(section->title);
        section->show(ui);
        ui.takeRow(ui.isCompact ? 4 : 8);
    }
    bodyHeight_ = ImGui::GetCursorScreenPos().y - top.y;
    // Fingers have no wheel.
    if (holdGround({top, top + vec2(ui.contentWidth, bodyHeight_)}))
        ImGui::SetScrollY(ImGui::GetScrollY() - ImGui::GetIO().MouseDelta.y);
    ImGui::EndChild();
}

bool Window::showHeading(Ui& ui, const Section& section) {
    rule(ui);
    const Box row = ui.takeRow(30);
    const bool isOpen = std::ranges::find(foldedSections_, &section) == foldedSections_.end();
    bool isHot = false;
    if (ui.button(section.title, row, isHot, isOpen) && std::erase(foldedSections_, &section) == 0)
        foldedSections_.push_back(&section);
    ui.label(row, section.title, {isHot ? Ink::Accent : Ink::Text, Face::Strong});
    drawChevron(ui, row.at({1, 0.5f}) - vec2(ui.px(8), 0), isOpen, Ink::Muted);
    return isOpen;
}

}  // namespace shadelab::inspector
