#pragma once

#include <deque>
#include <optional>

#include "io/open/file_index.h"
#include "io/open/host.h"
#include "io/zip.h"

namespace shadelab {

/// A file that was given, downloaded, or is in a zip of those.
struct FileEntry {
    std::string path;
    std::string name;   ///< Without its folders, in UTF-8.
    uint64_t size = 0;  ///< Unpacked.
    bool mayBeModel = true;

    // Where its bytes are.
    size_t listedIndex = 0;
    std::optional<ZipMember> member;
    std::optional<std::string> held;  ///< Until they are first read.
};

/// The files at hand, with each zip replaced by what it holds.
class FilesAtHand {
public:
    FilesAtHand(Host& host, Selection selection) : host_(host), selection_(std::move(selection)) {}

    /// Downloads the model if it is at a URL, and lists the zips.
    Task<Attempt<>> gather();

    Task<Attempt<std::string>> read(size_t entry);

    /// The bytes of a file that was not listed, which count toward the limit. A file that is not there is no
    /// failure: see the outcome.
    Task<Attempt<Reply>> fetch(std::string path, std::string referrer, std::string name);

    const std::vector<FileEntry>& entries() const { return entries_; }
    const FileIndex& index() const { return *index_; }
    const Selection& selection() const { return selection_; }

private:
    Task<Attempt<>> unpackZips(bool isOutermost);
    Attempt<> checkTotal(std::string_view subject);

    Host& host_;
    Selection selection_;
    std::vector<FileEntry> entries_;
    std::deque<std::string> zips_;
    std::optional<FileIndex> index_;
    uint64_t spentBytes_ = 0;
};

}  // namespace shadelab
