#include "modes/fish/body.h"
#include "modes/fish/floor.h"

namespace shadelab {
namespace {

/// The `face` of an Anchor. Its coordinates are u and v on a flank, and x and z on the floor.
enum Face : uint32_t { NearFlank, FarFlank, Floor };

/// What is left of `whole` around `hole`, which lies inside it.
std::array<Rect, 4> surround(const Rect& whole, const Rect& hole) {
    if (hole.isEmpty()) return {whole};
    return {Rect{whole.low, {whole.high.x, hole.low.y}}, Rect{{whole.low.x, hole.high.y}, whole.high},
            Rect{{whole.low.x, hole.low.y}, {hole.low.x, hole.high.y}},
            Rect{{hole.high.x, hole.low.y}, {whole.high.x, hole.high.y}}};
}

class Fish : public Mode {
public:
    void draw(const Frame& frame) override {
        const vec4 water = frame.background("fish.water");
        const auto stage = prepare(frame);
        if (!stage) return frame.output.clear(frame.region, water);

        const Rect bounds = FishBody::findBounds(*stage).within(frame.region);
        const bool hasFloor = isFloorShown(*stage);
        frame.beginScene(bounds, water);
        if (!bounds.isEmpty()) {
            if (hasFloor) drawFloor(*stage);
            body_.draw(*stage);
        }
        frame.finishScene();
        if (!hasFloor) return;
        // The floor has no edges, so away from the fish it is spared the cost of multisampling.
        for (const Rect& part : surround(frame.region, bounds)) {
            frame.output.bind(part);
            if (!part.isEmpty()) drawFloor(*stage);
        }
    }

    std::optional<Anchor> pick(const Frame& frame, vec2 pixel) override {
        const auto stage = prepare(frame);
        if (!stage) return std::nullopt;
        if (const auto point = body_.pick(*stage, pixel))
            return Anchor{point->isFarFlank ? FarFlank : NearFlank, point->uv};
        const auto point = findFloorPoint(*stage, pixel);
        if (!point || !explainFloor(*stage, *point)) return std::nullopt;
        return Anchor{Floor, *point};
    }

    std::optional<Explanation> explain(const Frame& frame, const Anchor& anchor) override {
        const auto stage = prepare(frame);
        if (!stage) return std::nullopt;
        if (anchor.face == Floor) return explainFloor(*stage, anchor.coordinates);
        return body_.explain(*stage, {anchor.coordinates, anchor.face == FarFlank});
    }

    std::vector<NamedTexture> listTextures() const override { return textures_.list(); }

private:
    /// Nothing until the images have arrived.
    std::optional<FishStage> prepare(const Frame& frame) {
        if (!frame.scene.fishImages.isComplete()) return std::nullopt;
        textures_.update(frame);
        return FishStage(frame, textures_);
    }

    FishTextures textures_;
    FishBody body_;
};

}  // namespace

extern const ModeKind fishKind = {
    .create = createMode<Fish>,
    .isMoving = [](const Scene& scene) { return scene.swimmer.isMoving(scene.settings); },
    .advance = [](Scene& scene, double seconds) { scene.swimmer.advance(scene.settings, seconds); },
};

}  // namespace shadelab
