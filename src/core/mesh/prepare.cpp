#include "core/mesh/prepare.h"

#include <cmath>
#include <numeric>
#include <utility>

#include "core/bounds.h"
#include "core/mesh/cells.h"
#include "core/mesh/draft.h"
#include "core/mesh/part_records.h"

namespace shadelab {
namespace {

using namespace meshing;

constexpr size_t mostTrianglesWithoutDraft = 150'000;
constexpr size_t mostTrianglesWithoutPreview = 400'000;
constexpr double previewTriangles = 20'000;
constexpr int previewTextureSide = 512;

/// Empty if none is usable.
std::vector<PackedNormal> packFileNormals(std::span<const vec3> normals) {
    std::vector<PackedNormal> packed(normals.size());
    bool isAnyUsable = false;
    forEachIndex(normals.size(), [&](uint32_t i) {
        const double length = glm::length(dvec3(normals[i]));
        if (length == 0 || !std::isfinite(length)) return;
        packed[i] = packDirection(dvec3(normals[i]) * (1 / length));
        isAnyUsable = true;
    });
    if (!isAnyUsable) release(packed);
    return packed;
}

/// Centres the points and scales them into the unit sphere.
void fitUnitSphere(std::span<vec3> positions, dvec3 origin, double unit, ModelFacts& facts) {
    Bounds bounds;
    forBatches(positions.size(), [&](uint32_t begin, uint32_t end) {
        bounds.addEach(end - begin, [&](uint32_t i) { return positions[begin + i]; });
    });
    const dvec3 center = (dvec3(bounds.low) + dvec3(bounds.high)) / 2.0,
                size = dvec3(bounds.high) - dvec3(bounds.low);
    double farthestSquared = 0;
    forEachIndex(positions.size(), [&](uint32_t i) {
        const dvec3 offset = dvec3(positions[i]) - center;
        farthestSquared = std::max(farthestSquared, glm::dot(offset, offset));
    });
    const double radius = farthestSquared > 0 ? std::sqrt(farthestSquared) : 1, scale = 1 / radius;
    forEachIndex(positions.size(),
                 [=](uint32_t i) { positions[i] = (dvec3(positions[i]) - center) * scale; });
    facts.size = size * unit;
    facts.halfExtent = vec3(size * (scale / 2));
    facts.center = origin + center * unit;
    facts.radius = radius * unit;
}

double measureArea(const WeldedMesh& welded) {
    double doubleArea = 0;
    forBatches(welded.topology.triangleCount(), [&](uint32_t begin, uint32_t end) {
        double sum = 0;
        for (uint32_t triangle = begin; triangle < end; ++triangle)
            sum += glm::length(welded.areaVector(triangle));
        doubleArea += sum;
    });
    return doubleArea / 2;
}

/// Keeps one texel in every few, which is quick however large the image is.
Image thinImage(const Image& image) {
    const ivec2 size = glm::min(image.size, previewTextureSide);
    Image thin{size};
    thin.pixels.reserve(size_t(size.x) * size.y);
    for (size_t y = 0; y < size_t(size.y); ++y)
        for (size_t x = 0; x < size_t(size.x); ++x)
            thin.pixels.push_back(
                image.pixels[y * image.size.y / size.y * image.size.x + x * image.size.x / size.x]);
    return thin;
}

/// Takes over the source's attributes. A value for each triangle becomes one for each of its corners, which
/// then can't share vertices; those that turn out alike are joined again with the rest.
Attributes takeAttributes(SourceMesh& source) {
    Attributes attributes{packFileNormals(source.normals), std::move(source.uvs), std::move(source.colors)};
    release(source.normals);
    if (std::ranges::any_of(source.fields, &SourceField::isPerTriangle)) {
        std::vector<uint32_t>& indices = source.indices;
        attributes = {gather(attributes.normals, indices), gather(attributes.uvs, indices),
                      gather(attributes.colors, indices)};
        source.positions = gather(source.positions, indices);
        for (SourceField& field : source.fields) {
            std::vector<float> values(indices.size());
            for (size_t i = 0; i < values.size(); ++i)
                values[i] = field.values[field.isPerTriangle ? i / 3 : indices[i]];
            field.values = std::move(values);
        }
        std::iota(indices.begin(), indices.end(), 0);
    }
    for (SourceField& field : source.fields) attributes.fields.push_back(std::move(field.values));
    return attributes;
}

void recordFields(Model& model, const SourceMesh& source, const Attributes& attributes) {
    for (size_t i = 0; i < source.fields.size(); ++i) {
        float least = INFINITY, most = -INFINITY;
        for (const uint32_t vertex : source.indices) {
            const float value = attributes.fields[i][vertex];
            if (!std::isfinite(value)) continue;
            least = std::min(least, value);
            most = std::max(most, value);
        }
        if (least > most) least = most = 0;
        model.fields.push_back({model.names.add(source.fields[i].name), least, most});
    }
}

/// Each part is joined up by itself first, so that solids which touch keep their faces and stay closed.
void joinFaces(WeldedMesh& welded, size_t partCount, bool hasCracks, const Progress& progress) {
    progress("Joining faces", 0.15f);
    const std::vector<uint32_t> formerPoints = separateParts(welded);
    findOpposites(welded);
    dropDuplicates(welded);
    std::vector<uint8_t> isClosed;
    if (partCount > 1) {
        std::vector<uint32_t> ownBodies(partCount);
        std::iota(ownBodies.begin(), ownBodies.end(), 0);
        isClosed = findClosedParts(welded, ownBodies);
        stitchParts(welded, formerPoints, isClosed);
    }
    if (hasCracks) closeCracks(welded, isClosed);
}

/// Puts the triangles of `mesh`, and if need be of `topology`, in drawing order, and finds the edges.
void finishMesh(Mesh& mesh, Topology topology, std::vector<uint32_t> pointOfVertex, DrawOrder order,
                size_t partCount, bool withEdges, decltype(findEdges)& find = findEdges) {
    mesh.clusters = std::move(order.clusters);
    mesh.parts = findPartRanges(mesh.clusters, partCount);
    mesh.cadFaceOfTriangle = gather(mesh.cadFaceOfTriangle, order.triangles);
    mesh.diagonals = gather(mesh.diagonals, order.triangles);
    if (!withEdges) topology = {};
    mesh.indices = gather<3>(mesh.indices, order.triangles);
    if (!withEdges) return;

    topology.creases = gather<3>(topology.creases, order.triangles);
    topology.opposites = gather<3>(topology.opposites, order.triangles);
    std::vector<uint32_t> places(order.triangles.size());
    forEachIndex(places.size(), [&](uint32_t place) { places[order.triangles[place]] = place; });
    forEachIndex(topology.opposites.size(),
                 [opposites = topology.opposites.data(), places = places.data()](uint32_t corner) {
                     uint32_t& opposite = opposites[corner];
                     if (opposite < Topology::nonManifold) opposite = 3 * places[opposite / 3] + opposite % 3;
                 });
    release(places);
    release(order.triangles);
    topology.points = gather(pointOfVertex, mesh.indices);
    release(pointOfVertex);
    mesh.edges = find(mesh, topology);
    mesh.edges.opposites = std::move(topology.opposites);
}

/// Numbers the draft's vertices as they are first drawn.
Mesh finishDraft(Draft draft, size_t partCount, bool isClosed, bool withEdges) {
    WeldedMesh& welded = draft.welded;
    DrawOrder order = orderTriangles(welded, isClosed);
    constexpr uint32_t none = 0xffffffff;
    std::vector<uint32_t> numbers(draft.mesh.positions.size(), none), sources, points;
    for (const uint32_t triangle : order.triangles) {
        for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
            if (numbers[welded.vertices[corner]] != none) continue;
            numbers[welded.vertices[corner]] = sources.size();
            sources.push_back(welded.vertices[corner]);
            points.push_back(welded.topology.points[corner]);
        }
    }
    Mesh mesh{.positions = gather(draft.mesh.positions, sources),
              .normals = gather(draft.mesh.normals, sources),
              .uvs = gather(draft.mesh.uvs, sources),
              .colors = gather(draft.mesh.colors, sources),
              .indices = gather(numbers, welded.vertices),
              .fieldValues = gatherFields(draft.fields, sources)};
    // Where each face has normals of its own, they can't lead a silhouette from one face to the next.
    const bool isFaceted = 2 * mesh.positions.size() > 5 * mesh.triangleCount();
    finishMesh(mesh, std::move(welded.topology), std::move(points), std::move(order), partCount, withEdges,
               isFaceted ? findEdges : sketchEdges);
    return mesh;
}

bool hasHoles(const WeldedMesh& welded, std::span<const Material> materials) {
    if (welded.tags.materials.empty()) return materials[0].alphaCutoff > 0;
    return std::ranges::any_of(welded.tags.materials,
                               [&](uint32_t used) { return materials[used].alphaCutoff > 0; });
}

/// Makes the model's meshes from a surface inside the unit sphere, whose opposites have been found.
void buildMeshes(Model& model, WeldedMesh welded, Attributes attributes, const ModelOptions& options,
                 const Progress& progress, bool isPreview = false) {
    // Clustering leaves specks that are inside out, and testing those would take a third of a preview's time.
    Components components = mendWinding(welded, !isPreview);
    model.facts.isClosed = components.areClosed && !hasHoles(welded, model.materials);
    model.facts.options = options;
    if (options.splitsParts) splitParts(model, welded, components.cavities);
    recordBodies(model, welded);

    progress("Finding creases", 0.4f);
    const double area = measureFaces(welded);
    findCreases(welded, options.creaseDegrees);
    dropStrayCreases(welded, components);
    release(components.ofTriangle);
    markCadCreases(welded, attributes);

    progress("Computing normals", 0.55f);
    DrawOrder order = orderTriangles(welded, model.facts.isClosed);
    Vertices vertices = splitVertices(welded, attributes, order.triangles, options.normals);
    release(welded.faces);
    release(welded.vertices);
    model.full = {.positions = gather(welded.positions, vertices.points),
                  .normals = std::move(vertices.normals),
                  .uvs = gather(attributes.uvs, vertices.sources),
                  .colors = gather(attributes.colors, vertices.sources),
                  .indices = std::move(vertices.ofCorner),
                  .cadFaceOfTriangle = std::move(welded.tags.cadFaces),
                  .diagonals = std::move(welded.tags.diagonals),
                  .fieldValues = gatherFields(attributes.fields, vertices.sources)};
    model.filePartOfTriangle = gather(model.filePartOfTriangle, order.triangles);
    model.fileNormals = gather(attributes.normals, vertices.sources);
    attributes = {};
    release(welded.positions);
    release(vertices.sources);

    if (model.full.triangleCount() > mostTrianglesWithoutDraft) {
        progress("Simplifying", 0.8f);
        Draft draft = makeDraft(model.full, welded, vertices.points, area);
        if (!draft.welded.faces.empty())
            model.draft =
                finishDraft(std::move(draft), model.parts.size(), model.facts.isClosed, options.withEdges);
    }
    welded.tags = {};

    progress(options.withEdges ? "Finding edges" : "Ordering triangles", 0.9f);
    finishMesh(model.full, std::move(welded.topology), std::move(vertices.points), std::move(order),
               model.parts.size(), options.withEdges);
}

}  // namespace

struct Preparation::State {
    Model model;
    WeldedMesh welded;
    Attributes attributes;
    double area = 0;  ///< Inside the unit sphere.
};

Preparation::Preparation(SourceMesh source, const Progress& progress) : state_(std::make_unique<State>()) {
    progress("Welding vertices", 0);
    auto& [model, welded, attributes, area] = *state_;
    model = {.facts = {.triangles = uint32_t(source.indices.size() / 3),
                       .millimetresPerUnit = source.millimetresPerUnit,
                       .isZUp = source.isZUp},
             .materials = std::move(source.materials),
             .textures = std::move(source.textures)};
    recordParts(model, source);
    attributes = takeAttributes(source);
    recordFields(model, source, attributes);
    welded = weld(std::move(source.positions), std::move(source.indices),
                  {std::move(source.materialOfTriangle), std::move(source.partOfTriangle),
                   std::move(source.cadFaceOfTriangle), std::move(source.diagonals)},
                  !attributes.isEmpty());
    model.facts.vertices = welded.topology.pointCount;
    fitUnitSphere(welded.positions, source.origin, source.unit, model.facts);
    boundParts(model, welded);
    area = measureArea(welded);
    model.facts.area = area * model.facts.radius * model.facts.radius;
}

Preparation::~Preparation() = default;

std::optional<Model> Preparation::makePreview(const ModelOptions& options) const {
    const auto& [model, welded, attributes, area] = *state_;
    if (welded.topology.triangleCount() <= mostTrianglesWithoutPreview) return {};
    const Cells cells = chooseCells(welded.positions, welded.topology.points, area, previewTriangles);
    if (cells.survivors.empty()) return {};

    WeldedMesh coarse{.tags = gatherCoarseTags(welded.tags, cells.survivors)};
    mergeCells(coarse, welded.positions, welded.topology.points, cells);
    // Each corner keeps its own colour. The file's normals would differ from corner to corner, so they go.
    const std::vector<uint32_t> sources = gather<3>(welded.vertices, cells.survivors);
    Attributes kept{.uvs = gather(attributes.uvs, sources), .colors = gather(attributes.colors, sources)};
    for (const std::vector<float>& field : attributes.fields) kept.fields.push_back(gather(field, sources));
    coarse.vertices.resize(kept.isEmpty() ? 0 : sources.size());
    std::iota(coarse.vertices.begin(), coarse.vertices.end(), 0);

    Model preview{.facts = model.facts,
                  .materials = model.materials,
                  .names = model.names,
                  .parts = model.parts,
                  .groups = model.groups,
                  .fields = model.fields};
    for (const Image& texture : model.textures) preview.textures.push_back(thinImage(texture));
    const ModelOptions plain{.normals = options.normals, .creaseDegrees = options.creaseDegrees};
    buildMeshes(preview, std::move(coarse), std::move(kept), plain, ignoreProgress, true);
    preview.facts.options = options;
    return preview;
}

Model Preparation::finish(const ModelOptions& options, const Progress& progress) && {
    auto& [model, welded, attributes, area] = *state_;
    joinFaces(welded, model.parts.size(), true, progress);
    buildMeshes(model, std::move(welded), std::move(attributes), options, progress);
    return std::move(model);
}

Model prepareModel(SourceMesh source, const ModelOptions& options, const Progress& progress) {
    return Preparation(std::move(source), progress).finish(options, progress);
}

Model prepareAgain(Model model, const ModelOptions& options, const Progress& progress) {
    progress("Welding vertices", 0);
    Mesh& full = model.full;
    model.draft = {};
    full.edges = {};
    release(full.normals);
    TriangleTags tags = readTags(model);
    if (!model.fileParts.empty()) {
        model.parts = std::exchange(model.fileParts, {});
        tags.parts = std::exchange(model.filePartOfTriangle, {});
    }
    Attributes attributes{std::move(model.fileNormals), std::move(full.uvs), std::move(full.colors)};
    for (size_t field = 0; field < model.fields.size(); ++field)
        attributes.fields.emplace_back(full.valuesOf(field).begin(), full.valuesOf(field).end());
    WeldedMesh welded =
        weld(std::move(full.positions), std::move(full.indices), std::move(tags), !attributes.isEmpty());
    joinFaces(welded, model.parts.size(), false, progress);
    buildMeshes(model, std::move(welded), std::move(attributes), options, progress);
    return model;
}

}  // namespace shadelab
