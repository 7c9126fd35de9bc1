// The standard library's converters are deprecated, and need a locale that the native tests can't count on.

#include "io/unicode.h"

#include <cstdint>

#include "io/bytes.h"

namespace shadelab {

void appendUtf8(char32_t character, std::string& text) {
    const int following = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    text += char((following == 0 ? 0 : 0xFF80 >> following) | character >> 6 * following);
    for (int i = following - 1; i >= 0; --i) text += char(0x80 | (character >> 6 * i & 0x3F));
}

bool isUtf8(std::string_view text) {
    int owed = 0;  // Bytes that the current character still needs.
    for (const uint8_t byte : text) {
        const int ones = std::countl_one(byte);
        if ((ones == 1) != (owed > 0) || byte == 0xC0 || byte == 0xC1 || byte > 0xF4) return false;
        owed = ones == 1 ? owed - 1 : std::max(ones - 1, 0);
    }
    return owed == 0;
}

std::string toValidUtf8(std::string_view text) {
    if (isUtf8(text)) return std::string(text);
    std::string valid;
    for (const uint8_t byte : text) appendUtf8(byte, valid);
    return valid;
}

std::string decodeUtf16(std::string bytes) {
    const bool isBig = bytes.starts_with("\xFE\xFF");
    if (!isBig && !bytes.starts_with("\xFF\xFE")) return bytes;
    const auto unitAt = [&](size_t at) -> char32_t {
        return at + 1 >= bytes.size() ? 0
               : isBig                ? loadBig<uint16_t>(&bytes[at])
                                      : loadLittle<uint16_t>(&bytes[at]);
    };
    std::string text;
    text.reserve(bytes.size() / 2 + bytes.size() / 64);
    for (size_t at = 2; at + 1 < bytes.size(); at += 2) {
        char32_t character = unitAt(at);
        if (character >> 10 == 0xD800 >> 10 && unitAt(at + 2) >> 10 == 0xDC00 >> 10)
            character = 0x10000 + ((character & 0x3FF) << 10) + (unitAt(at += 2) & 0x3FF);
        appendUtf8(character, text);
    }
    return text;
}

}  // namespace shadelab
