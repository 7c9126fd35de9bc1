#pragma once

#include "app/difference.h"
#include "modes/mode.h"

namespace shadelab {

/// A picture to be drawn, in as many tiles as it takes.
struct Shot {
    const Settings& settings;
    ivec2 size;
    bool isTransparent = false;
    bool isDraft = false;
};

/// Owns every GL object, so losing the context means no more than making a new one of these.
class Renderer {
public:
    explicit Renderer(const Device& device) : graphics_{.device = device} {}

    /// Draws the part of `shot` that `output` covers.
    void draw(const Scene& scene, const Shot& shot, const gl::Target& output);
    Frame makeFrame(const Scene& scene, const Shot& shot, const gl::Target& output);

    Mode& mode(const ModeDescription& description);
    Graphics& graphics() { return graphics_; }
    /// The last picture drawn for the screen.
    gl::Target& picture() { return picture_; }
    /// For exports and the probe, which must leave that picture alone.
    gl::Target& scratch() { return scratch_; }

private:
    Graphics graphics_;
    std::vector<std::pair<const ModeDescription*, std::unique_ptr<Mode>>> modes_;
    Comparison comparison_;
    gl::Target picture_{GL_RGBA8};
    gl::Target scratch_{GL_RGBA8};
};

/// The first column of the picture that shows the compared mode.
int locateDivider(const Settings& settings, int width);

}  // namespace shadelab
