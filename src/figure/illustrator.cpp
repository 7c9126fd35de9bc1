#include "figure/illustrator.h"

#include <utility>

#include "core/mesh/topology.h"
#include "figure/detail/detail.h"
#include "figure/lines/fills.h"
#include "figure/lines/marks.h"
#include "figure/lines/tidy.h"
#include "figure/notes/balloons.h"
#include "figure/notes/hatching.h"

namespace shadelab {
namespace {

/// Cuts lines into what is seen and what is hidden, and collects the pieces whose pens are used.
class Cutter {
public:
    Cutter(Sight& sight, const LineStyle& style) : sight_(sight), style_(style) {}

    /// Returns the stretches that are seen, as Sight does.
    std::span<const vec2> add(vec3 from, vec3 to, std::optional<Pen> seenPen, std::optional<Pen> hiddenPen,
                              uint32_t part, float grain = 0) {
        const Eye& eye = sight_.eye();
        const vec2 start = eye.toPixels(eye.flatten(from)), end = eye.toPixels(eye.flatten(to));
        const auto addPiece = [&](std::optional<Pen> pen, float first, float last) {
            if (pen && style_.uses(*pen) && first < last)
                pieces.add(std::array{glm::mix(start, end, first), glm::mix(start, end, last)},
                           {.pen = *pen, .grain = grain, .part = part});
        };
        const std::span<const vec2> seen = sight_.cut(from, to);
        float reached = 0;
        for (const vec2 stretch : seen) {
            addPiece(hiddenPen, std::exchange(reached, stretch.y), stretch.x);
            addPiece(seenPen, stretch.x, stretch.y);
        }
        addPiece(hiddenPen, reached, 1);
        return seen;
    }

    /// For a line before any move.
    void addOnPart(vec3 from, vec3 to, Pen pen, std::optional<Pen> hiddenPen, uint32_t part,
                   float grain = 0) {
        const Arrangement& arrangement = sight_.placed().arrangement;
        if (arrangement.parts[part].isOpaque() && placeLine(from, to, part, arrangement))
            add(from, to, pen, hiddenPen, part, grain);
    }

    Strokes pieces;

private:
    Sight& sight_;
    const LineStyle& style_;
};

/// The pieces of the model's edges that are seen, in flat space. The hidden ones stay with `cutter`.
std::vector<EdgeInView> cutEdges(Cutter& cutter, const Sight& sight, const Brief& brief,
                                 const Progress& progress) {
    std::vector<EdgeInView> pieces;
    size_t count = 0;
    forEachEdgeInView(sight.placed(), Layer::Opaque, sight.eye(), [&](const EdgeInView& edge, float done) {
        if (++count % 1024 == 0) progress("Removing hidden lines", 0.2f + 0.5f * done);
        if (edge.role == Role::Border && !brief.wantsFills) return;
        const auto hiddenPen =
            edge.role == Role::Border
                ? std::nullopt
                : std::optional(edge.role == Role::Crease ? Pen::HiddenCrease : Pen::HiddenOutline);
        const vec3 from = sight.eye().flatten(edge.from), to = sight.eye().flatten(edge.to);
        for (const vec2 seen : cutter.add(edge.from, edge.to, {}, hiddenPen, edge.part,
                                          edge.role == Role::SmoothContour ? brief.grain : 0))
            pieces.push_back({glm::mix(from, to, seen.x), glm::mix(from, to, seen.y), edge.part, edge.role});
    });
    return pieces;
}

void cutWires(Cutter& cutter, const PlacedModel& placed) {
    const Mesh& mesh = placed.model.full;
    forEachShownTriangle(mesh, placed.arrangement, Layer::Opaque, [&](uint32_t triangle, uint32_t part) {
        for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
            const bool isTwin =
                mesh.edges.opposites[corner] < corner && placed.arrangement.parts[part].isWithBody;
            if (!isTwin && !(mesh.edges.fanOfCorner[corner] & Edges::diagonal))
                cutter.addOnPart(mesh.positions[mesh.indices[corner]],
                                 mesh.positions[mesh.indices[nextCorner(corner)]], Pen::Wire, {}, part);
        }
    });
}

void cutPartNotes(Cutter& cutter, const Sight& sight, const Brief& brief) {
    const PlacedModel& placed = sight.placed();
    forEachEdgeInView(placed, Layer::Ghosts, sight.eye(), [&](const EdgeInView& edge, float) {
        if (edge.role != Role::Border)
            cutter.add(edge.from, edge.to, edge.role == Role::Crease ? Pen::GhostCrease : Pen::GhostOutline,
                       {}, edge.part, edge.role == Role::SmoothContour ? brief.grain : 0);
    });
    // Without outlines, a cut still has a border.
    for (const FeatureEdge& edge : placed.features.edges)
        if (edge.isCut && !brief.style.uses(Pen::Outline))
            cutter.add(edge.from, edge.to, Pen::Hatch, {}, edge.part);
    for (uint32_t part = 0; part < placed.model.parts.size(); ++part) {
        const Placement& placement = placed.arrangement.parts[part];
        const vec3 center = placed.model.parts[part].bounds.center() + placement.move;
        if (!placement.isHidden && placement.trail != vec3(0))
            cutter.add(center - placement.trail, center, Pen::Trail, {}, part);
    }
}

/// Chains the pieces, and leaves out what lies under another line or is a mere bump.
Strokes tidy(const Strokes& pieces, const Strokes& above, const PictureTolerances& tolerances) {
    const float near = tolerances.coincident;
    const Strokes chains = joinStrokes(pieces, {});
    Strokes smooth;
    for (const Strokes::Stroke& stroke : chains.all())
        smooth.add(smoothLine(chains.pointsOf(stroke), stroke.grain), stroke);
    const Strokes joined = joinStrokes(
        removeOverlaps(simplifyStrokes(smooth, near / 3), above, {1.5f * near, 1.5f}), {2 * near, 3});
    Strokes kept;
    for (const Strokes::Stroke& stroke : joined.all()) {
        const float shortest = stroke.grain > 0 ? tolerances.bump() / 2 : 4 * near;
        if (joined.lengthOf(stroke) > shortest) kept.add(joined.pointsOf(stroke), stroke);
    }
    // Ends that all but coincided have left steps of no length.
    return simplifyStrokes(kept, near / 10);
}

}  // namespace

void Illustrator::findGuides(const Brief& brief, const Sight& sight) {
    guides_ = {};
    if (brief.style.uses(Pen::Tangent)) {
        if (!tangentEdges_) tangentEdges_ = listTangentEdges(model_);
        guides_ = *tangentEdges_;
    }
    if (!brief.style.uses(Pen::Detail)) return;
    const std::vector<uint8_t> isRounded =
        findRoundedTriangles(model_.full, placed_->features.solidOfTriangle);
    if (std::ranges::find(isRounded, 1) == isRounded.end()) return;
    if (!surface_) surface_.emplace(model_.full, detailBlur);
    const Curves detail =
        findDetail(*placed_, *surface_, isRounded, sight.eye(), brief.settings.number("lines.detail"));
    for (const Curves::Curve& curve : detail.all) guides_.add(detail.pointsOf(curve), curve.pen, curve.part);
}

Drawing Illustrator::draw(const Arrangement& arrangement, const Brief& brief, const Progress& progress) {
    progress("Finding edges", 0);
    if (!placed_ || placed_->arrangement != arrangement) {
        placed_.reset();
        placed_ = std::make_unique<PlacedModel>(model_, arrangement, progress);
    }
    const LineStyle& style = brief.style;
    Sight sight(*placed_, brief.view);
    const PictureTolerances tolerances(brief.grain,
                                       placed_->tolerances.rounding * sight.eye().pixelsPerUnit());
    Cutter cutter(sight, style);
    Drawing drawing;

    if (brief.wantsFills || style.uses(Pen::Outer) || style.uses(Pen::Outline) || style.uses(Pen::Crease)) {
        ViewGraph graph(cutEdges(cutter, sight, brief, progress), sight.eye(), tolerances.coincident);
        classifyEdges(graph, sight, tolerances, progress);
        if (brief.wantsFills) drawing.fills = findFills(graph, *placed_, brief.settings);
        pruneContours(graph, tolerances, placed_->tolerances.step);
        if (style.uses(Pen::Outer)) markOuterBorder(graph);
        drawing.strokes = simplifyStrokes(chainEdges(graph, style, brief.grain), tolerances.coincident / 3);
    }

    progress("Chaining lines", 0.9f);
    findGuides(brief, sight);
    for (const Curves::Curve& curve : guides_.all) {
        const std::span<const vec3> points = guides_.pointsOf(curve);
        const bool isTangent = curve.pen == Pen::Tangent;
        for (size_t i = 1; i < points.size(); ++i)
            cutter.addOnPart(points[i - 1], points[i], curve.pen,
                             isTangent ? std::optional(Pen::HiddenTangent) : std::nullopt, curve.part,
                             isTangent ? 0 : 2.5f * brief.grain);
    }
    if (style.uses(Pen::Wire)) cutWires(cutter, *placed_);
    cutPartNotes(cutter, sight, brief);
    const Strokes rest = tidy(cutter.pieces, drawing.strokes, tolerances);
    for (const Strokes::Stroke& stroke : rest.all()) drawing.strokes.add(rest.pointsOf(stroke), stroke);
    if (brief.settings.flag("section.hatch")) addHatching(drawing.strokes, sight, brief.grain);

    Drawing inPicture{.style = style};
    inPicture.add(drawing, brief.view.center);
    if (brief.balloonRadius > 0)
        addBalloons(inPicture, sight, brief.view, brief.balloonRoom, brief.balloonRadius);
    return inPicture;
}

}  // namespace shadelab
