#include "io/open/files.h"

#include <utility>

#include "core/text.h"
#include "io/3mf/3mf.h"
#include "io/limits.h"
#include "io/messages.h"
#include "io/paths.h"
#include "io/unicode.h"

namespace shadelab {
namespace {

/// What macOS and Windows add to folders.
bool isClutter(const FileEntry& entry) {
    const std::string path = '/' + toLower(entry.path);
    return path.contains("/__macosx/") || path.contains("/._") || path.ends_with("/.ds_store") ||
           path.ends_with("/thumbs.db") || path.ends_with("/desktop.ini");
}

FileEntry makeEntry(const std::string& path, uint64_t size, bool mayBeModel) {
    return {path, toValidUtf8(baseName(path)), size, mayBeModel};
}

}  // namespace

Attempt<> FilesAtHand::checkTotal(std::string_view subject) {
    spentBytes_ = 0;
    for (const FileEntry& entry : entries_) spentBytes_ += entry.size;
    if (auto fits = checkInputSize(spentBytes_, subject); !fits) return refuse(fits.error());
    return {};
}

Task<Attempt<>> FilesAtHand::gather() {
    const bool isAtUrl = !selection_.url.empty();
    for (const ListedFile& file : selection_.files) {
        entries_.push_back(makeEntry(file.path, file.size, !isAtUrl));
        entries_.back().listedIndex = entries_.size() - 1;
    }
    if (auto fits = checkTotal(entries_.size() > 1 ? "the files come to" : "the file is"); !fits)
        co_return fits;
    if (isAtUrl) {
        Attempt<Reply> reply = co_await fetch(selection_.url, "", "");
        if (!reply) co_return std::unexpected(reply.error());
        if (reply->outcome != Outcome::Supplied)
            co_return refuse("the server has no such file (404 Not Found).");
        entries_.push_back({reply->path, selection_.name, reply->arrays[0].size()});
        entries_.back().held = std::move(reply->arrays[0]);
    }
    for (int depth = 0; depth < deepestZip; ++depth) {
        Attempt<> unpacked = co_await unpackZips(depth == 0);
        if (!unpacked) co_return unpacked;
    }
    std::vector<std::string> paths;
    paths.reserve(entries_.size());
    for (const FileEntry& entry : entries_) paths.push_back(entry.path);
    index_.emplace(std::move(paths), host_.options.foldName);
    co_return Attempt<>();
}

Task<Attempt<>> FilesAtHand::unpackZips(bool isOutermost) {
    // A lone file is told by its content, as it is about to be read anyway.
    const bool hasLoneFile = isOutermost && std::ranges::count(entries_, true, &FileEntry::mayBeModel) == 1;
    std::vector<FileEntry> unpacked;
    for (size_t i = 0; i < entries_.size(); ++i) {
        FileEntry& entry = entries_[i];
        if ((hasLoneFile && entry.mayBeModel) || extensionOf(entry.name) == "zip") {
            Attempt<std::string> bytes = co_await read(i);
            if (!bytes) co_return std::unexpected(bytes.error());
            entry.held = std::move(*bytes);
            if (isZip(*entry.held) && extensionOf(entry.name) != "3mf" && !is3mf(*entry.held)) {
                host_.options.progress("Unpacking", 0);
                const auto members = listZip(zips_.emplace_back(std::move(*entry.held)));
                if (!members) co_return refuse(members.error());
                const std::string folder(isWebAddress(entry.path) ? "" : folderOf(entry.path));
                for (const ZipMember& member : *members) {
                    unpacked.push_back(
                        makeEntry(folder + std::string(member.name), member.size, entry.mayBeModel));
                    unpacked.back().member = member;
                }
                continue;
            }
        }
        unpacked.push_back(std::move(entry));
    }
    entries_ = std::move(unpacked);
    std::erase_if(entries_, isClutter);
    co_return checkTotal("unpacked, it comes to");
}

Task<Attempt<std::string>> FilesAtHand::read(size_t entry) {
    FileEntry& file = entries_[entry];
    if (file.held) co_return *std::exchange(file.held, std::nullopt);
    if (file.member) {
        Result<std::string> bytes = readMember(*file.member);
        if (!bytes) co_return refuse(bytes.error());
        co_return std::move(*bytes);
    }
    const Request request{.need = Need::File, .index = file.listedIndex};
    Reply reply = co_await host_.ask(request);
    if (reply.outcome != Outcome::Supplied) co_return passOn(reply);
    co_return std::move(reply.arrays[0]);
}

Task<Attempt<Reply>> FilesAtHand::fetch(std::string path, std::string referrer, std::string name) {
    const Request request{.need = Need::Place,
                          .path = std::move(path),
                          .referrer = std::move(referrer),
                          .name = std::move(name),
                          .mostBytes = mostInputBytes - spentBytes_};
    Reply reply = co_await host_.ask(request);
    if (reply.outcome == Outcome::Absent || reply.outcome == Outcome::Withheld) co_return std::move(reply);
    if (reply.outcome != Outcome::Supplied && reply.outcome != Outcome::TooLarge) co_return passOn(reply);
    const uint64_t size = reply.outcome == Outcome::Supplied ? reply.arrays[0].size() : reply.size;
    const auto subject = spentBytes_ > 0 ? "the files come to at least" : "the file is at least";
    if (auto fits = checkInputSize(spentBytes_ + size, subject); !fits) co_return refuse(fits.error());
    spentBytes_ += size;
    co_return std::move(reply);
}

}  // namespace shadelab
