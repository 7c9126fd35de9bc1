#include "core/user_uniforms.h"

#include <cctype>

#include "core/numbers.h"
#include "core/text.h"
#include "core/text_rules.h"

namespace shadelab {
namespace {

constexpr std::string_view types[] = {"float", "int", "bool", "vec2", "vec3", "vec4"};

bool isInWord(char c) {
    return std::isalnum(uint8_t(c)) != 0 || c == '_';
}

/// true, false, #rrggbb, or up to four numbers. One number stands for all four, as in GLSL.
std::optional<vec4> parseValue(std::string_view text) {
    if (text == "true" || text == "false") return vec4(text == "true");
    if (const auto color = parseColor(text)) return vec4(*color, 1);
    const std::vector<double> numbers = parseNumbers(text);
    if (numbers.empty() || numbers.size() > 4) return {};
    vec4 value(numbers.size() == 1 ? numbers[0] : 0);
    for (size_t i = 0; i < numbers.size(); ++i) value[int(i)] = float(numbers[i]);
    return value;
}

/// "LOW to HIGH", "= VALUE", both, or a bare colour or boolean. Other words may follow each.
void readComment(std::string_view comment, UserUniform& uniform) {
    const auto firstWord = [](std::string_view text) { return split(trimSpaces(text), ' ')[0]; };
    const size_t equals = comment.find('='), to = comment.substr(0, equals).find(" to ");
    if (to != comment.npos) {
        const auto low = parseNumber(split(trimSpaces(comment.substr(0, to)), ' ').back());
        const auto high = parseNumber(firstWord(comment.substr(0, equals).substr(to + 4)));
        if (low && high && *low < *high) uniform.range = vec2(*low, *high);
    }
    if (uniform.range && equals == comment.npos) return;
    const std::string_view given = trimSpaces(comment.substr(equals + 1));
    uniform.value = parseValue(given).value_or(parseValue(firstWord(given)).value_or(vec4(0)));
}

/// Skips to the end of the comment that `rest` starts with, if any.
bool skipComment(std::string_view& rest) {
    const std::string_view end = rest.starts_with("//") ? "\n" : rest.starts_with("/*") ? "*/" : "";
    if (!end.empty()) rest.remove_prefix(std::min(rest.find(end, 2), rest.size()));
    return !end.empty();
}

}  // namespace

const TextRule uniformValuesRule{
    "name=value;… with each value a number, numbers between commas, true, false or #rrggbb",
    [](std::string_view text) {
        return std::ranges::all_of(listAssignments(text), [](const Assignment& item) {
            return !item.name.empty() && std::ranges::all_of(item.name, isInWord) && parseValue(item.value);
        });
    }};

std::vector<UserUniform> listUniforms(std::string_view source, std::string_view values) {
    std::vector<UserUniform> uniforms;
    // Within a declaration: where its names begin among `uniforms`, and its type once that is known.
    std::optional<size_t> first;
    std::string_view type;
    for (std::string_view rest = source; !rest.empty();) {
        if (skipComment(rest)) continue;
        const std::string_view word(rest.begin(),
                                    std::max(std::ranges::find_if_not(rest, isInWord), rest.begin() + 1));
        rest.remove_prefix(word.size());
        if (word == "uniform") {
            first = uniforms.size();
            type = {};
        } else if (first && word == ";") {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            for (size_t i = *first; i < uniforms.size() && line.contains("//"); ++i)
                readComment(line.substr(line.find("//") + 2), uniforms[i]);
            first.reset();
        } else if (first && (word == "[" || word == "{")) {
            // Arrays and blocks get no control.
            uniforms.resize(*first);
            first.reset();
        } else if (first && isInWord(word[0])) {
            if (!type.empty()) uniforms.push_back({std::string(word), type});
            if (const auto* known = std::ranges::find(types, word); known != std::end(types)) type = *known;
        }
    }
    for (const auto& [name, text] : listAssignments(values))
        for (UserUniform& uniform : uniforms)
            if (uniform.name == name) uniform.value = parseValue(text).value_or(uniform.value);
    return uniforms;
}

}  // namespace shadelab
