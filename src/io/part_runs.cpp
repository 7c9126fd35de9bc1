#include "io/part_runs.h"

#include "io/limits.h"
#include "io/unicode.h"

namespace shadelab {

uint32_t PartRuns::addPart(std::string_view name, uint32_t group) {
    isOverLimit |= parts.size() > mostParts;
    if (!isOverLimit) parts.push_back({toValidUtf8(name), group});
    return parts.size() - 1;
}

uint32_t PartRuns::addGroup(std::string_view name, uint32_t group) {
    if (isOverLimit || groups.size() == mostParts) return group;
    groups.push_back({toValidUtf8(name), group});
    return groups.size() - 1;
}

void PartRuns::enter(uint32_t part, size_t firstFace) {
    if (!runs.empty() && runs.back().firstFace == firstFace) runs.pop_back();
    if (!isOverLimit && (runs.empty() || runs.back().value != part)) runs.push_back({firstFace, part});
}

}  // namespace shadelab
