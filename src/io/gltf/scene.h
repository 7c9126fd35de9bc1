#pragma once

#include "io/gltf/accessor.h"

namespace shadelab::gltf {

/// Where the nodes are, and which of them the file shows.
class Scene {
public:
    /// Refuses a node that is its own ancestor.
    static Result<Scene> read(const cgltf_data& data);

    /// The default scene's visible nodes, each followed by those under it.
    const std::vector<const cgltf_node*>& shownNodes() const { return shownNodes_; }

    const dmat4& worldFrom(const cgltf_node& node) const { return worldFromNode_[&node - firstNode_]; }

private:
    const cgltf_node* firstNode_ = nullptr;
    std::vector<dmat4> worldFromNode_;
    std::vector<const cgltf_node*> shownNodes_;
};

/// The copies of a node's mesh: those of EXT_mesh_gpu_instancing, or else just one.
class Instances {
public:
    Instances(const cgltf_node& node, Accessors& accessors);

    size_t count() const { return count_; }
    dmat4 nodeFromMesh(size_t instance) const;

private:
    Accessor translations_, rotations_, scales_;
    size_t count_;
};

}  // namespace shadelab::gltf
