#include "io/3mf/3mf.h"

#include "core/text.h"
#include "io/3mf/painter.h"
#include "io/limits.h"
#include "io/messages.h"

namespace shadelab {
namespace {

using namespace threemf;

/// Far more than any assembly has, and few enough to recurse through.
constexpr int deepestComponent = 100;

/// An object with its components found and counted, once however often it is placed.
struct Node {
    const ModelFile* file = nullptr;
    const Object* object = nullptr;
    std::string name;
    /// Triangles from first to last that are no part of the model.
    std::vector<std::pair<uint32_t, uint32_t>> hiddenRanges;

    struct Child {
        const Node* node;
        dmat4 outerFromObject;
        std::string name;
    };
    std::vector<Child> children;  ///< Those with triangles.
    uint64_t triangles = 0, vertices = 0;
    int height = 0;
};

class BuildReader {
public:
    explicit BuildReader(Package& package) : package_(package) {}

    Result<Polygons> read() {
        const Result<ModelFile*> root = package_.readRoot();
        if (!root) return fail(root.error());
        root_ = *root;
        // A slicer's notes only add to a model that is whole without them.
        if (auto objects = package_.readSlicerObjects())
            slicerObjects_ = std::move(*objects);
        else
            polygons_.warnings.push_back("its slicer's names and modifiers are not used: " + objects.error());
        if (root_->build.empty()) return fail("its build is empty: it places no object to show.");

        Node build{.file = root_};
        if (auto added = addChildren(build, root_->build, nullptr, 0); !added) return fail(added.error());
        polygons_.corners.reserve(3 * build.triangles);
        polygons_.positions.reserve(build.vertices);
        dmat4 worldFromBuild(root_->millimetresPerUnit);
        worldFromBuild[3][3] = 1;
        for (const Node::Child& item : build.children) place(item, worldFromBuild, "", noGroup);
        if (hasHiddenVolumes_)
            polygons_.warnings.emplace_back(
                "its slicer's modifiers and negative volumes are left out, and cut nothing away.");
        return std::move(polygons_);
    }

private:
    Result<> addChildren(Node& outer, const std::vector<Placement>& placements, const SlicerObject* notes,
                         int depth) {
        std::map<uint32_t, const SlicerObject::Volume*> volumes;
        if (notes)
            for (const SlicerObject::Volume& volume : notes->volumes) volumes.emplace(volume.object, &volume);
        for (const Placement& placement : placements) {
            const auto volume = volumes.find(placement.object);
            const bool isNoted = volume != volumes.end();
            hasHiddenVolumes_ |= isNoted && !volume->second->isShown;
            if (isNoted && !volume->second->isShown) continue;
            const Result<const Node*> found = findNode(*outer.file, placement, depth);
            if (!found) return fail(found.error());
            const Node& node = **found;
            if (node.triangles == 0) continue;
            outer.children.push_back(
                {&node, placement.outerFromObject, isNoted ? volume->second->name : node.name});
            outer.height = std::max(outer.height, node.height + 1);
            outer.triangles += node.triangles;
            outer.vertices += node.vertices;
            if (outer.triangles > mostTriangles) return failTooManyTriangles();
            if (outer.vertices > mostVertices) return failTooManyVertices();
        }
        return {};
    }

    Result<const Node*> findNode(const ModelFile& outerFile, const Placement& placement, int depth) {
        const ModelFile* file = &outerFile;
        if (!placement.path.empty()) {
            const Result<ModelFile*> other = package_.readModel(placement.path);
            if (!other) return fail(other.error());
            file = *other;
        }
        const auto entry = file->objects.find(placement.object);
        if (entry == file->objects.end())
            return failDamaged("it places object " + std::to_string(placement.object) +
                               ", which does not exist");
        const Object& object = entry->second;
        const auto known = nodes_.find(&object);
        if (depth + (known == nodes_.end() ? 0 : known->second.height) > deepestComponent)
            return failDamaged("its components form a cycle, or nest over " +
                               std::to_string(deepestComponent) + " deep");
        if (known != nodes_.end()) return &known->second;

        polygons_.hasLines |= file->hasBeams;
        Node node{file, &object, object.name};
        if (!object.isShown) return &(nodes_[&object] = std::move(node));
        node.triangles = object.corners.size() / 3, node.vertices = object.positions.size();
        const auto noted = file == root_ ? slicerObjects_.find(placement.object) : slicerObjects_.end();
        const SlicerObject* notes = noted == slicerObjects_.end() ? nullptr : &noted->second;
        if (notes && !notes->name.empty()) node.name = notes->name;
        if (notes)
            for (const SlicerObject::Volume& volume : notes->volumes)
                if (!volume.isShown)
                    node.hiddenRanges.emplace_back(volume.firstTriangle, volume.lastTriangle);
        std::ranges::sort(node.hiddenRanges);
        hasHiddenVolumes_ |= !node.hiddenRanges.empty();
        if (auto added = addChildren(node, object.components, notes, depth + 1); !added)
            return fail(added.error());
        return &(nodes_[&object] = std::move(node));
    }

    /// An object that only wraps one other is the same part, under the outer name if it has one.
    void place(const Node::Child& child, const dmat4& worldFromOuter, const std::string& wrapperName,
               uint32_t group) {
        const Node& node = *child.node;
        const dmat4 worldFromObject = worldFromOuter * child.outerFromObject;
        const std::string& name = wrapperName.empty() ? child.name : wrapperName;
        if (!node.object->corners.empty()) {
            polygons_.parts.enter(polygons_.parts.addPart(name, group), polygons_.faceCount);
            addMesh(node, worldFromObject);
        }
        if (node.children.size() == 1) return place(node.children[0], worldFromObject, name, group);
        if (!node.children.empty() && !name.empty()) group = polygons_.parts.addGroup(name, group);
        for (const Node::Child& inner : node.children) place(inner, worldFromObject, "", group);
    }

    void addMesh(const Node& node, const dmat4& worldFromObject) {
        const Object& object = *node.object;
        const size_t firstVertex = polygons_.positions.size();
        for (const dvec3& position : object.positions)
            polygons_.positions.emplace_back(worldFromObject * glm::dvec4(position, 1));
        const bool isMirrored = determinant(glm::dmat3(worldFromObject)) < 0;
        auto hidden = node.hiddenRanges.begin();
        for (size_t triangle = 0; triangle < object.corners.size() / 3; ++triangle) {
            while (hidden != node.hiddenRanges.end() && hidden->second < triangle) ++hidden;
            if (hidden != node.hiddenRanges.end() && hidden->first <= triangle) continue;
            for (const int corner : {0, isMirrored ? 2 : 1, isMirrored ? 1 : 2}) {
                const uint32_t index = object.corners[3 * triangle + corner];
                polygons_.corners.push_back(index < object.positions.size() ? firstVertex + index : noIndex);
            }
            polygons_.closeFace(3);
            Paint paint = triangle < object.paints.size() ? object.paints[triangle] : object.paint;
            if (isMirrored) std::swap(paint.items[1], paint.items[2]);
            if (paint.group != noIndex) painter_.paintLast(*node.file, paint);
        }
    }

    Package& package_;
    const ModelFile* root_ = nullptr;
    std::map<uint32_t, SlicerObject> slicerObjects_;
    std::map<const Object*, Node> nodes_;
    bool hasHiddenVolumes_ = false;
    Polygons polygons_;
    Painter painter_{package_, polygons_};
};

}  // namespace

bool is3mf(std::string_view zip) {
    bool hasRelationships = false, hasModel = false;
    for (const ZipMember& member : listZip(zip).value_or(std::vector<ZipMember>())) {
        const std::string name = toLower(member.name);
        hasRelationships |= name == "_rels/.rels";
        hasModel |= name.ends_with(".model");
    }
    return hasRelationships && hasModel;
}

Result<Polygons> read3mf(std::string_view bytes, const Progress& progress) {
    Result<Package> package = Package::open(bytes, progress);
    if (!package) return fail(package.error());
    return BuildReader(*package).read();
}

}  // namespace shadelab
