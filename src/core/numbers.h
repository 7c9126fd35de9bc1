#pragma once

// Numbers to text and back. The viewer takes these from the browser: see entries/viewer/numbers.cpp.

#include <optional>
#include <string>
#include <string_view>

namespace shadelab {

/// A decimal number with nothing but spaces around it.
std::optional<double> parseNumber(std::string_view text);

/// Up to 15 significant digits, without trailing zeros.
std::string formatNumber(double value);

/// As ECMAScript's Number::toString, which wrote the first links: the fewest digits that read back exactly,
/// with an exponent below 10^-6 and from 10^21.
std::string spellNumber(double value);

}  // namespace shadelab
