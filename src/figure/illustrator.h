#pragma once

#include <memory>

#include "core/drawing/curves.h"
#include "core/drawing/drawing.h"
#include "core/parts/extent.h"
#include "figure/detail/curvature.h"
#include "figure/scene/scene.h"

namespace shadelab {

class Sight;

/// What to draw in one view.
struct Brief {
    const Settings& settings;
    View view;
    LineStyle style;  ///< Only the pens that it uses are drawn.
    float grain = 1;  ///< As in PictureTolerances.
    bool wantsFills = false;
    float balloonRadius = 0;  ///< 0 for no balloons.
    Extent balloonRoom;
};

/// Draws one model exactly. It keeps what doesn't depend on the view, so the next view costs less.
class Illustrator {
public:
    /// The model must have its edges, and outlive this.
    explicit Illustrator(const Model& model) : model_(model) {}

    const Model& model() const { return model_; }
    Drawing draw(const Arrangement& arrangement, const Brief& brief,
                 const Progress& progress = ignoreProgress);
    /// The last view's lines that a GPU can't find by itself, whether they were seen or not.
    const Curves& guides() const { return guides_; }

private:
    void findGuides(const Brief& brief, const Sight& sight);

    const Model& model_;
    std::unique_ptr<PlacedModel> placed_;
    std::optional<Curves> tangentEdges_;
    std::optional<SmoothSurface> surface_;
    Curves guides_;
};

}  // namespace shadelab
