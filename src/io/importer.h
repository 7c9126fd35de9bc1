#pragma once

#include <optional>

#include "core/progress.h"
#include "io/format.h"
#include "io/gltf/document.h"
#include "io/obj/mtl.h"
#include "io/polygons.h"
#include "io/textures.h"

namespace shadelab {

/// Reads a model in steps, between which the caller fetches the side files that the last step asked for.
/// The steps are called in the order they stand in. Errors and warnings leave the model's name to the caller.
class Importer {
public:
    /// Text has been decoded to UTF-8 (see `isText`). Returns the buffers that `addBuffer` must be given.
    Result<std::vector<std::string>> open(std::string_view name, std::string bytes);
    Result<> addBuffer(size_t index, std::string bytes);

    /// Frees the file. Returns the material libraries that it names.
    Result<std::vector<std::string>> readGeometry(const Progress& progress = ignoreProgress);
    Result<> addLibrary(const std::string& path, std::string_view text);

    /// `hasAllLibraries` is false when the user has already been told of one that is missing.
    std::vector<TextureSource>& listTextures(bool hasAllLibraries, int longestSide);
    void addTexture(size_t index, Image image) { textures_->add(index, std::move(image)); }

    /// The mesh has its textures, and is ready for `prepareModel`.
    Reading finish();

    Format format() const { return format_; }

private:
    Result<Polygons> readPolygons(const Progress& progress);

    Format format_ = Format::Obj;
    std::string bytes_;
    std::optional<gltf::Document> document_;
    Reading reading_;
    std::optional<TextureSet> textures_;

    std::vector<std::string> libraryNames_, materialNames_;
    MaterialLibraries libraries_;
};

}  // namespace shadelab
