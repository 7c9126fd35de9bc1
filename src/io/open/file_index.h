#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace shadelab {

/// Finds files by name, whatever their folder, slashes, letter case, percent escapes or accents' form.
class FileIndex {
public:
    using Fold = std::function<std::string(const std::string&)>;

    /// `fold` is `ImportOptions::foldName`.
    FileIndex(std::vector<std::string> paths, Fold fold);

    /// Of several files of that name, the one whose folders best match the reference, which the file at
    /// `referrer` makes.
    std::optional<size_t> find(const std::string& reference, const std::string& referrer) const;

    const std::string& pathOf(size_t file) const { return paths_[file]; }

private:
    std::optional<size_t> findAsSpelt(const std::string& reference, const std::string& referrer) const;
    std::vector<std::string> splitPath(const std::string& path) const;
    std::string foldName(const std::string& path) const;

    std::vector<std::string> paths_;
    Fold fold_;
    std::map<std::string, std::vector<size_t>> byName_, byAsciiOfName_;
};

}  // namespace shadelab
