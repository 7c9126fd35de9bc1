#pragma once

#include "core/view.h"
#include "gl/program.h"
#include "gl/target.h"
#include "modes/gpu_model.h"
#include "modes/painter/line_painter.h"
#include "modes/scene.h"

namespace shadelab {

/// What the GPU can do, as the page found it.
struct Device {
    int samples = 4;
    float anisotropy = 1;
};

/// The GL objects that all modes share.
struct Graphics {
    Device device;
    gl::Programs programs;
    gl::SceneBuffer sceneBuffer;
    LinePainter lines;
};

/// A request for one tile of a picture. The screen is the case of a single tile.
struct Frame {
    const Scene& scene;
    const Settings& settings;  ///< Use these, not the scene's: an export and each side have their own.
    const Model& model;        ///< Likewise.
    GpuModel& gpuModel;
    View view;
    Graphics& graphics;
    const gl::Target& output;  ///< Covers the tile. Holds premultiplied colour.
    Rect region;               ///< The part of the tile to paint, all of it but in a comparison or a sheet.
    bool isTransparent = false;
    bool isDraft = false;
    bool isMoving = false;  ///< A better picture will follow once the view rests.

    const Rect& tile() const { return output.area(); }
    const Mesh& mesh() const { return isDraft ? model.draft : model.full; }
    const Arrangement& arrangement() const { return gpuModel.arrange(model, settings); }
    mat4 viewFromModel() const { return view.viewFromWorld * arrangement().worldFromModel; }
    vec4 background(Key key = "background") const {
        return isTransparent ? vec4(0) : vec4(settings.color(key), 1);
    }
    /// Whatever the model is drawn into needs a stencil, for a section's caps.
    bool needsStencil() const { return !settings.is("section", "off"); }

    /// Paints the region `background`, and readies colour and depth for geometry that lies inside `bounds`.
    void beginScene(const Rect& bounds, vec4 background) const {
        const int samples = settings.flag("antialias") ? graphics.device.samples : 0;
        output.wipe(region, background);
        graphics.sceneBuffer.begin(output, bounds.within(region), samples, background, needsStencil());
    }
    /// Copies that geometry to the output.
    void finishScene() const { graphics.sceneBuffer.finish(output); }
};

}  // namespace shadelab
