#pragma once

#include <memory>
#include <optional>

#include "core/modes.h"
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

    /// Paints every pixel of `frame.region`, and no other. The renderer adds the lines.
    virtual void draw(const Frame& frame) = 0;

    /// The surface at a point of the picture, in pixels. The frame's output is scratch space.
    virtual std::optional<Anchor> pick(const Frame& /*frame*/, vec2 /*pixel*/) { return std::nullopt; }
    virtual std::optional<Explanation> explain(const Frame& /*frame*/, const Anchor& /*anchor*/) {
        return std::nullopt;
    }

    /// The textures behind the last picture, for the inspector.
    virtual std::vector<NamedTexture> listTextures() const { return {}; }
};

/// The part of a mode that only the viewer has. That of the mode NAME is called NAMEKind.
struct ModeKind {
    std::unique_ptr<Mode> (*create)();
    /// Whether it is moving by itself when not paused, and one step of that movement.
    bool (*isMoving)(const Scene&) = [](const Scene&) { return false; };
    void (*advance)(Scene&, double seconds) = [](Scene&, double) {};
};

template <class T>
std::unique_ptr<Mode> createMode() {
    return std::make_unique<T>();
}

const ModeKind& findKind(const ModeDescription& description);

}  // namespace shadelab
