#pragma once

#include "app/difference.h"
#include "modes/mode.h"

namespace shadelab {

/// A picture to be drawn, in as many tiles as it takes.
struct Shot {
    const Settings& settings;
    ivec2 size;
    const Painting* painting = nullptr;  ///< The scene's for the screen, by default.
    bool isTransparent = false;
    bool isDraft = false;
    bool isMoving = false;
    bool hasInk = true;       ///< Lines and notes. A vector file that lies over the picture has its own.
    bool hasSurfaces = true;  ///< Without them, the ink goes over what the output holds.
};

/// Owns every GL object, so losing the context means no more than making a new one of these.
class Renderer {
public:
    explicit Renderer(const Device& device) : graphics_{.device = device} {}

    /// Draws the part of `shot` that `output` covers.
    void draw(const Scene& scene, const Shot& shot, const gl::Target& output);
    /// For one side, whose settings the shot has.
    Frame makeFrame(const Scene& scene, const Shot& shot, const gl::Target& output, bool isRight = false);

    Mode& mode(const ModeDescription& description);
    Graphics& graphics() { return graphics_; }
    GpuModel& gpuModel() { return *gpuModel_; }
    /// Must be called before the scene's model changes.
    void forgetModel();
    /// The last picture drawn for the screen.
    gl::Target& picture() { return pictures_[isSwapped_]; }
    /// The surfaces of the next one, while its lines are being found.
    gl::Target& ahead() { return pictures_[!isSwapped_]; }
    void swapPictures() { isSwapped_ = !isSwapped_; }
    /// For exports and the probe, which must leave that picture alone.
    gl::Target& scratch() { return scratch_; }

private:
    /// The scene's model with other normals, for the right side of a comparison.
    struct RightModel {
        Model model;
        GpuModel gpuModel;
    };

    void drawUnderInk(const Frame& frame, const ModeDescription& description, const Painting& painting);
    void drawSurfaces(const Frame& frame, const ModeDescription& description);
    void drawSheet(const Frame& frame, const ModeDescription& description, const Painting& painting);
    void drawGhosts(const Frame& frame);

    Graphics graphics_;
    std::unique_ptr<GpuModel> gpuModel_ = std::make_unique<GpuModel>();
    std::unique_ptr<RightModel> right_;
    std::vector<std::pair<const ModeDescription*, std::unique_ptr<Mode>>> modes_;
    Comparison comparison_;
    std::array<gl::Target, 2> pictures_{{{GL_RGBA8}, {GL_RGBA8}}};
    bool isSwapped_ = false;
    gl::Target scratch_{GL_RGBA8};
    gl::Target ghosts_{GL_RGBA8, GL_DEPTH_COMPONENT32F};
};

/// The first column of the picture that shows the compared mode.
int locateDivider(const Settings& settings, int width);

View makeView(const Viewport& viewport, ivec2 size);

}  // namespace shadelab
