#pragma once

#include <string>

#include "core/result.h"
#include "modes/scene.h"

namespace shadelab::native {

Result<std::string> readFile(const std::string& path);

/// The model that the settings name, or else the one in `files`. `site` is the folder of the built site.
Result<Model> loadModel(const Settings& settings, std::span<char* const> files, const std::string& site);

Result<> loadFishImages(FishImages& images, const std::string& site);

/// `pixels` are premultiplied, bottom row first.
Result<> writePng(const std::string& path, ivec2 size, std::span<const Rgba8> pixels);

}  // namespace shadelab::native
