#include "core/text_rules.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/numbers.h"
#include "core/text.h"

namespace shadelab {
namespace {

bool isOneLine(std::string_view text) {
    return std::ranges::none_of(text, [](unsigned char c) { return c < ' '; });
}

bool assignsOnly(std::string_view text, bool (*accepts)(std::string_view)) {
    return isOneLine(text) && std::ranges::all_of(listAssignments(text), [&](const Assignment& item) {
               return !item.name.empty() && accepts(item.value);
           });
}

}  // namespace

const TextRule anyTextRule = {"text", [](std::string_view text) { return !text.contains('\0'); }};
const TextRule oneLineRule = {"one line of text", isOneLine};
const TextRule patternsRule = {"patterns between semicolons, such as bolt*;lid", isOneLine};

const TextRule colorsRule = {
    "pattern=#rrggbb, with semicolons between them", [](std::string_view text) {
        return assignsOnly(text, [](std::string_view value) { return parseColor(value).has_value(); });
    }};

const TextRule offsetsRule = {
    "pattern=x,y,z, with semicolons between them", [](std::string_view text) {
        return assignsOnly(text, [](std::string_view value) { return parseNumbers(value).size() == 3; });
    }};

const TextRule sphereRule = {"x,y,z,r with r above 0", [](std::string_view text) {
                                 const std::vector<double> numbers = parseNumbers(text);
                                 return numbers.size() == 4 && numbers[3] > 0;
                             }};

const TextRule spanRule = {"low,high with low below high", [](std::string_view text) {
                               const std::vector<double> numbers = parseNumbers(text);
                               return numbers.size() == 2 && numbers[0] < numbers[1];
                           }};

std::vector<std::string_view> listItems(std::string_view text) {
    std::vector<std::string_view> items;
    for (const std::string_view item : split(text, ';'))
        if (!trimSpaces(item).empty()) items.push_back(trimSpaces(item));
    return items;
}

std::vector<Assignment> listAssignments(std::string_view text) {
    std::vector<Assignment> assignments;
    for (const std::string_view item : listItems(text)) {
        const size_t equals = item.find('=');
        assignments.push_back({trimSpaces(item.substr(0, equals)),
                               equals == item.npos ? "" : trimSpaces(item.substr(equals + 1))});
    }
    return assignments;
}

std::vector<double> parseNumbers(std::string_view text) {
    std::vector<double> numbers;
    for (const std::string_view piece : split(text, ',')) {
        const std::optional<double> number = parseNumber(piece);
        if (!number || !std::isfinite(*number)) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

std::optional<vec3> parseColor(std::string_view text) {
    if (text.size() != 7 || text[0] != '#' ||
        text.find_first_not_of("0123456789abcdefABCDEF", 1) != text.npos)
        return std::nullopt;
    const unsigned long rgb = std::strtoul(std::string(text.substr(1)).c_str(), nullptr, 16);
    return vec3(rgb >> 16, (rgb >> 8) & 255, rgb & 255) / 255.0f;
}

}  // namespace shadelab
