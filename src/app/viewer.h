#pragma once

#include <optional>

#include "app/renderer.h"

namespace shadelab {

/// How far the model on hand is from what the settings call for.
enum class Readiness : uint8_t {
    Ready,
    Stale,     ///< It can be drawn, but with the normals or creases of other settings.
    Unusable,  ///< It lacks the edges that this mode draws.
};

/// A picture may be drawn in two steps, between which nothing but its painting changes.
enum class Step : uint8_t {
    Whole,
    Surfaces,  ///< Needs no painting, but for a sheet's, and leaves the last picture alone.
    Ink,
};

/// One element's scene, and its renderer for as long as it has a GL context.
class Viewer {
public:
    Scene scene;

    void attach(const Device& device) { renderer_.emplace(device); }
    void detach() { renderer_.reset(); }
    Renderer& renderer() { return *renderer_; }

    void setModel(Model model);
    Readiness checkModel() const;
    void setPainting(Painting painting, bool isForImage);
    /// The model as it is shown. It needs no context.
    const Arrangement& arrangement() { return arrangements_.get(scene.model, scene.settings); }

    bool isAnimated() const;
    void advance(double seconds);

    /// Draws off screen, so that the page needn't wait for a slow picture.
    void drawPicture(ivec2 size, bool isDraft, bool isMoving, Step step = Step::Whole);
    /// Puts that picture on the canvas.
    void present();
    /// The programs that drew it, in order.
    const std::vector<gl::ProgramRecipe>& pictureRecipes() const { return pictureRecipes_; }

private:
    /// That of a mode on screen that is moving by itself.
    const ModeKind* findMoving() const;

    ArrangementCache arrangements_;
    std::optional<Renderer> renderer_;
    std::vector<gl::ProgramRecipe> pictureRecipes_, aheadRecipes_;
};

}  // namespace shadelab
