#pragma once

#include <array>
#include <optional>
#include <string>
#include <variant>

#include "core/geometry.h"
#include "core/result.h"
#include "core/settings_table.h"

namespace shadelab {

inline constexpr size_t settingCount = std::size(table::rows);
inline constexpr size_t longestShader = 65536;  ///< Bytes.
inline constexpr size_t longestText = 262144;   ///< Bytes: room for the names of 10,000 parts.

/// A row of the table, named by its key. A misspelt key doesn't compile.
struct Key {
    consteval Key(const char* key) {
        while (table::rows[index].key != key) ++index;
    }
    size_t index = 0;
};

/// The empty state stands for anything else that JavaScript can pass, which no setting allows.
using Value = std::variant<std::monostate, bool, double, std::string>;

/// A valid value for each row of the table.
class Settings {
public:
    Settings();

    bool flag(Key key) const { return std::get<bool>(values_[key.index]); }
    double exact(Key key) const { return std::get<double>(values_[key.index]); }
    float number(Key key) const { return float(exact(key)); }
    const std::string& text(Key key) const { return std::get<std::string>(values_[key.index]); }
    bool is(Key key, std::string_view choice) const { return text(key) == choice; }
    vec3 color(Key key) const;  ///< For a value of the form #rrggbb.
    const Value& at(size_t row) const { return values_[row]; }
    bool operator==(const Settings&) const = default;

    /// For values from outside. The error names the key and what it allows.
    Result<> set(std::string_view key, Value value);
    /// The same, for a value as a link spells it.
    Result<> parse(std::string_view key, std::string_view text);

    /// For the program's own changes, such as a drag: clamps to the key's range.
    void adjust(Key key, double value);
    void reset(Key key);

private:
    std::array<Value, settingCount> values_;
};

/// The index of a key that comes from outside.
Result<size_t> findRow(std::string_view key);

/// The key that a misspelt one most likely stands for. Empty if none is near.
std::string_view suggestKey(std::string_view text);

/// The table, as the JSON array from which the page builds its controls.
std::string describeSettings();

}  // namespace shadelab
