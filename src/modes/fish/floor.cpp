#include "modes/fish/floor.h"

#include "core/fish/cylinder.h"
#include "gl/pipeline.h"

namespace shadelab {
namespace {

/// Lower than usual under a very tall fish, which it must never cut.
float findFloorLevel(const FishStage& stage) {
    return -std::max(0.95f, fishScale * stage.largestRow.x + 0.25f);
}

/// Takes a pixel, counted from `origin`, to the point where its ray meets the floor: (x, z, 1) times a factor
/// that is positive in front of the eye.
mat3 mapPixelsToFloor(const FishStage& stage, vec2 origin) {
    const View& view = stage.frame.view;
    const mat3 worldFromView = glm::transpose(mat3(view.viewFromWorld));
    // Every ray passes through the eye and through a point at the depth of the scene's origin.
    const vec4 floor(0, 1, 0, -findFloorLevel(stage));
    const auto meetFloor = [&](vec2 inPixels, float w) {
        const vec4 through(worldFromView * vec3(inPixels / view.pixelsPerUnit, 0), w);
        const vec4 point = through * glm::dot(floor, stage.eye) - stage.eye * glm::dot(floor, through);
        return vec3(point.x, point.z, point.w);
    };
    return {meetFloor({1, 0}, 0), meetFloor({0, 1}, 0), meetFloor(origin - view.center, 1)};
}

void fillWithFloor(const FishStage& stage, vec2 origin, const char* defines) {
    stage.use({.fragment = "floor.frag", .defines = defines})
        .set("dunes", *stage.textures.dunes)
        .set("floorFromPixel", mapPixelsToFloor(stage, origin))
        .set("water", stage.frame.settings.color("fish.water"))
        .set("background", stage.frame.background("fish.water"));
    gl::fillTarget();
}

}  // namespace

bool isFloorShown(const FishStage& stage) {
    return stage.frame.settings.flag("fish.floor") &&
           stage.eye.y - stage.eye.w * findFloorLevel(stage) > 1e-4f;
}

void drawFloor(const FishStage& stage) {
    fillWithFloor(stage, stage.frame.tile().low, "");
}

std::optional<vec2> findFloorPoint(const FishStage& stage, vec2 pixel) {
    const vec3 projected = mapPixelsToFloor(stage, pixel)[2];
    if (!isFloorShown(stage) || projected.z <= 0) return std::nullopt;
    return vec2(projected) / projected.z;
}

std::optional<Explanation> explainFloor(const FishStage& stage, vec2 point) {
    const View& view = stage.frame.view;
    const vec3 position(point.x, findFloorLevel(stage), point.y);
    const vec3 viewPosition = view.viewFromWorld * vec4(position, 1);
    if (!isFloorShown(stage) || (view.isPerspective && viewPosition.z >= 0)) return std::nullopt;

    enum Column { Normal, FirstTerm, Visibility = FirstTerm + 2 };
    const ProbeRow row("n diffuse water visibility base NoL shadow kd transmitted");
    fillWithFloor(stage, view.project(viewPosition), "PROBE");
    const std::vector<Term> values = row.read();
    if (values.empty() || values[Visibility].value.x == 0) return std::nullopt;

    const mat3 axes(vec3(1, 0, 0), vec3(0, 0, -1), vec3(0, 1, 0));
    return stage.read(position, axes, values[Normal].value * axes, {&values[FirstTerm], &values[Visibility]},
                      std::span(values).subspan(Visibility));
}

}  // namespace shadelab
