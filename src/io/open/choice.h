#pragma once

#include <span>

#include "io/open/files.h"

namespace shadelab {

struct Choice {
    std::vector<size_t> models;  ///< Indices of entries, in the order given.
    std::string warning;         ///< Names the models that are left out, if any are.
};

/// The largest model of the preferred format, or with `isTogether` all of that format.
Attempt<Choice> chooseModels(std::span<const FileEntry> entries, bool isTogether);

}  // namespace shadelab
