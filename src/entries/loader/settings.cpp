// The settings that a job works under.

#include "core/link.h"
#include "core/stamp.h"
#include "state.h"

namespace shadelab::bridge {

EXPORT void resetSettings() {
    work().settings = {};
}

/// Applies the good pairs, and returns a notice of the rest, if there are any.
EXPORT Text applyLink(const char* link) {
    return describeSkipped(readLink(link, work().settings));
}

/// `text` is the value as a link spells it.
EXPORT Status setSetting(const char* key, const char* text) {
    const Result<size_t> row = findRow(key);
    if (const std::string_view likely = row ? "" : suggestKey(key); !likely.empty())
        return fail(row.error() + ". Did you mean " + std::string(likely) + "?");
    return work().settings.parse(key, text);
}

EXPORT Text writeSettingsLink() {
    return writeLink(work().settings);
}

EXPORT Json<"Row[]"> describeSchema() {
    return describeSettings();
}

/// The settings that an exported PNG, SVG or PDF carries, as a link.
EXPORT Text readFigureStamp(Bytes file, const char* name) {
    return readStamp(file.text(), name);
}

}  // namespace shadelab::bridge
