#pragma once

#include <map>
#include <span>

#include "io/file_mesh.h"

namespace shadelab {

/// The materials of an OBJ's libraries.
class MaterialLibraries {
public:
    /// `path` is what the textures' paths start from. The first material of a name stands.
    Result<> add(const std::string& path, std::string_view text);

    /// Sets the file's materials, one for each of `names`, and lists their textures.
    /// A name that no library has gets a warning if `areAllPresent`.
    void apply(std::span<const std::string> names, bool areAllPresent, FileMesh& file) const;

private:
    struct Entry {
        std::string library;
        std::string statements;  ///< Mended for tinyobjloader.
    };

    const Entry* find(const std::string& name, bool isOnlyName) const;

    std::map<std::string, Entry> entries_;
    std::map<std::string, const Entry*> entriesByPlainName_;
};

}  // namespace shadelab
