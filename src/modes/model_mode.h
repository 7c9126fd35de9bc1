#pragma once

#include "core/probe/mesh_probe.h"
#include "modes/mesh_pass.h"
#include "modes/mode.h"

namespace shadelab {

/// A mode that shows the model, and so can be probed through its mesh.
class ModelMode : public Mode {
public:
    std::optional<Anchor> pick(const Frame& frame, vec2 pixel) override;
    std::optional<Explanation> explain(const Frame& frame, const Anchor& anchor) final;

protected:
    /// The mode's equation at `point`. This default suits a mode that leaves surfaces unshaded.
    virtual Explanation read(const Frame& frame, const MeshPoint& point);
};

/// A mode's `shade` function, as the CPU works it out: `color` is not clamped yet.
using Equation = Explanation (*)(const Settings&, const Surface&);

/// An explanation with the surface's vectors and base colour, and no terms.
Explanation beginExplanation(const Surface& s);

/// As `shine` in shaders/common/highlight.glsl.
float shine(const Settings& settings, const Surface& s);

/// `equation` at the point, or at its triangle's corners and then blended.
Explanation evaluate(const Frame& frame, const MeshPoint& point, Equation equation, bool isPerVertex);

/// The colour that `pass` gives a pixel centred on the point; nothing if the point isn't seen. Waits for the
/// GPU.
std::optional<vec3> drawPoint(const Frame& frame, const MeshPoint& point, const MeshPass& pass);

}  // namespace shadelab
