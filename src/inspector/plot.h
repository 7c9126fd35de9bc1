#pragma once

#include "inspector/ui.h"

namespace shadelab::inspector {

/// A graph on a sunken ground, from the values `low` at its lower left to `high` at its upper right.
class Plot {
public:
    Plot(Ui& ui, std::string_view name, const Box& box, vec2 low, vec2 high);

    vec2 locate(vec2 value) const;
    const Touch& touch() const { return touch_; }
    /// The values under the pointer, which may lie outside the graph.
    vec2 pointed() const;
    /// x under the pointer, to the nearest `step`; or else `resting`.
    float chooseX(float step, float resting) const;

    /// `function` at each of the graph's columns, in pixels.
    template <class Function>
    std::vector<ImVec2> trace(Function function) const {
        std::vector<ImVec2> points;
        const int columns = std::max(int(area_.size().x / 2), 1);
        for (int column = 0; column <= columns; ++column) {
            const float x = glm::mix(low_.x, high_.x, float(column) / float(columns));
            points.emplace_back(locate({x, function(x)}));
        }
        return points;
    }

    void stroke(std::span<const ImVec2> points, ImU32 color, float width = 1.5f) const;
    /// Fills between the curve and y = 0.
    void fill(std::span<const ImVec2> points, ImU32 color) const;
    void ruleX(float x, ImU32 color) const;
    void ruleY(float y, ImU32 color) const;
    void dot(vec2 value, ImU32 color, float radius = 3.5f) const;

private:
    Ui& ui_;
    Box box_;
    Box area_;  ///< Inside the box's padding.
    vec2 low_, high_;
    Touch touch_;
};

}  // namespace shadelab::inspector
