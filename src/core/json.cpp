#include "core/json.h"

#include <cmath>

#include "core/numbers.h"

namespace shadelab {

void JsonWriter::separate() {
    if (!json_.empty() && !std::string_view("{[:").contains(json_.back())) json_ += ',';
}

JsonWriter& JsonWriter::open(char bracket) {
    separate();
    json_ += bracket;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
    json_ += bracket;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    return text(name).close(':');
}

JsonWriter& JsonWriter::text(std::string_view value) {
    constexpr std::string_view hex = "0123456789abcdef";
    open('"');
    for (const char c : value) {
        const auto code = static_cast<unsigned char>(c);
        if (code < 0x20 || c == '"' || c == '\\') {
            json_ += {'\\', 'u', '0', '0', hex[code >> 4], hex[code & 15]};
        } else {
            json_ += c;
        }
    }
    return close('"');
}

JsonWriter& JsonWriter::boolean(bool value) {
    separate();
    json_ += value ? "true" : "false";
    return *this;
}

JsonWriter& JsonWriter::number(double value) {
    separate();
    json_ += std::isfinite(value) ? formatNumber(value) : "null";
    return *this;
}

}  // namespace shadelab
