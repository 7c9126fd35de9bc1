#include "core/parts/patterns.h"

#include <string>

#include "core/parts/part_list.h"
#include "core/text.h"

namespace shadelab {

bool matchesPattern(std::string_view text, std::string_view pattern) {
    size_t star = pattern.find('*');
    if (star == pattern.npos) return text == pattern;
    if (!text.starts_with(pattern.substr(0, star))) return false;
    text.remove_prefix(star);
    // Between stars, the earliest place that fits is always the best.
    for (;;) {
        pattern.remove_prefix(star + 1);
        star = pattern.find('*');
        if (star == pattern.npos) return text.ends_with(pattern);
        const size_t found = text.find(pattern.substr(0, star));
        if (found == text.npos) return false;
        text.remove_prefix(found + star);
    }
}

PartMatcher::PartMatcher(const Model& model)
    : model_(model),
      index_(texts_, 2 * model.parts.size() + model.groups.size()),
      idOfPart_(model.parts.size()),
      nameOfGroup_(model.groups.size(), NameIndex::none) {
    for (size_t i = 0; i < model.parts.size(); ++i) {
        const Part& part = model.parts[i];
        nameOfPart_.push_back(enter(model.names[part.name]));
        if (part.repeat > 1) idOfPart_[i] = enter(makePartId(model, part));
        for (uint32_t group = part.group; group != noGroup && nameOfGroup_[group] == NameIndex::none;
             group = model.groups[group].group)
            nameOfGroup_[group] = enter(model.names[model.groups[group].name]);
    }
    firstAlias_ = texts_.size();
    for (size_t i = 0; i < model.parts.size(); ++i)
        if (model.parts[i].repeat == 1) idOfPart_[i] = enter(makePartId(model, model.parts[i]) + "#1");
}

uint32_t PartMatcher::enter(std::string_view text) {
    text = trimSpaces(text);  // As patterns are.
    uint32_t& place = index_.find(text);
    if (place == NameIndex::none) place = texts_.add(text);
    return place;
}

PartMatcher::Matches PartMatcher::match(std::span<const std::string_view> patterns) {
    Matches matches;
    std::vector<int> lastOfText(texts_.size(), noMatch);
    for (int place = 0; place < int(patterns.size()); ++place) {
        const std::string_view pattern = patterns[place];
        bool isMatched = false;
        const auto mark = [&](uint32_t text) {
            lastOfText[text] = place;
            isMatched = true;
        };
        if (pattern.contains('*')) {
            for (uint32_t text = 0; text < firstAlias_; ++text)
                if (matchesPattern(texts_[text], pattern)) mark(text);
        } else if (const uint32_t text = index_.find(pattern); text != NameIndex::none) {
            mark(text);
        }
        if (!isMatched) matches.unmatched.push_back(pattern);
    }

    std::vector<int> lastOfGroup(model_.groups.size(), noMatch);
    const auto inherit = [&](uint32_t group) { return group == noGroup ? noMatch : lastOfGroup[group]; };
    for (size_t i = 0; i < lastOfGroup.size(); ++i)
        if (nameOfGroup_[i] != NameIndex::none)
            lastOfGroup[i] = std::max(lastOfText[nameOfGroup_[i]], inherit(model_.groups[i].group));
    for (size_t i = 0; i < model_.parts.size(); ++i) {
        // A part that is really called `name#1` keeps that to itself.
        const bool isTaken = model_.parts[i].repeat == 1 && idOfPart_[i] < firstAlias_;
        matches.lastOfPart.push_back(std::max({lastOfText[nameOfPart_[i]], inherit(model_.parts[i].group),
                                               isTaken ? noMatch : lastOfText[idOfPart_[i]]}));
    }
    return matches;
}

}  // namespace shadelab
