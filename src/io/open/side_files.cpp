#include "io/open/side_files.h"

#include <cctype>

#include "core/text.h"
#include "io/paths.h"
#include "io/unicode.h"

namespace shadelab {
namespace {

std::string withForwardSlashes(std::string path) {
    std::ranges::replace(path, '\\', '/');
    return path;
}

/// It starts with a drive, a scheme or another machine's name, and so means something only to its author.
bool isForeign(std::string_view path) {
    const auto end = std::ranges::find_if_not(path, [](unsigned char c) { return std::isalpha(c) != 0; });
    return path.starts_with("//") || (end != path.begin() && end != path.end() && *end == ':');
}

/// Where the reference says, then beside the file that makes it.
std::vector<std::string> listUrls(const Reference& reference) {
    if (isWebAddress(reference.path)) return {reference.path};
    const std::string path = withForwardSlashes(reference.path);
    std::string url;
    for (const std::string_view step : split(path, '/'))
        (url += reference.isUri ? step : encodeUri(step)) += '/';
    url.pop_back();
    const std::string beside = "./" + std::string(baseName(url));
    if (isForeign(path) || url == beside || !url.contains('/')) return {beside};
    return {url, beside};
}

Reply makeAbsent() {
    return {.outcome = Outcome::Absent};
}

bool isSettled(const Attempt<Reply>& reply) {
    return !reply || reply->outcome == Outcome::Supplied;
}

std::string describeAbsence(const Reference& reference, Surroundings surroundings, bool isWithheld) {
    if (isWithheld) return "is hidden or outside the model's folder, where the local server doesn't reach";
    if (surroundings == Surroundings::Web) return "is missing from the server (404)";
    return isWebAddress(reference.path) ? "is at a web address, and a local model never uses the network"
                                        : "is missing";
}

}  // namespace

std::string Reference::name() const {
    return toValidUtf8(baseName(isUri ? decodeUri(path) : path));
}

Task<Attempt<Reply>> SideFiles::findAtHand(const std::string& path, const std::string& referrer) {
    const std::optional<size_t> entry = files_.index().find(path, referrer);
    // The model at a URL is at hand too, but only to be read once.
    if (!entry || isWebAddress(files_.entries()[*entry].path)) co_return makeAbsent();
    Attempt<std::string> bytes = co_await files_.read(*entry);
    if (!bytes) co_return std::unexpected(bytes.error());
    Reply reply{.path = files_.entries()[*entry].path};
    reply.arrays.push_back(std::move(*bytes));
    co_return std::move(reply);
}

Task<Attempt<Reply>> SideFiles::findOnWeb(const Reference& reference, const std::string& referrer) {
    Attempt<Reply> reply = makeAbsent();
    const std::vector<std::string> urls = listUrls(reference);
    const std::string name = reference.name();
    for (const std::string& url : urls) {
        reply = co_await files_.fetch(url, referrer, name);
        if (!reply || reply->outcome != Outcome::Absent) break;
    }
    co_return std::move(reply);
}

Task<Attempt<Reply>> SideFiles::findOnDisk(const FileEntry& model, const Reference& reference,
                                           const std::string& path, const std::string& referrer) {
    const std::string plain = withForwardSlashes(reference.isUri ? decodeUri(path) : path), none;
    Attempt<Reply> reply = makeAbsent();
    if (!isForeign(plain) && !plain.starts_with('/')) reply = co_await files_.fetch(plain, referrer, none);
    if (isSettled(reply) || reference.isGuess) co_return std::move(reply);

    const std::string folder(folderOf(model.path));
    if (!folders_.contains(folder)) {
        const Request request{.need = Need::Folder, .referrer = model.path};
        const Reply listing = co_await host_.ask(request);
        if (listing.outcome != Outcome::Supplied) co_return passOn(listing);
        const std::vector<std::string_view> paths = split(listing.arrays[0], '\0');
        folders_.emplace(folder, FileIndex({paths.begin(), paths.end()}, host_.options.foldName));
    }
    const FileIndex& index = folders_.at(folder);
    if (const auto file = index.find(path, referrer))
        reply = co_await files_.fetch(index.pathOf(*file), none, none);
    co_return std::move(reply);
}

Task<Attempt<SideFile>> SideFiles::find(const FileEntry& model, const Reference& reference) {
    const Surroundings surroundings = model.member ? Surroundings::None : files_.selection().surroundings;
    const std::string referrer = reference.referrer.empty() ? model.path : reference.referrer;
    std::vector<std::string> paths{reference.path};
    paths.insert(paths.end(), reference.standIns.begin(), reference.standIns.end());

    SideFileUse use{listUrls(reference), referrer};
    for (const std::string& path : paths) {
        const bool isStandIn = &path != paths.data();
        Attempt<Reply> reply = co_await findAtHand(path, referrer);
        if (!isSettled(reply) && surroundings == Surroundings::Disk)
            reply = co_await findOnDisk(model, reference, path, referrer);
        if (!isSettled(reply) && surroundings == Surroundings::Web && !isStandIn && !reference.isGuess) {
            // A library that the user added stands where the model does.
            const std::string& base = isWebAddress(referrer) ? referrer : model.path;
            reply = co_await findOnWeb(reference, base);
        }
        if (!reply) co_return std::unexpected(reply.error());
        use.isWithheld |= reply->outcome == Outcome::Withheld;
        if (reply->outcome != Outcome::Supplied) continue;
        use.path = reply->path, use.isWithheld = false;
        uses_.push_back(use);
        co_return SideFile{reply->path, std::move(reply->arrays[0]), isStandIn};
    }
    if (!reference.isGuess) missing_.push_back(reference.name());
    uses_.push_back(use);
    co_return SideFile{.absence = describeAbsence(reference, surroundings, use.isWithheld)};
}

}  // namespace shadelab
