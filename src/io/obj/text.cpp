#include "io/obj/text.h"

#include <cmath>
#include <cstdio>
#include <cstring>

#include "core/batches.h"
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

StatementCounts countStatements(std::string_view text) {
    StatementCounts counts;
    const auto isAlone = [](auto before, auto after) {
        return ((before == '\n') | (before == '\r')) & (after <= ' ');
    };
    const auto count = [&](uint8_t before, char letter, uint8_t after) {
        counts.vertices += isAlone(before, after) && letter == 'v';
        counts.faces += isAlone(before, after) && letter == 'f';
    };
    if (text.size() >= 2) count('\n', text[0], text[1]);
    constexpr size_t stretch = 128 * sizeof(Block);  // Few enough blocks to count in bytes.
    const size_t stretches = text.size() < 2 ? 0 : (text.size() - 2) / stretch;
    const auto countStretch = [&](uint32_t index) {
        Block vertices{}, faces{};
        const char* const first = text.data() + index * stretch;
        for (const char* at = first; at < first + stretch; at += sizeof(Block)) {
            const Block letters = loadBlock(at + 1) & Block(isAlone(loadBlock(at), loadBlock(at + 2)));
            vertices -= Block(letters == 'v');
            faces -= Block(letters == 'f');
        }
        for (size_t lane = 0; lane < sizeof(Block); ++lane)
            counts.vertices += vertices[lane], counts.faces += faces[lane];
    };
    forEachIndex<64>(stretches, countStretch);
    for (text.remove_prefix(stretches * stretch); text.size() >= 3; text.remove_prefix(1))
        count(text[0], text[1], text[2]);
    return counts;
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
