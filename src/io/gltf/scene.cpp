#include "io/gltf/scene.h"

#include <glm/gtc/quaternion.hpp>

#include "io/gltf/parser.h"

namespace shadelab::gltf {
namespace {

template <class T>
T loadFloats(const float* values) {
    return loadLittle<T>(reinterpret_cast<const char*>(values));
}

/// `rotation` is a quaternion as glTF stores it, with w last.
dmat4 compose(dvec3 translation, glm::dvec4 rotation, dvec3 scale) {
    dmat4 matrix = mat4_cast(normalize(glm::dquat(rotation.w, rotation.x, rotation.y, rotation.z)));
    for (int axis = 0; axis < 3; ++axis) matrix[axis] *= scale[axis];
    matrix[3] = {translation, 1};
    return matrix;
}

dmat4 parentFrom(const cgltf_node& node, dvec3 translation) {
    if (!node.has_matrix)
        return compose(translation, loadFloats<vec4>(node.rotation), loadFloats<vec3>(node.scale));
    dmat4 matrix = loadFloats<mat4>(node.matrix);
    matrix[3] = {translation, 1};
    return matrix;
}

/// A file may name no default scene, or an empty one.
const cgltf_scene* chooseScene(const cgltf_data& data) {
    if (data.scene && data.scene->nodes_count > 0) return data.scene;
    for (const cgltf_scene& scene : std::span(data.scenes, data.scenes_count))
        if (scene.nodes_count > 0) return &scene;
    return nullptr;
}

}  // namespace

Result<Scene> Scene::read(const cgltf_data& data) {
    Scene scene;
    scene.firstNode_ = data.nodes;
    scene.worldFromNode_.resize(data.nodes_count);
    const std::vector<dvec3> translations = readTranslations(data);
    const cgltf_scene* chosen = chooseScene(data);
    std::vector<uint8_t> isShown(data.nodes_count, chosen == nullptr);
    if (chosen)
        for (const cgltf_node* root : std::span(chosen->nodes, chosen->nodes_count))
            isShown[root - data.nodes] = true;

    // cgltf allows a node one parent, so those that can't be reached from a root hang from a cycle.
    std::vector<const cgltf_node*> stack;
    for (size_t i = data.nodes_count; i-- > 0;)
        if (!data.nodes[i].parent) stack.push_back(&data.nodes[i]);
    std::vector<uint8_t> isHidden(data.nodes_count);
    size_t reached = 0;
    for (; !stack.empty(); ++reached) {
        const cgltf_node& node = *stack.back();
        stack.pop_back();
        const size_t index = &node - data.nodes;
        scene.worldFromNode_[index] =
            (node.parent ? scene.worldFrom(*node.parent) : dmat4(1)) * parentFrom(node, translations[index]);
        if (node.parent) isShown[index] |= isShown[node.parent - data.nodes];
        isHidden[index] = !isVisible(node) || (node.parent && isHidden[node.parent - data.nodes]);
        if (isShown[index] && !isHidden[index]) scene.shownNodes_.push_back(&node);
        for (size_t i = node.children_count; i-- > 0;) stack.push_back(node.children[i]);
    }
    if (reached < data.nodes_count)
        return failDamaged("its nodes form a cycle, in which one is its own ancestor");
    return scene;
}

Instances::Instances(const cgltf_node& node, Accessors& accessors) {
    const cgltf_mesh_gpu_instancing& copies = node.mesh_gpu_instancing;
    translations_ = accessors.open(findAttribute(copies, "TRANSLATION"));
    rotations_ = accessors.open(findAttribute(copies, "ROTATION"));
    scales_ = accessors.open(findAttribute(copies, "SCALE"));
    count_ = std::max({size_t(1), translations_.count, rotations_.count, scales_.count});
}

dmat4 Instances::nodeFromMesh(size_t instance) const {
    const auto read = [&](const Accessor& values, vec4 fallback) {
        return instance < values.count ? values.read(instance) : fallback;
    };
    return compose(read(translations_, vec4(0)), read(rotations_, {0, 0, 0, 1}), read(scales_, vec4(1)));
}

}  // namespace shadelab::gltf
