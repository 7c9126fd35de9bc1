#pragma once

#include <memory>
#include <optional>

#include "modes/explanation.h"
#include "modes/frame.h"

namespace shadelab {

struct NamedTexture {
    std::string_view name;
    const gl::Texture* texture;
};

/// One way of drawing. It holds GL objects only, and is made afresh after a lost context.
class Mode {
public:
    virtual ~Mode() = default;

    /// Paints every pixel of `frame.region`, and no other.
    virtual void draw(const Frame& frame) = 0;

    /// The surface at a point of the picture, in pixels. The frame's output is scratch space.
    virtual std::optional<Anchor> pick(const Frame& /*frame*/, vec2 /*pixel*/) { return std::nullopt; }
    virtual std::optional<Explanation> explain(const Frame& /*frame*/, const Anchor& /*anchor*/) {
        return std::nullopt;
    }

    /// The textures behind the last picture, for the inspector.
    virtual std::vector<NamedTexture> listTextures() const { return {}; }
};

/// What can be known of a mode without a GL context.
struct ModeKind {
    std::string_view name;  ///< Its value of the `mode` setting.
    std::unique_ptr<Mode> (*create)();
    bool usesModel = true;
    bool (*usesEdges)(const Settings&) = [](const Settings&) { return false; };
    /// Whether it moves by itself when not paused, and one step of that movement.
    bool (*isAnimated)(const Scene&) = [](const Scene&) { return false; };
    void (*advance)(Scene&, double seconds) = [](Scene&, double) {};
};

template <class T>
std::unique_ptr<Mode> createMode() {
    return std::make_unique<T>();
}

const ModeKind& findMode(std::string_view name);

/// The mode to the right of the divider, if there is one.
const ModeKind* findComparedMode(const Settings& settings);

/// What the model must have been prepared with, to be drawn under `settings`.
ModelOptions chooseModelOptions(const Settings& settings);

}  // namespace shadelab
