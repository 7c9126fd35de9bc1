#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/parts/name_index.h"

namespace shadelab {

/// Whether `text` is `pattern`, in which `*` stands for any text.
bool matchesPattern(std::string_view text, std::string_view pattern);

/// Matches lists of patterns with a model's parts: by id, by name, or by the name of a group that holds them.
/// A pattern without `*` costs one look-up, so a list may name thousands of parts.
class PartMatcher {
public:
    static constexpr int noMatch = -1;

    explicit PartMatcher(const Model& model);
    PartMatcher(const PartMatcher&) = delete;
    PartMatcher& operator=(const PartMatcher&) = delete;

    struct Matches {
        std::vector<int> lastOfPart;  ///< The place of the last pattern that matches it, or `noMatch`.
        std::vector<std::string_view> unmatched;
    };
    Matches match(std::span<const std::string_view> patterns);

private:
    uint32_t enter(std::string_view text);

    const Model& model_;
    Names texts_;  ///< All that a pattern can match, once each.
    NameIndex index_;
    /// Texts from here on are `name#1`, which singles out a name's first bearer but is no id.
    uint32_t firstAlias_ = 0;
    // Places in `texts_`.
    std::vector<uint32_t> nameOfPart_, idOfPart_, nameOfGroup_;
};

}  // namespace shadelab
