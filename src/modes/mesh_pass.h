#pragma once

#include <functional>

#include "core/culling.h"
#include "gl/pipeline.h"
#include "modes/frame.h"

namespace shadelab {

/// One drawing of the model. Its vertex shader includes mesh_vertex.glsl.
struct MeshPass {
    gl::ProgramRecipe recipe;
    std::function<void(gl::Program&)> setUniforms = [](gl::Program&) {};
    gl::Pipeline pipeline = gl::solid;  ///< Back faces are culled whenever that can't change the picture.
    Layer layer = Layer::Opaque;
};

/// A pass that only fills the depth buffer.
MeshPass makeDepthPass();

/// A pass that colours the model with the `shade` function in `file`, per pixel or per vertex as the
/// settings say.
MeshPass makeShadingPass(const Settings& settings, const std::string& file);

/// Pixels outside this rectangle hold none of the model.
Rect boundModel(const Frame& frame);

/// Draws into what is bound, whose viewport stands for `area` of the picture. Only `needed` has to be right.
void drawModel(const Frame& frame, const MeshPass& pass, const Rect& area, const Rect& needed);

inline void drawModel(const Frame& frame, const MeshPass& pass) {
    drawModel(frame, pass, frame.tile(), frame.region);
}

/// Draws all that is opaque, but for caps, as something other than the eye sees it.
void drawCasters(const Frame& frame, const MeshPass& pass, const mat4& clipFromWorld);

/// The whole of a mode that draws the model once on the background.
void drawModelAlone(const Frame& frame, const MeshPass& pass);

/// The uniforms of surface.glsl.
void setLightUniforms(const Frame& frame, gl::Program& program);
/// The uniforms of highlight.glsl. When not `isOn` the highlight is zero.
void setHighlightUniforms(const Settings& settings, gl::Program& program, bool isOn);

}  // namespace shadelab
