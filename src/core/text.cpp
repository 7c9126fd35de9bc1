#include "core/text.h"

#include <cstdlib>

namespace shadelab {

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (size_t end = text.find(separator); end != text.npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::string_view trimSpaces(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const size_t first = text.find_first_not_of(spaces);
    return first == text.npos ? "" : text.substr(first, text.find_last_not_of(spaces) + 1 - first);
}

std::string toLower(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
    return lower;
}

std::optional<double> parseNumber(std::string_view text) {
    // strtod alone would also take hexadecimal, "inf" and "nan".
    if (text.find_first_not_of("0123456789+-.eE ") != text.npos) return std::nullopt;
    const std::string digits(text.substr(0, text.find_last_not_of(' ') + 1));
    char* end = nullptr;
    const double number = std::strtod(digits.c_str(), &end);
    if (digits.empty() || *end != '\0') return std::nullopt;
    return number;
}

}  // namespace shadelab
