#include "modes/line_painter.h"

#include "modes/mesh_pass.h"

namespace shadelab {
namespace {

// Instancing would need a sixth of the vertices, but software renderers make each instance a draw of its own.
constexpr size_t verticesPerPiece = 6;
constexpr size_t verticesPerDraw = verticesPerPiece << 14;

/// How far from a stroke's centre line a pixel may be inked.
float measureReach(const LineStyle& style) {
    return std::ranges::max(style.widths) / 2 + 1;
}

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

void drawVertices(std::vector<vec4>& vertices) {
    if (vertices.empty()) return;
    glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(vertices.size() * sizeof(vec4)), vertices.data(),
                 GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, GLsizei(vertices.size()));
    vertices.clear();
}

}  // namespace

void LinePainter::paint(const Frame& frame) {
    const LineStyle style(frame.settings, frame.view);
    findStrokes(frame, style);
    const Rect area = boundStrokes(strokes_, measureReach(style)).within(frame.region);
    if (area.isEmpty()) return;
    cover(frame, style, area);

    frame.output.bind(area);
    gl::Program& program = frame.graphics.programs.use({.fragment = "stroke_ink.frag"});
    program.set("coverage", coverage_.texture());
    program.set("outlineColor", style.color).set("creaseColor", style.creaseColor);
    gl::fillTarget({.blend = gl::Blend::Over});
}

void LinePainter::findStrokes(const Frame& frame, const LineStyle& style) {
    const View& view = frame.view;
    const Pose pose{frame.viewFromModel(), view.size,          view.center,  view.pixelsPerUnit,
                    style.widths,          view.isPerspective, frame.isDraft};
    if (drawn_ == pose) return;
    drawn_ = pose;
    // The GPU shades the surfaces meanwhile.
    glFlush();
    const Strokes lines = drawLines(frame.mesh(), frame.scene.model.facts, frame.settings, view);
    strokes_ = dashStrokes(clipStrokes(lines, {vec2(0), vec2(view.size)}, measureReach(style)), style.dash,
                           style.gap);
}

void LinePainter::cover(const Frame& frame, const LineStyle& style, const Rect& area) {
    coverage_.cover(frame.tile());
    coverage_.clear(area);
    gl::Program& program = frame.graphics.programs.use({.vertex = "stroke.vert", .fragment = "stroke.frag"});
    program.set("tileSize", vec2(frame.tile().size())).set("antialias", frame.settings.flag("antialias"));
    gl::applyPipeline({.blend = gl::Blend::Max});
    glBindVertexArray(vertexArray_.id());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, nullptr);

    const Box window = Box{vec2(area.low), vec2(area.high)}.grown(measureReach(style));
    const vec2 origin(frame.tile().low);
    std::vector<vec4> vertices;
    for (const Pen pen : {Pen::Outline, Pen::Crease, Pen::HiddenOutline, Pen::HiddenCrease}) {
        program.set("halfWidth", style.widthOf(pen) / 2).set("penChannel", mat4(1)[int(pen)]);
        for (const auto& stroke : strokes_.all()) {
            if (stroke.pen != pen) continue;
            const auto points = strokes_.pointsOf(stroke);
            for (size_t i = 1; i < points.size(); ++i) {
                if (!window.covers(Box::around(points[i - 1], points[i]))) continue;
                vertices.insert(vertices.end(), verticesPerPiece,
                                vec4(points[i - 1] - origin, points[i] - origin));
                if (vertices.size() == verticesPerDraw) drawVertices(vertices);
            }
        }
        drawVertices(vertices);
    }
}

}  // namespace shadelab
