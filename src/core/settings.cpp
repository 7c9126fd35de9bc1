#include "core/settings.h"

#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

#include "core/fish/profile.h"
#include "core/json.h"
#include "core/numbers.h"
#include "core/text.h"
#include "core/text_rules.h"

namespace shadelab {
namespace {

using enum SettingType;

struct Option {
    std::string_view value, label;
};

std::vector<Option> listChoices(const Setting& row) {
    std::vector<Option> options;
    for (const std::string_view choice : split(row.choices, '|')) {
        const size_t colon = choice.find(':');
        if (!choice.empty()) options.push_back({choice.substr(0, colon), choice.substr(colon + 1)});
    }
    return options;
}

bool isNumeric(const Setting& row) {
    return row.type == Number || row.type == Whole;
}

Value defaultOf(const Setting& row) {
    if (row.type == Boolean) return row.number != 0;
    if (isNumeric(row)) return row.number;
    return std::string(row.text);
}

bool isModelUrl(std::string_view text) {
    // Browsers drop these characters from a URL, so they could hide its scheme from the test below.
    if (text.starts_with(' ') || std::ranges::any_of(text, [](unsigned char c) { return c < ' '; }))
        return false;
    const size_t end = text.find_first_of(":/?#");
    if (end == text.npos || text[end] != ':') return text.find_first_of("./") != text.npos;
    const std::string scheme = toLower(text.substr(0, end));
    return scheme == "http" || scheme == "https";
}

bool allows(const Setting& row, const Value& value) {
    if (row.type == Boolean) return std::holds_alternative<bool>(value);
    if (isNumeric(row)) {
        const double* number = std::get_if<double>(&value);
        return number && std::isfinite(*number) && *number >= row.range.low && *number <= row.range.high &&
               (row.type == Number || *number == std::floor(*number)) &&
               (*number <= 0 || *number >= row.leastAboveZero);
    }
    const std::string* text = std::get_if<std::string>(&value);
    if (!text) return false;
    if (std::ranges::any_of(listChoices(row), [&](const Option& option) { return option.value == *text; }))
        return true;
    switch (row.type) {
        case Color:
            return parseColor(*text).has_value();
        case Model:
            return *text == "file" || isModelUrl(*text);
        case Profile:
            return parseProfile(*text).has_value();
        case Shader:
            return text->size() <= longestShader;
        case Text:
            return row.rule->accepts(*text);
        default:
            return false;
    }
}

std::string describeAllowed(const Setting& row) {
    std::string choices;
    for (const Option& option : listChoices(row))
        choices.append(choices.empty() ? "" : ", ").append(option.value);
    const std::string span = "from " + formatNumber(row.range.low) + " to " + formatNumber(row.range.high);
    switch (row.type) {
        case Boolean:
            return "true or false";
        case Number:
            return std::isfinite(row.range.low) ? "a number " + span : "any finite number";
        case Whole:
            if (row.leastAboveZero == 0) return "a whole number " + span;
            return "0, or a whole number from " + formatNumber(row.leastAboveZero) + " to " +
                   formatNumber(row.range.high);
        case Choice:
            return "one of " + choices;
        case Color:
            return (choices.empty() ? "" : choices + " or ") + "a colour as #rrggbb";
        case Model:
            return "one of " + choices + ", or an http(s) or relative URL";
        case Profile:
            return describeProfileRule();
        case Shader:
            return "GLSL text of at most " + formatNumber(longestShader) + " bytes";
        case Text:
            return (choices.empty() ? "" : choices + " or ") + std::string(row.rule->allowed);
    }
    std::unreachable();
}

void describeRow(const Setting& row, JsonWriter& json) {
    constexpr std::string_view typeNames[] = {"boolean", "number",  "whole",  "choice", "color",
                                              "model",   "profile", "shader", "text"};
    json.beginObject().key("key").text(row.key).key("type").text(typeNames[size_t(row.type)]).key("default");
    if (row.type == Boolean) {
        json.boolean(row.number != 0);
    } else if (isNumeric(row)) {
        const Range slider = std::isfinite(row.slider.low) ? row.slider : row.range;
        json.number(row.number).key("least").number(row.leastAboveZero);
        json.key("min").number(slider.low).key("max").number(slider.high);
        json.key("step").number(row.step).key("bounded").boolean(!std::isfinite(row.slider.low));
    } else {
        json.text(row.text);
    }
    json.key("choices").beginArray();
    for (const Option& option : listChoices(row))
        json.beginObject().key("value").text(option.value).key("label").text(option.label).endObject();
    json.endArray().key("modes").beginArray();
    for (const std::string_view mode : split(row.modes, ' '))
        if (!mode.empty()) json.text(mode);
    json.endArray().key("allowed").text(describeAllowed(row)).key("unit").text(row.unit);
    json.key("label").text(row.label).key("help").text(row.help).key("group").text(row.group);
    json.key("when").text(row.when).key("advanced").boolean(row.isAdvanced).endObject();
}

/// Levenshtein's: the fewest letters to add, drop or change.
size_t countEdits(std::string_view from, std::string_view to) {
    std::vector<size_t> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const char letter : from) {
        size_t diagonal = costs[0]++;
        for (size_t i = 1; i <= to.size(); ++i) {
            const size_t cost =
                std::min({costs[i] + 1, costs[i - 1] + 1, diagonal + size_t(letter != to[i - 1])});
            diagonal = std::exchange(costs[i], cost);
        }
    }
    return costs.back();
}

}  // namespace

std::string_view suggestKey(std::string_view text) {
    constexpr size_t longestKey = 40;
    const std::string typed = toLower(text.substr(0, longestKey));
    std::string_view best;
    size_t fewest = typed.size() / 3 + 2;
    for (const Setting& row : table::rows) {
        // People also leave out the group, as in "yaw".
        const std::string key = toLower(row.key);
        const size_t edits =
            std::min(countEdits(typed, key), countEdits(typed, key.substr(key.find('.') + 1)) + 1);
        if (edits < fewest) best = row.key, fewest = edits;
    }
    return best;
}

Result<size_t> findRow(std::string_view key) {
    for (size_t row = 0; row < settingCount; ++row)
        if (table::rows[row].key == key) return row;
    return fail("\"" + std::string(key) + "\" is not a setting");
}

Settings::Settings() {
    for (size_t row = 0; row < settingCount; ++row) values_[row] = defaultOf(table::rows[row]);
}

vec3 Settings::color(Key key) const {
    return parseColor(text(key)).value_or(vec3(0));
}

Result<> Settings::set(std::string_view key, Value value) {
    const auto index = findRow(key);
    if (!index) return fail(index.error());
    const Setting& row = table::rows[*index];
    if (const auto* text = std::get_if<std::string>(&value);
        text && row.type == Text && text->size() > longestText)
        return fail(std::string(key) + " must be at most " + formatNumber(longestText) + " bytes long");
    if (!allows(row, value)) return fail(std::string(key) + " must be " + describeAllowed(row));
    if (row.type == Color) value = toLower(std::get<std::string>(value));
    values_[*index] = std::move(value);
    return {};
}

Result<> Settings::parse(std::string_view key, std::string_view text) {
    const auto index = findRow(key);
    if (!index) return fail(index.error());
    const Setting& row = table::rows[*index];
    if (row.type == Boolean && (text == "true" || text == "false")) return set(key, text == "true");
    if (const auto number = parseNumber(text); number && isNumeric(row)) return set(key, *number);
    return set(key, std::string(text));
}

void Settings::adjust(Key key, double value) {
    const Range range = table::rows[key.index].range;
    // Adding zero turns -0, which would show in links, into 0.
    if (std::isfinite(value)) values_[key.index] = std::clamp(value, range.low, range.high) + 0.0;
}

void Settings::reset(Key key) {
    values_[key.index] = defaultOf(table::rows[key.index]);
}

std::string describeSettings() {
    JsonWriter json;
    json.beginArray();
    for (const Setting& row : table::rows) describeRow(row, json);
    return json.endArray().str();
}

}  // namespace shadelab
