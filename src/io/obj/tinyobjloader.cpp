// Compiles tinyobjloader. It spends half its time in three C library functions, which Emscripten's
// library doesn't tune for words of a few bytes, so it is given inline ones.

#include <cassert>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "io/words.h"

namespace {

template <size_t N>
[[gnu::always_inline]] inline bool isAmong(char c, const char (&set)[N]) {
    bool isFound = false;
    for (size_t i = 0; i + 1 < N; ++i) isFound |= c == set[i];
    return isFound;
}

template <size_t N>
[[gnu::always_inline]] inline size_t spanAmong(const char* text, const char (&set)[N]) {
    const char* end = text;
    while (isAmong(*end, set)) ++end;
    return end - text;
}

/// tinyobjloader's sets hold only blanks and the slash, which all sort before the digits.
template <size_t N>
[[gnu::always_inline]] inline size_t spanUntil(const char* text, const char (&set)[N]) {
    const char* end = text;
    while (*end > '/' || (*end != '\0' && !isAmong(*end, set))) ++end;
    return end - text;
}

/// NumPy saves indices as 1.2e+01. What is no whole number gives one that is out of range.
[[gnu::noinline]] int readOddInteger(const char* text) {
    const double value = shadelab::readNumber({text, spanUntil(text, "/ \t")}).value_or(NAN);
    return std::abs(value) < INT_MAX && value == std::floor(value) ? int(value) : INT_MAX;
}

/// Unlike atoi, it doesn't wrap around, and doesn't run on into the next word after "1//".
[[gnu::always_inline]] inline int readInteger(const char* text) {
    const char* digits = text + (*text == '-');
    const char* end = digits;
    unsigned value = 0;
    for (; unsigned(*end - '0') < 10; ++end) value = value * 10 + unsigned(*end - '0');
    if (end - digits > 9 || (*end != '/' && !shadelab::isBlank(*end))) return readOddInteger(text);
    return digits == text ? int(value) : -int(value);
}

}  // namespace

#define strspn spanAmong
#define strcspn spanUntil
#define atoi readInteger
#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>
