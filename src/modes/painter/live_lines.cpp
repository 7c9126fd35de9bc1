#include "modes/painter/live_lines.h"

#include "core/needles.h"
#include "modes/mesh_pass.h"

namespace shadelab {
namespace {

/// Consecutive records of one array, whose parts are all placed alike.
struct Run {
    uint32_t first, count;
    const Placement* placement;
};

class Runs {
public:
    /// Records up to `gap` apart are drawn as one with those between, which saves draws.
    void add(uint32_t first, uint32_t count, const Placement& placement, uint32_t gap = 0) {
        if (count == 0) return;
        if (!all_.empty()) {
            Run& last = all_.back();
            const Placement& other = *last.placement;
            const bool isAlike = other.move == placement.move && other.isCut == placement.isCut &&
                                 other.isGhost == placement.isGhost;
            if (isAlike && first - (last.first + last.count) <= (&other == &placement ? gap : 0)) {
                last = {last.first, first + count - last.first, &placement};
                return;
            }
        }
        all_.push_back({first, count, &placement});
    }

    std::span<const Run> all() const { return all_; }

private:
    std::vector<Run> all_;
};

/// Where each kind of line may be.
struct Candidates {
    Runs silhouettes, cuts, sharp, wires;
    std::array<Runs, penCount> guides;
};

/// `eye` is homogeneous, in model space.
bool mayHoldSilhouette(const Edges::Meshlet& meshlet, vec4 eye, vec3 move) {
    constexpr float margin = 0.002f;  // Keeps faces that are all but edge-on among the undecided.
    const vec3 toEye = vec3(eye) - eye.w * (meshlet.center + move);
    const float reach = (meshlet.coneSine + margin) * glm::length(toEye) + eye.w * meshlet.radius;
    return meshlet.coneSine >= 0 && std::abs(glm::dot(meshlet.coneAxis, toEye)) <= reach;
}

Candidates findCandidates(const Edges& edges, const Arrangement& arrangement, vec4 eye,
                          std::span<const Painting::Guide> guides) {
    constexpr uint32_t gap = Edges::Meshlet::mostTriangles;
    Candidates found;
    for (const Edges::Meshlet& meshlet : edges.meshlets) {
        const Placement& placement = arrangement.parts[meshlet.part];
        if (placement.isHidden) continue;
        found.sharp.add(meshlet.firstSharp, meshlet.sharpCount, placement);
        found.wires.add(3 * meshlet.firstTriangle, 3 * meshlet.triangleCount, placement);
        if (mayHoldSilhouette(meshlet, eye, placement.move))
            found.silhouettes.add(meshlet.firstTriangle, meshlet.triangleCount, placement, gap);
        if (placement.isCut && std::abs(arrangement.section->beyond(meshlet.center)) <= meshlet.radius)
            found.cuts.add(meshlet.firstTriangle, meshlet.triangleCount, placement, gap);
    }
    for (const Painting::Guide& guide : guides) {
        const Placement& placement = arrangement.parts[guide.part];
        if (placement.isOpaque()) found.guides[size_t(guide.pen)].add(guide.first, guide.count, placement);
    }
    return found;
}

/// As shaders/lines/live_stroke.vert numbers them.
enum class Source : uint8_t { Silhouette, Cut, Sharp, Wire, Guide };

}  // namespace

GpuEdges::GpuEdges(const Edges& edges)
    : faces(std::as_bytes(std::span(edges.fanOfCorner)), 3),
      fans(std::as_bytes(std::span(edges.fans)), 4),
      sharp(std::as_bytes(std::span(edges.sharp)), 4) {}

bool GpuEdges::upload(size_t budget) {
    return faces.upload(budget) && fans.upload(budget) && sharp.upload(budget);
}

GpuEdges& LiveLines::edges(const Edges& edges, bool isDraft) {
    std::optional<GpuEdges>& held = isDraft ? draft_ : full_;
    if (!held) held.emplace(edges);
    return *held;
}

void LiveLines::drawNeedles(const Frame& frame, const PenStyle& pen, Ink& ink) {
    if (!needlePoints_) {
        needles_ = makeNeedles(frame.model.full);
        needlePoints_.emplace(std::as_bytes(std::span(needles_.points)), 4).upload();
    }
    LineStyle style;
    style[Pen::Needle] = pen;
    draw(frame, style, ink, needles_.guides, &needlePoints_->texture());
}

void LiveLines::drawDepth(const Frame& frame, const Rect& bounds, const Rect& area) {
    depth_.cover(frame.tile(), frame.needsStencil());
    depth_.wipe(frame.tile());
    depth_.bind(bounds);
    // A line is tested at the nearest pixel centre, so surfaces step back by their slope over that distance.
    MeshPass pass = makeDepthPass();
    pass.pipeline.polygonOffset = {1, 0};
    drawModel(frame, pass, frame.tile(), area);
}

void LiveLines::draw(const Frame& frame, const LineStyle& style, Ink& ink,
                     std::span<const Painting::Guide> guides, const gl::Texture* guidePoints) {
    const View& view = frame.view;
    const Rect bounds = boundModel(frame);
    const Rect area =
        style.uses(Pen::Needle) ? frame.region : bounds.grown(int(style.reach()) + 1).within(frame.region);
    if (area.isEmpty() || (frame.mesh().edges.meshlets.empty() && guides.empty())) return;
    GpuEdges& gpu = edges(frame.mesh().edges, frame.isDraft);
    gpu.upload();
    bool hasDepth = false;

    const Arrangement& arrangement = frame.arrangement();
    const mat4 viewFromModel = frame.viewFromModel();
    const float scale = glm::length(viewFromModel[0]);
    // Scaled so that its product with a plane is close to n·v.
    const vec4 eye = scale * glm::inverse(viewFromModel) *
                     (view.isPerspective ? vec4(0, 0, 0, 1 / view.eyeDistance) : vec4(0, 0, 1, 0));
    const Candidates found = findCandidates(frame.mesh().edges, arrangement, eye, guides);
    const DepthRange range = view.depthRange();
    // A draft lies off the true surface, on which the guides are.
    const float draftError = frame.isDraft ? 0.004f * scale : 0;

    for (const Pen pen : paintingOrder) {
        // Without outlines, a cut still has a border.
        const bool isBorder = pen == Pen::Hatch && !style.uses(Pen::Outline);
        if (!style.uses(pen) || !(isLineOfModel(pen) || isBorder || pen == Pen::Needle)) continue;
        const bool isGhost = pen == Pen::GhostOutline || pen == Pen::GhostCrease;
        const bool isOutline = pen <= Pen::Outline || pen == Pen::GhostOutline || pen == Pen::HiddenOutline;
        const bool isCrease = pen == Pen::Crease || pen == Pen::GhostCrease || pen == Pen::HiddenCrease;

        gl::Program* program = nullptr;
        const auto begin = [&] {
            if (!std::exchange(hasDepth, true)) drawDepth(frame, bounds, area);
            program = &ink.beginStrokes(frame, {area}, {style[pen].color, 1}, style[pen].width,
                                        "live_stroke.vert", "live_stroke.frag");
            program->set("faces", gpu.faces.texture()).set("fans", gpu.fans.texture());
            program->set("sharpEdges", gpu.sharp.texture()).set("depths", depth_.texture());
            program->set("points", guidePoints ? *guidePoints : gpu.fans.texture());
            program->set("clipFromModel", view.clipFromView(frame.tile()) * viewFromModel).set("eye", eye);
            program->set("pixelsPerUnit", view.pixelsPerUnit * scale);
            program->set("isClosed", frame.model.facts.isClosed && arrangement.isAsFiled);
            program->set("wanted", ivec2(isOutline || isBorder, isCrease || isBorder))
                .set("isHidden", isHidden(pen));
            program->set("outerReach", pen == Pen::Outer ? 24 * view.widthScale() : 0.0f);
            program->set("dashes", vec2(style[pen].dash, style[pen].gap));
        };
        const auto drawRuns = [&](Source source, const Runs& runs) {
            // NOLINTBEGIN(clang-analyzer-core.CallAndMessage): `begin` sets the program.
            const Placement* current = nullptr;
            for (const Run& run : runs.all()) {
                if (run.placement->isGhost != isGhost) continue;
                if (!program) begin();
                if (!current) {
                    const float slack = 1 / view.pixelsPerUnit + (source == Source::Guide ? draftError : 0);
                    program->set("source", int(source))
                        .set("slack", slack / (range.farthest - range.nearest));
                }
                if (!current || current->move != run.placement->move ||
                    current->isCut != run.placement->isCut) {
                    current = run.placement;
                    program->set("move", current->move);
                    program->set("section", current->isCut ? arrangement.section->equation() : vec4(0));
                }
                drawPieces(run.first, run.count);
            }
            // NOLINTEND(clang-analyzer-core.CallAndMessage)
        };
        if (isOutline) drawRuns(Source::Silhouette, found.silhouettes);
        if (isOutline || isCrease) drawRuns(Source::Sharp, found.sharp);
        if (isOutline || isCrease || isBorder) drawRuns(Source::Cut, found.cuts);
        if (pen == Pen::Wire) drawRuns(Source::Wire, found.wires);
        drawRuns(Source::Guide, found.guides[size_t(pen == Pen::HiddenTangent ? Pen::Tangent : pen)]);
    }
}

}  // namespace shadelab
