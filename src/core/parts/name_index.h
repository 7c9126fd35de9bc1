#pragma once

#include "core/mesh/id_table.h"
#include "core/model.h"

namespace shadelab {

/// Finds the number of a text among a model's names.
class NameIndex {
public:
    static constexpr uint32_t none = meshing::IdTable::none;

    NameIndex(const Names& names, size_t mostEntries) : names_(names), table_(mostEntries) {}

    /// The number entered for `text`, or else the slot, holding `none`, in which to enter it.
    uint32_t& find(std::string_view text) {
        const auto hash = uint32_t(std::hash<std::string_view>()(text));
        return table_.find(hash, [&](uint32_t name) { return names_[name] == text; });
    }

private:
    const Names& names_;
    meshing::IdTable table_;
};

}  // namespace shadelab
