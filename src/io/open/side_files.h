#pragma once

#include <map>

#include "io/open/files.h"

namespace shadelab {

/// A model's mention of another file.
struct Reference {
    std::string path;
    std::string referrer;  ///< The file that makes it. Empty for the model itself.
    bool isUri = false;    ///< Otherwise %, # and ? are ordinary characters.
    /// Other names that will do among local files.
    std::vector<std::string> standIns;
    /// Nothing named it, so it is looked for only where that is cheap, and is not missed.
    bool isGuess = false;

    /// For messages.
    std::string name() const;
};

struct SideFile {
    std::string path, bytes;
    bool isStandIn = false;
    /// If there is no file, what to say of it after its name, such as "is missing".
    std::string absence;
};

/// Finds the files that models name: among those at hand, then on the disk or server around the model.
class SideFiles {
public:
    SideFiles(Host& host, FilesAtHand& files) : host_(host), files_(files) {}

    /// Fails if the file is there but can't be read. The arguments must outlive the task.
    Task<Attempt<SideFile>> find(const FileEntry& model, const Reference& reference);

    /// The names of those that would have helped.
    const std::vector<std::string>& missing() const { return missing_; }
    const std::vector<SideFileUse>& uses() const { return uses_; }

private:
    Task<Attempt<Reply>> findAtHand(const std::string& path, const std::string& referrer);
    Task<Attempt<Reply>> findOnWeb(const Reference& reference, const std::string& referrer);
    Task<Attempt<Reply>> findOnDisk(const FileEntry& model, const Reference& reference,
                                    const std::string& path, const std::string& referrer);

    Host& host_;
    FilesAtHand& files_;
    std::map<std::string, FileIndex, std::less<>> folders_;
    std::vector<std::string> missing_;
    std::vector<SideFileUse> uses_;
};

}  // namespace shadelab
