#include "modes/line_painter.h"

#include "modes/mesh_pass.h"

namespace shadelab {
namespace {

/// Past this many, as in foliage or a whole machine, cutting lines exactly could stall the page for seconds.
constexpr size_t mostExactEdges = 120'000;

constexpr Pen pens[] = {Pen::Outline, Pen::Crease, Pen::HiddenOutline, Pen::HiddenCrease};

Rect boundStrokes(const Strokes& strokes, float reach) {
    vec2 low(1e9f), high(-1e9f);
    for (const auto& stroke : strokes.all()) {
        for (const vec2 point : strokes.pointsOf(stroke)) {
            low = glm::min(low, point);
            high = glm::max(high, point);
        }
    }
    return {ivec2(glm::floor(low - reach)), ivec2(glm::ceil(high + reach))};
}

}  // namespace

void LinePainter::paint(const Frame& frame) {
    const LineStyle style(frame.settings, frame.view.widthScale());
    const bool isExact = frame.mesh().edges.sharp.size() <= mostExactEdges;
    const Rect area = isExact ? coverStrokes(frame, style) : coverByDepth(frame, style);
    frame.output.bind(area);
    if (area.isEmpty()) return;

    gl::Program& program = frame.graphics.programs.use({.fragment = "stroke_ink.frag"});
    program.set("coverage", (isExact ? flatCoverage_ : deepCoverage_).texture());
    program.set("outlineColor", style[Pen::Outline].color).set("creaseColor", style[Pen::Crease].color);
    gl::fillTarget({.blend = gl::Blend::Over});
}

void LinePainter::findStrokes(const Frame& frame, const LineStyle& style) {
    const View& view = frame.view;
    const Pose pose{frame.viewFromModel(), view.size,    view.center, view.pixelsPerUnit, style,
                    view.isPerspective,    frame.isDraft};
    if (drawn_ == pose) return;
    drawn_ = pose;
    // The GPU shades the surfaces meanwhile.
    glFlush();
    const Strokes lines = drawLines(frame.scene.model, frame.isDraft, frame.settings, view).strokes;
    strokes_ = dashStrokes(clipStrokes(lines, view.picture(), style.reach()), style);
}

Rect LinePainter::coverStrokes(const Frame& frame, const LineStyle& style) {
    findStrokes(frame, style);
    const Rect area = boundStrokes(strokes_, style.reach()).within(frame.region);
    if (area.isEmpty()) return {};
    flatCoverage_.cover(frame.tile());
    flatCoverage_.clear(area);
    for (const Pen pen : pens) {
        if (!style.uses(pen)) continue;
        pieces_.begin(frame, style, pen);
        for (const auto& stroke : strokes_.all()) {
            const auto points = strokes_.pointsOf(stroke);
            for (size_t i = 1; i < points.size() && stroke.pen == pen; ++i)
                pieces_.add({points[i - 1], 0}, {points[i], 0});
        }
        pieces_.flush();
    }
    return area;
}

Rect LinePainter::coverByDepth(const Frame& frame, const LineStyle& style) {
    const View& view = frame.view;
    deepCoverage_.cover(frame.tile());
    deepCoverage_.clear(frame.region);
    // Surfaces step back by their slope across a stroke, so that they don't cut into the lines that lie on
    // them.
    drawModel(frame, {.recipe = {.vertex = "per_pixel.vert", .fragment = "lines_surface.glsl per_pixel.frag"},
                      .pipeline = {.depthTest = GL_LESS,
                                   .depthWrite = true,
                                   .colorWrite = false,
                                   .polygonOffset = {style.reach(), 256}}});

    const Eye eye(view, worldFromModel(frame.settings, frame.scene.model.facts));
    const DepthBox region = DepthBox{vec2(frame.region.low), vec2(frame.region.high)}.grown(style.reach());
    const std::vector<Segment> segments = findSegments(frame.mesh(), frame.scene.model.facts.isClosed, eye,
                                                       filterSegments(style, view, region));

    // Depths in flat space and in clip space are in proportion, so two points relate them.
    const mat4 clipFromView = view.clipFromView(frame.tile());
    const auto clipDepthAt = [&](float z) {
        const vec4 clip = clipFromView * vec4(0, 0, z - view.eyeDistance, 1);
        return clip.z / clip.w;
    };
    const vec3 origin(view.center, clipDepthAt(0));
    const vec3 scale(vec2(view.pixelsPerUnit), (clipDepthAt(1) - origin.z) / eye.magnificationAt(1));
    for (const Pen pen : pens) {
        if (!style.uses(pen)) continue;
        pieces_.begin(frame, style, pen, isHidden(pen) ? GL_GREATER : GL_LEQUAL);
        for (const Segment& segment : segments)
            if (segment.isCrease == (pen == Pen::Crease || pen == Pen::HiddenCrease))
                pieces_.add(origin + scale * segment.from, origin + scale * segment.to);
        pieces_.flush();
    }
    return frame.region;
}

}  // namespace shadelab
