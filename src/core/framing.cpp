#include "core/framing.h"

#include "core/camera_moves.h"
#include "core/drawing/painting.h"
#include "core/fields.h"
#include "core/ground.h"
#include "core/parts/notes.h"
#include "core/sides.h"

namespace shadelab {
namespace {

Extent measureScene(const Settings& settings, const Model& model, const Arrangement& arrangement,
                    const View& view) {
    Extent extent = measureExtent(model, arrangement, view);
    if (extent.isEmpty() || settings.number("ground") == 0) return extent;
    Ground ground(measureBounds(model, arrangement));
    if (!arrangement.rowHalfSpan) ground.addTo(extent, view);
    // A row runs askew across its floor, and leaves two corners of it bare.
    for (uint32_t part = 0; arrangement.rowHalfSpan && part < model.parts.size(); ++part) {
        const Bounds& bounds = model.parts[part].bounds;
        const mat4 worldFromPart = arrangement.worldFromPart(part);
        const vec3 center = worldFromPart * vec4(bounds.center(), 1),
                   size = worldFromPart * vec4(bounds.size(), 0);
        ground.center = {center.x, ground.center.y, center.z};
        ground.halfSize = glm::abs(vec2(size.x, size.z)) / 2.0f;
        if (!arrangement.parts[part].isHidden) ground.addTo(extent, view);
    }
    return extent;
}

}  // namespace

void fitCamera(Settings& settings, ivec2 size, const Model& model) {
    for (const Key key : {Key("camera.zoom"), Key("camera.panX"), Key("camera.panY")}) settings.reset(key);
    const Arrangement arrangement = arrange(model, settings);
    const View plain = arrangement.makeView(settings, size);
    const Extent extent = measureScene(settings, model, arrangement, plain);
    if (extent.isEmpty()) return;

    const bool hasBar = settings.flag("field.bar") && findShownField(model, settings);
    const vec2 bar(hasBar ? std::min(measureBarRoom(plain.widthScale()), float(size.x) / 3) : 0, 0),
        whole = vec2(size) - bar;
    const vec2 room = glm::clamp(whole - 2 * measureBalloonMargin(settings, plain.widthScale()), 0.3f * whole,
                                 0.9f * whole);
    const vec2 zooms = room / glm::max(extent.high - extent.low, 1e-3f);
    const float zoom = std::min(zooms.x, zooms.y);
    panCamera(settings, plain, plain.center - (extent.low + extent.high + bar / zoom) / 2.0f);
    setZoom(settings, zoom);
}

Rect measureDrawing(const Settings& settings, ivec2 size, const Model& model, const Rect& notes) {
    const Arrangement arrangement = arrange(model, settings);
    const View view = arrangement.makeView(settings, size);
    bool isWhole = !settings.is("sheet", "off");
    float ink = 0;
    forEachSide(settings, [&](const ModeDescription& mode, const Settings& own) {
        isWhole |= !mode.usesModel || !mode.quadrants(own).empty();
        const LineStyle style = choosePens(own, view.widthScale(), drawsLines(mode, own));
        for (const Pen pen : {Pen::Outer, Pen::Outline, Pen::Crease, Pen::Tangent, Pen::Wire})
            ink = std::max(ink, style[pen].width / 2);
        ink = std::max(ink, mode.inkReach(own, view));
        if (own.flag("show.normals"))
            ink = std::max(ink, longestNeedle * arrangement.scale() * view.pixelsPerUnit);
    });
    const Extent extent = isWhole ? Extent() : measureScene(settings, model, arrangement, view);
    if (extent.isEmpty()) return view.picture();
    const auto toPixels = [&](vec2 place) { return ivec2(glm::clamp(place, vec2(-1), vec2(size) + 1.0f)); };
    const Rect inked{toPixels(glm::floor(extent.low - ink)), toPixels(glm::ceil(extent.high + ink))};
    const Rect drawn = inked.grown(1).joined(notes).within(view.picture());
    return drawn.isEmpty() ? view.picture() : drawn;
}

}  // namespace shadelab
