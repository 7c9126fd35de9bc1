#include "io/gltf/gltf.h"

#include "io/gltf/primitive.h"
#include "io/limits.h"
#include "io/messages.h"

namespace shadelab {
namespace {

using namespace gltf;

/// What a mesh holds, worked out once however many nodes use it.
struct MeshContents {
    std::vector<const cgltf_primitive*> surfaces;
    uint64_t triangles = 0, vertices = 0;
    bool hasLines = false, hasPoints = false;
};

MeshContents listContents(const cgltf_mesh& mesh) {
    MeshContents contents;
    for (const cgltf_primitive& primitive : std::span(mesh.primitives, mesh.primitives_count)) {
        contents.hasPoints |= primitive.type == cgltf_primitive_type_points;
        contents.hasLines |=
            primitive.type > cgltf_primitive_type_points && primitive.type < cgltf_primitive_type_triangles;
        const uint64_t triangles = countTriangles(primitive);
        if (triangles == 0) continue;
        const cgltf_accessor& positions = *findAttribute(primitive, "POSITION");
        contents.surfaces.push_back(&primitive);
        contents.triangles += triangles;
        contents.vertices += std::min<uint64_t>(positions.count, 3 * triangles);
    }
    return contents;
}

class GltfReader {
public:
    GltfReader(Document& document, const Scene& scene)
        : data_(document.data()), scene_(scene), accessors_(document) {
        std::ranges::copy_if(scene.shownNodes(), std::back_inserter(nodes_), &cgltf_node::mesh);
        for (cgltf_mesh& mesh : std::span(data_.meshes, data_.meshes_count)) {
            meshes_.push_back(listContents(mesh));
            // A library of meshes with no nodes is shown as it stands.
            if (data_.nodes_count == 0) nodes_.push_back(&standIns_.emplace_back(cgltf_node{.mesh = &mesh}));
        }
    }

    Result<> read(Polygons& polygons, const Progress& progress) {
        if (auto room = makeRoom(polygons); !room) return room;
        addGroups(polygons.parts);
        for (const cgltf_node* node : nodes_) {
            if (contentsOf(*node).triangles == 0) continue;
            const Instances instances(*node, accessors_);
            const uint32_t firstPart = addParts(*node, instances.count(), polygons.parts);
            const dmat4 worldFromNode = standIns_.empty() ? scene_.worldFrom(*node) : dmat4(1);
            for (const cgltf_primitive* source : contentsOf(*node).surfaces) {
                const Primitive primitive(*source, *node, scene_, accessors_);
                if (!accessors_.status()) return accessors_.status();
                const size_t firstFace = polygons.faceCount;
                for (size_t i = 0; i < instances.count(); ++i) {
                    polygons.parts.enter(firstPart + i, polygons.faceCount);
                    primitive.appendTo(polygons, worldFromNode * instances.nodeFromMesh(i));
                }
                if (!source->material) continue;
                polygons.materialOfFace.resize(firstFace, 0);
                polygons.materialOfFace.resize(polygons.faceCount, 1 + (source->material - data_.materials));
            }
            progress("Reading", float(polygons.faceCount) / std::max<uint64_t>(triangles_, 1));
        }
        return {};
    }

private:
    const MeshContents& contentsOf(const cgltf_node& node) const { return meshes_[node.mesh - data_.meshes]; }

    /// Each named node that holds others is a group.
    void addGroups(PartRuns& parts) {
        groupOfNode_.assign(data_.nodes_count, noGroup);
        for (const cgltf_node* node : scene_.shownNodes()) {
            const uint32_t outer = node->parent ? groupOfNode_[node->parent - data_.nodes] : noGroup;
            const std::string name = node->children_count > 0 ? readString(node->name) : "";
            groupOfNode_[node - data_.nodes] = name.empty() ? outer : parts.addGroup(name, outer);
        }
    }

    /// One for each instance. Returns the first.
    uint32_t addParts(const cgltf_node& node, size_t count, PartRuns& parts) const {
        const std::string name = readString(node.name && *node.name ? node.name : node.mesh->name);
        const uint32_t first = parts.parts.size();
        for (size_t i = 0; i < count; ++i)
            parts.addPart(name, standIns_.empty() ? groupOfNode_[&node - data_.nodes] : noGroup);
        return first;
    }

    Result<> makeRoom(Polygons& polygons) {
        uint64_t vertices = 0;
        bool hasPoints = false;
        for (const cgltf_node* node : nodes_) {
            const MeshContents& mesh = contentsOf(*node);
            if (mesh.triangles > mostTriangles) return failTooManyTriangles();
            const uint64_t copies = Instances(*node, accessors_).count();
            triangles_ += copies * mesh.triangles;
            vertices += copies * mesh.vertices;
            if (triangles_ > mostTriangles) return failTooManyTriangles();
            polygons.hasLines |= mesh.hasLines;
            hasPoints |= mesh.hasPoints;
        }
        if (vertices > mostVertices) return failTooManyVertices();
        if (triangles_ == 0 && hasPoints && !polygons.hasLines) return failPointsOnly();
        // The counts are believed only once the data behind them has been found.
        for (const cgltf_node* node : nodes_)
            for (const cgltf_primitive* source : contentsOf(*node).surfaces) {
                accessors_.open(source->indices);
                accessors_.open(findAttribute(*source, "POSITION"));
            }
        if (!accessors_.status()) return accessors_.status();
        polygons.corners.reserve(3 * triangles_);
        polygons.positions.reserve(vertices);
        return {};
    }

    const cgltf_data& data_;
    const Scene& scene_;
    Accessors accessors_;
    std::vector<const cgltf_node*> nodes_;
    std::deque<cgltf_node> standIns_;
    std::vector<MeshContents> meshes_;
    std::vector<uint32_t> groupOfNode_;
    uint64_t triangles_ = 0;
};

}  // namespace

Result<Polygons> readGltf(Document& document, const Progress& progress) {
    const Result<Scene> scene = Scene::read(document.data());
    if (!scene) return fail(scene.error());
    Polygons polygons{.millimetresPerUnit = 1000};
    if (auto meshes = GltfReader(document, *scene).read(polygons, progress); !meshes)
        return fail(meshes.error());
    if (auto materials = readMaterials(document, polygons); !materials) return fail(materials.error());
    return polygons;
}

}  // namespace shadelab
