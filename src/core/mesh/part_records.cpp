#include "core/mesh/part_records.h"

#include <numeric>
#include <utility>

#include "core/parts/name_index.h"
#include "core/parts/part_list.h"

namespace shadelab::meshing {
namespace {

/// An id that some part has as its name is passed over, so that no two are alike.
void numberRepeats(Model& model) {
    NameIndex index(model.names, model.parts.size());
    for (const Part& part : model.parts) index.find(model.names[part.name]) = part.name;
    std::vector<uint32_t> counts(model.names.size());
    for (Part& part : model.parts) {
        part.repeat = ++counts[part.name];
        while (part.repeat > 1 && index.find(makePartId(model, part)) != NameIndex::none)
            part.repeat = ++counts[part.name];
    }
}

}  // namespace

void recordParts(Model& model, SourceMesh& source) {
    if (source.parts.empty()) source.parts.emplace_back();
    NameIndex index(model.names, source.parts.size() + source.groups.size());
    const auto addName = [&](std::string& text) {
        std::ranges::replace_if(text, [](char c) { return c == ';' || c == '=' || c == '*'; }, '_');
        uint32_t& name = index.find(text);
        if (name == NameIndex::none) name = model.names.add(text);
        return name;
    };
    for (SourceNode& group : source.groups) model.groups.push_back({addName(group.name), group.group});

    std::vector<uint32_t> counts(source.parts.size()), numbers(source.parts.size());
    if (source.partOfTriangle.empty()) counts[0] = source.indices.size() / 3;
    for (const uint32_t part : source.partOfTriangle) ++counts[part];
    for (size_t i = 0; i < counts.size(); ++i) {
        if (counts[i] == 0) continue;
        numbers[i] = model.parts.size();
        model.parts.push_back(
            {.name = addName(source.parts[i].name), .group = source.parts[i].group, .triangles = counts[i]});
    }
    if (model.parts.size() == 1) release(source.partOfTriangle);
    for (uint32_t& part : source.partOfTriangle) part = numbers[part];
    numberRepeats(model);
}

void boundParts(Model& model, const WeldedMesh& welded) {
    if (model.parts.size() == 1) {
        model.parts[0].bounds = {-model.facts.halfExtent, model.facts.halfExtent};
        return;
    }
    forEachIndex(welded.tags.parts.size(), [&](uint32_t triangle) {
        Bounds& bounds = model.parts[welded.tags.parts[triangle]].bounds;
        for (uint32_t k = 0; k < 3; ++k) bounds.add(welded.positionAt(3 * triangle + k));
    });
    for (Part& part : model.parts)
        if (part.bounds.isEmpty()) part.bounds.add(vec3(0));
}

void splitParts(Model& model, WeldedMesh& welded, std::span<const Cavity> cavities) {
    if (welded.topology.triangleCount() == 0) return;
    std::vector<uint32_t> solids = numberSolids(welded, cavities);
    std::vector<Part> parts(std::ranges::max(solids) + 1);
    for (uint32_t triangle = 0; triangle < solids.size(); ++triangle) {
        Part& part = parts[solids[triangle]];
        const Part& whole = model.parts[welded.partOf(triangle)];
        if (part.triangles++ > 0) continue;
        part.name = whole.name;
        part.group = whole.group;
    }
    model.fileParts = std::exchange(model.parts, std::move(parts));
    model.filePartOfTriangle = std::exchange(welded.tags.parts, std::move(solids));
    numberRepeats(model);
    boundParts(model, welded);
}

void recordBodies(Model& model, const WeldedMesh& welded) {
    std::vector<uint32_t> bodies(model.parts.size());
    // Solids that were split apart may still share a point.
    if (model.fileParts.empty())
        bodies = findBodies(welded, bodies.size());
    else
        std::iota(bodies.begin(), bodies.end(), 0);
    const std::vector<uint8_t> isClosed = findClosedParts(welded, bodies);
    for (size_t i = 0; i < bodies.size(); ++i) {
        model.parts[i].body = bodies[i];
        model.parts[i].isClosed = isClosed[i];
    }
}

std::vector<PartRange> findPartRanges(std::span<const Cluster> clusters, size_t partCount) {
    std::vector<PartRange> ranges(partCount);
    for (uint32_t i = 0; i < clusters.size(); ++i) {
        PartRange& range = ranges[clusters[i].part];
        if (range.clusterCount == 0) range = {.firstCluster = i, .firstTriangle = clusters[i].firstTriangle};
        ++range.clusterCount;
        range.triangleCount += clusters[i].triangleCount;
    }
    return ranges;
}

TriangleTags readTags(const Model& model) {
    const Mesh& mesh = model.full;
    TriangleTags tags{.cadFaces = mesh.cadFaceOfTriangle, .diagonals = mesh.diagonals};
    const auto spread = [&](auto& values, auto member) {
        if (std::ranges::none_of(mesh.clusters, member)) return;
        values.reserve(mesh.triangleCount());
        for (const Cluster& cluster : mesh.clusters)
            values.resize(values.size() + cluster.triangleCount, cluster.*member);
    };
    spread(tags.materials, &Cluster::material);
    spread(tags.parts, &Cluster::part);
    spread(tags.twoSided, &Cluster::isWall);
    return tags;
}

}  // namespace shadelab::meshing
