#include "core/numbers.h"

#include <cstdio>
#include <cstdlib>

namespace shadelab {

std::optional<double> parseNumber(std::string_view text) {
    // strtod alone would also take hexadecimal, "inf" and "nan".
    if (text.find_first_not_of("0123456789+-.eE ") != text.npos) return std::nullopt;
    const std::string digits(text.substr(0, text.find_last_not_of(' ') + 1));
    char* end = nullptr;
    const double number = std::strtod(digits.c_str(), &end);
    if (digits.empty() || *end != '\0') return std::nullopt;
    return number;
}

std::string formatNumber(double value) {
    char text[32];
    std::snprintf(text, sizeof text, "%.15g", value);
    return text;
}

std::string spellNumber(double value) {
    if (value == 0) return "0";
    if (value < 0) return '-' + spellNumber(-value);
    char text[32];
    int decimals = 0;
    while (std::snprintf(text, sizeof text, "%.*e", decimals, value), std::strtod(text, nullptr) != value)
        ++decimals;
    std::string digits(text, std::string_view(text).find('e'));
    const int exponent = int(std::strtol(text + digits.size() + 1, nullptr, 10));
    if (exponent < -6 || exponent >= 21) return digits + (exponent < 0 ? "e" : "e+") + formatNumber(exponent);
    if (decimals > 0) digits.erase(1, 1);
    if (exponent < 0) return "0." + std::string(-exponent - 1, '0') + digits;
    return exponent >= decimals ? digits.append(exponent - decimals, '0') : digits.insert(exponent + 1, ".");
}

}  // namespace shadelab
