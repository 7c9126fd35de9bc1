#include "io/paths.h"

#include <cctype>
#include <charconv>

#include "core/text.h"
#include "io/unicode.h"

namespace shadelab {

std::string_view baseName(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

std::string_view folderOf(std::string_view path) {
    return path.substr(0, path.size() - baseName(path).size());
}

std::string_view withoutExtension(std::string_view path) {
    const size_t dot = path.find_last_of("./\\");
    return dot != path.npos && path[dot] == '.' ? path.substr(0, dot) : path;
}

std::string extensionOf(std::string_view path) {
    return toLower(path.substr(std::min(withoutExtension(path).size() + 1, path.size())));
}

std::string_view withoutGzip(std::string_view path) {
    return extensionOf(path) == "gz" ? withoutExtension(path) : path;
}

bool isWebAddress(std::string_view path) {
    const std::string start = toLower(path.substr(0, 8));
    return start.starts_with("http://") || start == "https://";
}

std::string decodeUri(std::string_view uri) {
    std::string decoded;
    for (size_t i = 0; i < uri.size(); ++i) {
        unsigned char byte = uri[i];
        const char* digits = uri.data() + i + 1;
        unsigned char escaped = 0;
        if (byte == '%' && i + 2 < uri.size() &&
            std::from_chars(digits, digits + 2, escaped, 16).ptr == digits + 2)
            byte = escaped, i += 2;
        decoded += char(byte);
    }
    return isUtf8(decoded) ? decoded : std::string(uri);
}

std::string encodeUri(std::string_view name) {
    constexpr std::string_view hex = "0123456789ABCDEF", plain = "-_.!~*'()";
    std::string encoded;
    for (const unsigned char c : toValidUtf8(name)) {
        if ((c < 0x80 && std::isalnum(c)) || plain.contains(char(c)))
            encoded += char(c);
        else
            encoded += {'%', hex[c >> 4], hex[c & 15]};
    }
    return encoded;
}

}  // namespace shadelab
