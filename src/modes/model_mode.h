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

/// The surface's vectors and base colour, and no terms.
Explanation beginExplanation(const Surface& s);

/// The texture's share of the base colour. Only the GPU knows how it blurs a distant texture.
vec3 readTexel(const Frame& frame, const MeshPoint& point);

/// The colour that `pass` gives a pixel centred on the point; nothing if the point isn't seen. Waits for the
/// GPU.
std::optional<vec3> drawPoint(const Frame& frame, const MeshPoint& point, const MeshPass& pass);

}  // namespace shadelab
