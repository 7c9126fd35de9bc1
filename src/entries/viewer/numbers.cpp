// Stands in for core/numbers.cpp, which the linker then leaves out. The C library's conversions would be a
// twentieth of the first download.

#include "core/numbers.h"

#include <emscripten/emscripten.h>

#include <cmath>

// clang-format off
EM_JS(double, readDecimal, (const char* text, size_t length), {
    return Number(UTF8ToString(text, length));
});
EM_JS(size_t, writeDecimal, (double value, int digits, char* text, size_t room), {
    return stringToUTF8(String(Number(value.toPrecision(digits))), text, room);
});
EM_JS_DEPS(numbers, "$UTF8ToString,$stringToUTF8");
// clang-format on

namespace shadelab {
namespace {

std::string write(double value, int digits) {
    char text[32];
    return {text, writeDecimal(value, digits, text, sizeof text)};
}

}  // namespace

std::optional<double> parseNumber(std::string_view text) {
    // Number() alone would also take hexadecimal, "Infinity" and no digits at all.
    if (text.find_first_not_of("0123456789+-.eE ") != text.npos || text.find_first_not_of(' ') == text.npos)
        return std::nullopt;
    const double number = readDecimal(text.data(), text.size());
    return std::isnan(number) ? std::nullopt : std::optional(number);
}

std::string formatNumber(double value) {
    return write(value, 15);
}

std::string spellNumber(double value) {
    return write(value, 17);
}

}  // namespace shadelab
