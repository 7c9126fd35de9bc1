#pragma once

#include "modes/model_mode.h"

namespace shadelab {

/// A shading model. Its one home is a GLSL file that defines `shade`: the picture runs that on every pixel,
/// and the probe on one surface.
struct Equation {
    std::string file;
    std::string_view terms;  ///< The globals that `shade` leaves its terms in, between spaces.
    std::string defines;
    bool isPerVertex = false;
    bool takesShadows = false;  ///< It reads visibility.glsl.
    std::function<void(gl::Program&)> setUniforms = [](gl::Program&) {};
};

/// The same equation, with the shadows and occlusion that the settings ask for. It may draw their maps, so
/// call it before binding a target.
Equation addShadows(const Frame& frame, Equation equation);

/// Paints the frame's region with the model under `equation`.
void drawEquation(const Frame& frame, const Equation& equation);

/// Both wait for the GPU. Per vertex, a point's terms are blends of those at its triangle's corners.
Explanation explainSurface(const Frame& frame, const Equation& equation, const Surface& s);
Explanation explainPoint(const Frame& frame, const Equation& equation, const MeshPoint& point);

/// A mode that is one equation and nothing more.
class EquationMode : public ModelMode {
public:
    using Maker = Equation (*)(const Settings&);
    explicit EquationMode(Maker make) : make_(make) {}

    void draw(const Frame& frame) override { drawEquation(frame, addShadows(frame, make_(frame.settings))); }

private:
    Explanation read(const Frame& frame, const MeshPoint& point) override {
        return explainPoint(frame, addShadows(frame, make_(frame.settings)), point);
    }

    Maker make_;
};

template <EquationMode::Maker make>
std::unique_ptr<Mode> createEquationMode() {
    return std::make_unique<EquationMode>(make);
}

}  // namespace shadelab
