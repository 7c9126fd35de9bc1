#pragma once

#include "io/writers.h"

namespace shadelab::test {

inline constexpr const char* readerNames[] = {"obj", "mtl", "stl", "ply", "gltf", "off", "3mf", "zip", "sgi"};

/// Good files that between them use most of what one of those readers knows. A 3MF's is the model inside it.
std::vector<std::string> listSamples(const std::string& reader);

// Each of these is `makeBox()`, stored in its own way.
Gltf makeCompressedBox();
Gltf makeSparseBox();

/// Two texels, red on the left and blue on the right, under texture coordinates that are all `uv`.
Gltf makeTexturedBox(vec2 uv, const std::string& ofTextureView = "");

/// A morph target moves one corner by 2 along −X, at half weight. A joint then doubles the box's size.
Gltf makePosedBox();

/// Three copies, 10 apart along Y.
Gltf makeInstancedBox();

}  // namespace shadelab::test
