#pragma once

// Settings as text: the page's fragment, the `settings` attribute, and the heart of a file's stamp.

#include <string>
#include <string_view>
#include <vector>

#include "core/settings.h"

namespace shadelab {

/// URL-encoded pairs, in the table's order, of the settings that differ from their defaults, or from `base`
/// where the link will be read on top of it. `model=file` is left out.
std::string writeLink(const Settings& settings, const Settings& base = {});

/// One `key=value` of a link.
std::string writePair(std::string_view key, const Value& value);

struct Pair {
    std::string key, value;
};

/// Decodes as the URL Standard's application/x-www-form-urlencoded parser does. A leading # is dropped.
std::vector<Pair> splitLink(std::string_view link);

struct LinkReading {
    std::vector<std::string> keys;      ///< Of the good pairs.
    std::vector<std::string> problems;  ///< What is wrong with each of the rest.
};

/// Applies the good pairs to `settings`, all but `model=file`.
LinkReading readLink(std::string_view link, Settings& settings);

/// A notice of a few lines at most, whatever the link held. Empty if nothing was skipped.
std::string describeSkipped(const LinkReading& reading);

}  // namespace shadelab
