#include "core/mesh/prepare.h"

#include <cmath>
#include <numeric>

#include "core/lines/sketch.h"
#include "core/mesh/box.h"
#include "core/mesh/cells.h"
#include "core/mesh/draft.h"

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

/// Centres the points and scales them into the unit sphere. Returns the length, in the file, of the new unit.
double fitUnitSphere(std::span<vec3> positions, double unit, ModelFacts& facts) {
    Box box;
    forEachIndex(positions.size(), [&](uint32_t i) { box.add(positions[i]); });
    const dvec3 center = (dvec3(box.low) + dvec3(box.high)) / 2.0, size = dvec3(box.high) - dvec3(box.low);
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
    return radius * unit;
}

double measureArea(const Surface& surface) {
    double doubleArea = 0;
    forBatches(surface.topology.triangleCount(), [&](uint32_t begin, uint32_t end) {
        double sum = 0;
        for (uint32_t triangle = begin; triangle < end; ++triangle)
            sum += glm::length(surface.areaVector(triangle));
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

void joinFaces(Surface& surface, const Progress& progress) {
    progress("Joining faces", 0.15f);
    findOpposites(surface);
    dropDuplicates(surface);
}

/// Puts the triangles of `mesh`, and if need be of `topology`, in drawing order, and finds the edges.
void finishMesh(Mesh& mesh, Topology topology, std::vector<uint32_t> pointOfVertex, DrawOrder order,
                bool withEdges, decltype(findEdges)& find = findEdges) {
    mesh.clusters = std::move(order.clusters);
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
}

/// Numbers the draft's vertices as they are first drawn.
Mesh finishDraft(Draft draft, bool isClosed, bool withEdges) {
    Surface& surface = draft.surface;
    DrawOrder order = orderTriangles(surface, isClosed);
    constexpr uint32_t none = 0xffffffff;
    std::vector<uint32_t> numbers(draft.mesh.positions.size(), none), sources, points;
    for (const uint32_t triangle : order.triangles) {
        for (uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
            if (numbers[surface.vertices[corner]] != none) continue;
            numbers[surface.vertices[corner]] = sources.size();
            sources.push_back(surface.vertices[corner]);
            points.push_back(surface.topology.points[corner]);
        }
    }
    Mesh mesh{.positions = gather(draft.mesh.positions, sources),
              .normals = gather(draft.mesh.normals, sources),
              .uvs = gather(draft.mesh.uvs, sources),
              .colors = gather(draft.mesh.colors, sources),
              .indices = gather(numbers, surface.vertices)};
    // Where each face has normals of its own, they can't lead a silhouette from one face to the next.
    const bool isFaceted = 2 * mesh.positions.size() > 5 * mesh.triangleCount();
    finishMesh(mesh, std::move(surface.topology), std::move(points), std::move(order), withEdges,
               isFaceted ? findEdges : sketchEdges);
    return mesh;
}

bool hasHoles(const Surface& surface, std::span<const Material> materials) {
    if (surface.materials.empty()) return materials[0].alphaCutoff > 0;
    return std::ranges::any_of(surface.materials,
                               [&](uint32_t used) { return materials[used].alphaCutoff > 0; });
}

/// Makes the model's meshes from a surface inside the unit sphere, whose opposites have been found.
void buildMeshes(Model& model, Surface surface, Attributes attributes, const ModelOptions& options,
                 const Progress& progress) {
    Components components = mendWinding(surface);
    model.facts.isClosed = components.areClosed && !hasHoles(surface, model.materials);
    model.facts.options = options;

    progress("Finding creases", 0.4f);
    const double area = measureFaces(surface);
    findCreases(surface, options.creaseDegrees);
    dropStrayCreases(surface, components.isCoarse);
    release(components.isCoarse);

    progress("Computing normals", 0.55f);
    DrawOrder order = orderTriangles(surface, model.facts.isClosed);
    Vertices vertices = splitVertices(surface, attributes, order.triangles, options.normals);
    release(surface.faces);
    release(surface.vertices);
    model.full = {.positions = gather(surface.positions, vertices.points),
                  .normals = std::move(vertices.normals),
                  .uvs = gather(attributes.uvs, vertices.sources),
                  .colors = gather(attributes.colors, vertices.sources),
                  .indices = std::move(vertices.ofCorner)};
    model.fileNormals = gather(attributes.normals, vertices.sources);
    attributes = {};
    release(surface.positions);
    release(vertices.sources);

    if (model.full.triangleCount() > mostTrianglesWithoutDraft) {
        progress("Simplifying", 0.8f);
        Draft draft = makeDraft(model.full, surface, vertices.points, area);
        if (!draft.surface.faces.empty())
            model.draft = finishDraft(std::move(draft), model.facts.isClosed, options.withEdges);
    }
    release(surface.materials);

    progress(options.withEdges ? "Finding edges" : "Ordering triangles", 0.9f);
    finishMesh(model.full, std::move(surface.topology), std::move(vertices.points), std::move(order),
               options.withEdges);
}

}  // namespace

struct Preparation::State {
    Model model;
    Surface surface;
    Attributes attributes;
    double area = 0;  ///< Inside the unit sphere.
};

Preparation::Preparation(SourceMesh source, const Progress& progress) : state_(std::make_unique<State>()) {
    progress("Welding vertices", 0);
    auto& [model, surface, attributes, area] = *state_;
    model = {.facts = {.triangles = uint32_t(source.indices.size() / 3), .isZUp = source.isZUp},
             .materials = std::move(source.materials),
             .textures = std::move(source.textures)};
    attributes = {packFileNormals(source.normals), std::move(source.uvs), std::move(source.colors)};
    release(source.normals);
    surface = weld(std::move(source.positions), std::move(source.indices),
                   std::move(source.materialOfTriangle), !attributes.isEmpty());
    model.facts.vertices = surface.topology.pointCount;
    const double unit = fitUnitSphere(surface.positions, source.unit, model.facts);
    area = measureArea(surface);
    model.facts.area = area * unit * unit;
}

Preparation::~Preparation() = default;

std::optional<Model> Preparation::makePreview(const ModelOptions& options) const {
    const auto& [model, surface, attributes, area] = *state_;
    if (surface.topology.triangleCount() <= mostTrianglesWithoutPreview) return {};
    const Cells cells = chooseCells(surface.positions, surface.topology.points, area, previewTriangles);
    if (cells.survivors.empty()) return {};

    Surface coarse{.materials = gather(surface.materials, cells.survivors)};
    mergeCells(coarse, surface.positions, surface.topology.points, cells);
    // Each corner keeps its own colour. The file's normals would differ from corner to corner, so they go.
    const std::vector<uint32_t> sources = gather<3>(surface.vertices, cells.survivors);
    Attributes kept{.uvs = gather(attributes.uvs, sources), .colors = gather(attributes.colors, sources)};
    coarse.vertices.resize(kept.isEmpty() ? 0 : sources.size());
    std::iota(coarse.vertices.begin(), coarse.vertices.end(), 0);

    Model preview{.facts = model.facts, .materials = model.materials};
    for (const Image& texture : model.textures) preview.textures.push_back(thinImage(texture));
    ModelOptions unlined = options;
    unlined.withEdges = false;
    buildMeshes(preview, std::move(coarse), std::move(kept), unlined, ignoreProgress);
    preview.facts.options = options;
    return preview;
}

Model Preparation::finish(const ModelOptions& options, const Progress& progress) && {
    auto& [model, surface, attributes, area] = *state_;
    joinFaces(surface, progress);
    closeCracks(surface);
    buildMeshes(model, std::move(surface), std::move(attributes), options, progress);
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
    std::vector<uint32_t> materials;
    if (model.materials.size() > 1) {
        materials.reserve(full.triangleCount());
        for (const Cluster& cluster : full.clusters)
            materials.resize(materials.size() + cluster.triangleCount, cluster.material);
    }
    Attributes attributes{std::move(model.fileNormals), std::move(full.uvs), std::move(full.colors)};
    Surface surface =
        weld(std::move(full.positions), std::move(full.indices), std::move(materials), !attributes.isEmpty());
    joinFaces(surface, progress);
    buildMeshes(model, std::move(surface), std::move(attributes), options, progress);
    return model;
}

}  // namespace shadelab
