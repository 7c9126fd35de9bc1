#include "io/obj/text.h"

#include <cmath>
#include <cstdio>
#include <cstring>

#include "core/text.h"
#include "io/words.h"

namespace shadelab {
namespace {

// The compilers turn operations on this type into SIMD instructions.
using Block = uint8_t __attribute__((vector_size(16)));

Block loadBlock(const char* bytes) {
    Block block;
    std::memcpy(&block, bytes, sizeof block);
    return block;
}

bool hasAny(auto mask) {
    uint64_t halves[2];
    std::memcpy(halves, &mask, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}

/// For one byte, or for each of a block's.
auto isOdd(auto c) {
    const auto isNumeric = ((c >= '-') & (c <= '9')) | (c == '+') | (c == 'e') | (c == 'E');
    const auto isSpace = (c == ' ') | (c == '\n') | (c == '\r') | (c == '\t');
    return (isNumeric | isSpace | (c == 'v') | (c == 't') | (c == 'n') | (c == 'f')) == 0;
}

bool isPlainNumber(std::string_view word) {
    return word.find_first_not_of("0123456789+-.,eE") == word.npos;
}

void appendNumber(std::string_view word, std::string& text) {
    const double value = readNumber(word).value_or(NAN);
    text += ' ';
    if (!std::isfinite(value)) {
        text += "1e999";
    } else if (isPlainNumber(word)) {
        for (const char c : word) text += c == ',' ? '.' : c;
    } else {
        char digits[32];
        std::snprintf(digits, sizeof digits, "%.17g", value);
        text += digits;
    }
}

}  // namespace

size_t measurePlainLines(std::string_view text) {
    size_t end = 0;
    while (end + sizeof(Block) <= text.size() && !hasAny(isOdd(loadBlock(&text[end])))) end += sizeof(Block);
    while (end < text.size() && !isOdd(uint8_t(text[end]))) ++end;
    while (end > 0 && !isLineEnd(text[end - 1])) --end;
    return end;
}

size_t countStatements(std::string_view text, char letter) {
    constexpr size_t batch = 128 * sizeof(Block);  // Few enough blocks to count in bytes.
    const auto starts = [&](auto before, auto first, auto after) {
        return ((before == '\n') | (before == '\r')) & (first == uint8_t(letter)) & (after <= ' ');
    };
    size_t count = text.size() >= 2 ? starts(uint8_t('\n'), uint8_t(text[0]), uint8_t(text[1])) : 0;
    for (; text.size() >= batch + 2; text.remove_prefix(batch)) {
        Block counts{};
        for (const char* at = text.data(); at < text.data() + batch; at += sizeof(Block))
            counts -= Block(starts(loadBlock(at), loadBlock(at + 1), loadBlock(at + 2)));
        for (size_t lane = 0; lane < sizeof(Block); ++lane) count += counts[lane];
    }
    for (; text.size() >= 3; text.remove_prefix(1))
        count += starts(uint8_t(text[0]), uint8_t(text[1]), uint8_t(text[2]));
    return count;
}

Statement takeStatement(std::string_view& text) {
    std::string joined(trim(takeLine(text)));
    // A comment that ends in a Windows folder name doesn't go on.
    while (joined.ends_with('\\') && !joined.starts_with('#')) {
        joined.back() = ' ';
        joined += trim(takeLine(text));
    }
    std::string_view rest = joined;
    const std::string_view keyword = takeWord(rest);
    return {toLower(keyword), std::string(trim(rest))};
}

std::string_view dropComment(std::string_view text) {
    // The # of "part#2" and of 3ds Max's "Material #25" starts none.
    for (size_t at = text.find('#', 1); at != text.npos; at = text.find('#', at + 1))
        if (isBlank(text[at - 1]) && text.find_first_of("0123456789", at) != at + 1)
            return trim(text.substr(0, at));
    return text;
}

std::string_view dropCommentAfterFile(std::string_view text) {
    const std::string_view name = dropComment(text);
    constexpr size_t longestExtension = 5;
    return name.substr(name.size() - std::min(name.size(), longestExtension)).contains('.') ? name : text;
}

std::string mendNumbers(std::string_view numbers) {
    for (size_t at = numbers.find('#'); at != numbers.npos; at = numbers.find('#', at + 1))
        if (at == 0 || (numbers[at - 1] != '.' && numbers[at - 1] != ',')) numbers = numbers.substr(0, at);

    std::string mended;
    if (countWords(numbers) == 1 && !readNumber(trim(numbers))) {
        for (const std::string_view word : split(trim(numbers), numbers.contains(';') ? ';' : ','))
            appendNumber(word, mended);
        return mended;
    }
    for (auto word = takeWord(numbers); !word.empty(); word = takeWord(numbers)) appendNumber(word, mended);
    return mended;
}

std::string mendFace(std::string_view corners) {
    corners = corners.substr(0, corners.find('#'));
    std::string line = "f";
    for (auto word = takeWord(corners); !word.empty(); word = takeWord(corners)) line.append(" ") += word;
    if (countWords(line) == 2) std::ranges::replace(line, ',', ' ');
    return line;
}

size_t countWords(std::string_view text) {
    size_t count = 0;
    while (!takeWord(text).empty()) ++count;
    return count;
}

}  // namespace shadelab
