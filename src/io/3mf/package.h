#pragma once

#include "core/progress.h"
#include "io/3mf/model_file.h"

namespace shadelab::threemf {

/// What a slicer's project says of an object in the root file, apart from the model.
struct SlicerObject {
    std::string name;

    /// Bambu Studio's are components, known by their object. PrusaSlicer's are ranges of triangles.
    struct Volume {
        uint32_t object = noIndex, firstTriangle = 0, lastTriangle = 0;
        std::string name;
        bool isShown = true;  ///< False for a modifier, a negative volume or a support blocker.
    };
    std::vector<Volume> volumes;
};

/// The files in a 3MF's zip, which are read when they are first asked for.
class Package {
public:
    /// `bytes` and `progress` must outlive it.
    static Result<Package> open(std::string_view bytes, const Progress& progress);

    Result<ModelFile*> readRoot();
    Result<ModelFile*> readModel(std::string_view path);
    Result<std::string> readFile(std::string_view path);

    /// By their ids. Empty if it is no slicer's project.
    Result<std::map<uint32_t, SlicerObject>> readSlicerObjects();

private:
    const ZipMember* find(std::string_view path) const;

    std::map<std::string, ZipMember> members_;
    std::map<const ZipMember*, ModelFile> models_;
    const Progress* progress_ = nullptr;
    uint64_t size_ = 0, scanned_ = 0;
};

}  // namespace shadelab::threemf
