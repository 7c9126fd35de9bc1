#include "io/words.h"

#include <fast_float/fast_float.h>

#include <cmath>
#include <string>

#include "core/text.h"

namespace shadelab {
namespace {

/// The length of the blank that `text` starts with. Text pasted from a page or joined from several
/// files has no-break spaces and byte order marks.
size_t measureBlank(std::string_view text) {
    if (uint8_t(text[0]) < 0xC2) return isBlank(text[0]);
    return text.starts_with("\u00A0") ? 2 : text.starts_with("\uFEFF") ? 3 : 0;
}

void skipBlanks(std::string_view& text) {
    while (!text.empty()) {
        const size_t length = measureBlank(text);
        if (length == 0) return;
        text.remove_prefix(length);
    }
}

std::optional<double> readPlainNumber(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    double value = 0;
    const auto [end, error] = fast_float::from_chars(word.data(), word.data() + word.size(), value);
    if (error == std::errc::invalid_argument || end != word.data() + word.size()) return std::nullopt;
    return value;
}

std::optional<double> readOddNumber(std::string_view word) {
    std::string plain = toLower(word);
    // Microsoft's C library prints 1.#INF, 1.#QNAN and -1.#IND.
    if (plain.contains(".#") || plain.contains(",#")) return NAN;
    if (plain.ends_with(',') || plain.ends_with(';')) plain.pop_back();
    if (constexpr std::string_view minus = "\u2212"; plain.starts_with(minus))
        plain.replace(0, minus.size(), "-");
    std::ranges::replace(plain, ',', '.');
    std::ranges::replace(plain, 'd', 'e');
    return readPlainNumber(plain);
}

}  // namespace

std::string_view takeLine(std::string_view& text) {
    const std::string_view line(text.begin(), std::ranges::find_if(text, isLineEnd));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : !text.empty());
    return line;
}

std::string_view takeWord(std::string_view& text) {
    skipBlanks(text);
    size_t length = 0;
    while (length < text.size() && measureBlank({text.data() + length, text.size() - length}) == 0) ++length;
    const std::string_view word(text.data(), length);
    text.remove_prefix(length);
    return word;
}

std::string_view trim(std::string_view text) {
    skipBlanks(text);
    while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
    return text;
}

std::string_view unquote(std::string_view text) {
    text = trim(text);
    const bool isQuoted = text.size() >= 2 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0];
    return isQuoted ? text.substr(1, text.size() - 2) : text;
}

bool isWord(std::string_view word, std::string_view lower) {
    return std::ranges::equal(word, lower,
                              [](char c, char l) { return c == l || (c >= 'A' && c <= 'Z' && c + 32 == l); });
}

std::optional<double> readNumber(std::string_view word) {
    if (const auto number = readPlainNumber(word)) return number;
    return readOddNumber(word);
}

}  // namespace shadelab
