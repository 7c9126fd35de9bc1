#pragma once

#include "inspector/painter.h"
#include "inspector/theme.h"

namespace shadelab::inspector {

/// In the canvas's pixels. As in Dear ImGui, y runs downward.
struct Box {
    vec2 low{0};
    vec2 high{0};

    vec2 size() const { return high - low; }
    vec2 at(vec2 fraction) const { return low + fraction * size(); }
    Box grown(vec2 margin) const { return {low - margin, high + margin}; }
    /// One of `counts` equal cells with `gap` between them, counted along the rows.
    Box cell(int index, ivec2 counts, float gap = 0) const;
};

/// A part of the window, for the page to lay an element over: a canvas says nothing to keyboards and screen
/// readers.
struct Part {
    std::string_view role;  ///< An ARIA role.
    std::string name;
    Box box;
    std::string text;
    std::optional<bool> isOn;
};

struct TextStyle {
    Ink ink = Ink::Text;
    Face face = Face::Text;
    float align = 0;  ///< From 0, on the left of its box, to 1.
};

/// How the pointer stands to a figure.
struct Touch {
    bool isOver = false;  ///< Also while a press that began on it is held.
    bool isHeld = false;
    bool isNew = false;  ///< The press began in this frame.
    vec2 pointer{0};
};

/// One frame of the window: the widgets that its sections are made of, and what they give back to the page.
class Ui {
public:
    const Theme& theme;
    Subject& subject;
    Painter* painter;  ///< Null in a frame that only handles input and is never shown.

    bool isCompact = false;
    float contentWidth = 0;
    std::string status;  ///< For the window's foot.
    std::vector<Part> parts;
    std::optional<std::string> newProfile;
    bool isClosing = false;
    bool canScroll = false;

    float px(float length) const { return theme.px(length); }
    ImDrawList& list() const { return *ImGui::GetWindowDrawList(); }

    /// The next `height` CSS pixels down the window, inside its margins.
    Box takeRow(float height) const;
    /// What is written from now on is read aloud under this name.
    void beginGroup(std::string_view name);

    /// Writes a line, centred between the top and bottom of `box`, and returns the rest of the box.
    Box write(const Box& box, std::string_view text, TextStyle style = {});
    /// The same for labels, which mean nothing when read aloud.
    Box label(const Box& box, std::string_view text, TextStyle style) const;
    float measure(std::string_view text, Face face) const;

    /// Handles input only. `isHot` is set while the mouse is over it.
    bool button(std::string_view name, const Box& box, bool& isHot, std::optional<bool> isOn = {});
    bool textButton(std::string_view name, const Box& box);
    Touch figure(std::string_view name, const Box& box);

    /// `low` and `high` are the texture coordinates of the box's top left and bottom right.
    void image(const LentTexture& texture, const Box& box, vec2 low, vec2 high,
               ImU32 tint = IM_COL32_WHITE) const;
    /// A hairline just inside the box.
    void outline(const Box& box) const;
    void swatch(const Box& box, vec3 color) const;
    /// A ring that shows on any colour.
    void mark(ImDrawList& list, vec2 center) const;

    Neighbourhood read(const LentTexture& texture, ivec2 texel) const;

    size_t group = 0;  ///< The part that collects what is written.
};

/// With a true minus sign, and none on zero.
std::string fixed(double value, int decimals);
std::string fixed(vec3 value, int decimals);

/// The texel that holds a point given as fractions of the texture.
ivec2 findTexel(const LentTexture& texture, vec2 uv);

/// The largest box of that shape in the middle of `box`.
Box fitInside(const Box& box, vec2 shape);

}  // namespace shadelab::inspector
