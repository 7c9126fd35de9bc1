#pragma once

#include "core/view.h"
#include "gl/program.h"
#include "gl/target.h"
#include "modes/gpu_model.h"
#include "modes/line_painter.h"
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
    GpuModel model;
    LinePainter lines;
};

/// A request for one tile of a picture. The screen is the case of a single tile.
struct Frame {
    const Scene& scene;
    const Settings& settings;  ///< Use these, not the scene's: an export keeps those it started with.
    View view;
    Graphics& graphics;
    const gl::Target& output;  ///< Covers the tile. Holds premultiplied colour.
    Rect region;               ///< The part of the tile to paint, all of it but in a comparison.
    bool isTransparent = false;
    bool isDraft = false;

    const Rect& tile() const { return output.area(); }
    const Mesh& mesh() const { return isDraft ? scene.model.draft : scene.model.full; }
    const Arrangement& arrangement() const { return graphics.model.arrange(scene.model, settings); }
    mat4 viewFromModel() const { return view.viewFromWorld * worldFromModel(settings, scene.model.facts); }
    vec4 background(Key key = "background") const {
        return isTransparent ? vec4(0) : vec4(settings.color(key), 1);
    }

    /// Paints the region `background`, and readies colour and depth for geometry that lies inside `bounds`.
    void beginScene(const Rect& bounds, vec4 background) const {
        const int samples = settings.flag("antialias") ? graphics.device.samples : 0;
        output.clear(region, background);
        graphics.sceneBuffer.begin(output, bounds.within(region), samples, background);
    }
    /// Copies that geometry to the output, and leaves the output bound.
    void finishScene() const { graphics.sceneBuffer.finish(output); }
};

}  // namespace shadelab
