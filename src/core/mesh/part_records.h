#pragma once

// The steps of a Preparation that fill in a model's parts.

#include "core/mesh/welded_mesh.h"

namespace shadelab::meshing {

/// Names and counts the source's parts and groups. Parts without triangles go, so `partOfTriangle` is
/// renumbered, and emptied if one part is left.
void recordParts(Model& model, SourceMesh& source);

void boundParts(Model& model, const WeldedMesh& welded);

/// Makes a part of each connected solid, called after the file's part that it starts in.
void splitParts(Model& model, WeldedMesh& welded, std::span<const Cavity> cavities);

/// Fills in each part's `body` and `isClosed`.
void recordBodies(Model& model, const WeldedMesh& welded);

std::vector<PartRange> findPartRanges(std::span<const Cluster> clusters, size_t partCount);

/// The tags of a prepared model's triangles.
TriangleTags readTags(const Model& model);

}  // namespace shadelab::meshing
