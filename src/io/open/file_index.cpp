#include "io/open/file_index.h"

#include <algorithm>
#include <tuple>

#include "core/text.h"
#include "io/paths.h"
#include "io/unicode.h"

namespace shadelab {
namespace {

bool isAscii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

/// Old tools write names in a code page, so only their ASCII characters can be trusted.
bool isGarbled(std::string_view path) {
    return !isUtf8(baseName(path)) || baseName(path).contains("\uFFFD");
}

/// Each run of other characters becomes one question mark.
std::string keepAscii(std::string_view name) {
    std::string kept;
    for (const char c : name)
        if (isAscii(c) || !kept.ends_with('?')) kept += isAscii(c) ? c : '?';
    return kept;
}

}  // namespace

FileIndex::FileIndex(std::vector<std::string> paths, Fold fold)
    : paths_(std::move(paths)), fold_(std::move(fold)) {
    for (size_t i = 0; i < paths_.size(); ++i) {
        const std::string name = foldName(paths_[i]);
        byName_[name].push_back(i);
        byAsciiOfName_[keepAscii(name)].push_back(i);
    }
}

std::string FileIndex::foldName(const std::string& path) const {
    const std::string name = toLower(baseName(path));
    return fold_ && !std::ranges::all_of(name, isAscii) && isUtf8(name) ? fold_(name) : name;
}

/// A path's folders and name, folded, with ".." resolved.
std::vector<std::string> FileIndex::splitPath(const std::string& path) const {
    std::string forward = path;
    std::ranges::replace(forward, '\\', '/');
    std::vector<std::string> steps;
    for (const std::string_view step : split(forward, '/')) {
        if (step == ".." && !steps.empty()) steps.pop_back();
        if (step != ".." && step != "." && !step.empty()) steps.push_back(foldName(std::string(step)));
    }
    return steps;
}

std::optional<size_t> FileIndex::findAsSpelt(const std::string& reference,
                                             const std::string& referrer) const {
    const std::string name = foldName(reference);
    const auto named = byName_.find(name);
    if (named == byName_.end()) {
        const auto alike = byAsciiOfName_.find(keepAscii(name));
        if (alike == byAsciiOfName_.end() || alike->second.size() > 1) return std::nullopt;
        const size_t file = alike->second[0];
        return isGarbled(paths_[file]) || isGarbled(reference) ? std::optional(file) : std::nullopt;
    }
    const std::vector<std::string> wanted = splitPath(std::string(folderOf(referrer)) + reference);
    const auto score = [&](size_t file) {
        const std::vector<std::string> steps = splitPath(paths_[file]);
        const auto sharedEnd = std::mismatch(steps.rbegin(), steps.rend(), wanted.rbegin(), wanted.rend());
        const auto sharedStart = std::ranges::mismatch(steps, wanted);
        return std::tuple(steps == wanted, sharedEnd.first - steps.rbegin(), sharedStart.in1 - steps.begin(),
                          baseName(paths_[file]) == baseName(reference));
    };
    return *std::ranges::max_element(named->second, {}, score);
}

std::optional<size_t> FileIndex::find(const std::string& reference, const std::string& referrer) const {
    const std::optional<size_t> file = findAsSpelt(reference, referrer);
    return file ? file : findAsSpelt(decodeUri(reference), referrer);
}

}  // namespace shadelab
