#include "io/open/choice.h"

#include "io/format.h"
#include "io/limits.h"
#include "io/messages.h"
#include "io/paths.h"

namespace shadelab {
namespace {

/// For when no file is named as a model.
Attempt<Choice> chooseUnnamed(std::span<const FileEntry> entries) {
    std::vector<size_t> unknown;
    std::vector<std::string> names;
    for (size_t i = 0; i < entries.size(); ++i) {
        const FileEntry& entry = entries[i];
        if (!entry.mayBeModel) continue;
        if (entry.member && extensionOf(entry.name) == "zip" && !entry.held)
            return refuse("it has zips inside zips, more than the limit of " + std::to_string(deepestZip) +
                          " deep. Unpack it first.");
        names.push_back(entry.name);
        if (!isSideFileName(entry.name) || isWebAddress(entry.path)) unknown.push_back(i);
    }
    // It may have been renamed, and if not, its content will say what it is.
    if (unknown.size() == 1) return Choice{unknown};
    if (names.empty()) return refuse("it is empty, with no model in it.");
    return std::unexpected(ImportFailure{.message = "no " + listFormats("or") + " model was found, only " +
                                                    listInWords(names, "and", 3) +
                                                    ". Open the model together with its side files.",
                                         .lacksModel = unknown.empty()});
}

}  // namespace

Attempt<Choice> chooseModels(std::span<const FileEntry> entries, bool isTogether) {
    struct Candidate {
        size_t index;
        const FormatRow* format;
    };
    std::vector<Candidate> candidates;
    for (size_t i = 0; i < entries.size(); ++i)
        if (const FormatRow* format = findFormatByName(entries[i].name); format && entries[i].mayBeModel)
            candidates.push_back({i, format});
    if (candidates.empty()) return chooseUnnamed(entries);

    const Candidate best = std::ranges::min(candidates, {}, [&](const Candidate& candidate) {
        return std::pair(candidate.format->rank, -int64_t(entries[candidate.index].size));
    });
    Choice choice;
    std::vector<std::string> others;
    for (const auto [index, format] : candidates) {
        if (isTogether ? format == best.format : index == best.index)
            choice.models.push_back(index);
        else
            others.push_back(entries[index].name);
    }
    if (others.empty()) return choice;
    constexpr size_t mostNames = 10;
    choice.warning =
        "opened " +
        (choice.models.size() > 1 ? "the " + std::string(best.format->label) + " files" : "this model") +
        " alone. To see " + listInWords(others, "and", mostNames) +
        (others.size() > 1 ? ", open those by themselves." : ", open that by itself.");
    return choice;
}

}  // namespace shadelab
