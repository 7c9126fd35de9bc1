#pragma once

#include "core/fish/cylinder.h"
#include "modes/fish/stage.h"

namespace shadelab {

/// The two cylinders on the GPU. They are uploaded once, and only uniforms change after that.
class FishBody {
public:
    /// Pixels that hold all of the fish.
    static Rect findBounds(const FishStage& stage);

    /// Into the bound target, which has depth.
    void draw(const FishStage& stage) const;

    /// These see the solid fish, in either style.
    std::optional<SkinPoint> pick(const FishStage& stage, vec2 pixel) const;
    std::optional<Explanation> explain(const FishStage& stage, SkinPoint point) const;

private:
    struct GpuCylinder {
        explicit GpuCylinder(const Cylinder& cylinder);
        void draw(size_t firstIndex, size_t count) const;

        gl::Buffer vertices, indices;
        gl::VertexArray vertexArray;
        size_t indexCount;
    };

    GpuCylinder solid_{makeSolidCylinder()};
    GpuCylinder wireframe_{makeWireCylinder()};
};

}  // namespace shadelab
