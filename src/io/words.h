#pragma once

// Lines, words and numbers as people's tools spell them, for every text format.

#include <optional>
#include <string_view>

#include "core/geometry.h"

namespace shadelab {

/// Control characters count as blank, so padding and DOS's end-of-file mark are passed over.
inline bool isBlank(char c) {
    return uint8_t(c) <= ' ';
}

inline bool isLineEnd(char c) {
    return c == '\n' || c == '\r';
}

/// Removes the first line from `text`, with its LF, CRLF or CR, and returns it without them.
std::string_view takeLine(std::string_view& text);

/// Removes the first word from `text` and returns it. Empty when there is none.
std::string_view takeWord(std::string_view& text);

/// Without blanks at either end.
std::string_view trim(std::string_view text);

/// Without blanks or a pair of quotation marks around it.
std::string_view unquote(std::string_view text);

/// Ignores the case of ASCII letters in `word`. `lower` is in lower case.
bool isWord(std::string_view word, std::string_view lower);

/// Takes a plus sign, a decimal comma, Fortran's D exponent, and a comma or semicolon after the number.
/// Every spelling of NaN and infinity gives a value that is not finite.
std::optional<double> readNumber(std::string_view word);

}  // namespace shadelab
