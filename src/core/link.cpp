#include "core/link.h"

#include <cctype>
#include <cmath>

#include "core/numbers.h"
#include "core/text.h"

namespace shadelab {
namespace {

constexpr size_t modelRow = Key("model").index;

/// As the URL Standard's form encoding, but a space is %20.
std::string encode(std::string_view text) {
    constexpr std::string_view hex = "0123456789ABCDEF";
    std::string encoded;
    for (const char c : text) {
        const auto code = uint8_t(c);
        if ((code < 128 && std::isalnum(code)) || std::string_view("*-._").contains(c)) {
            encoded += c;
        } else {
            encoded += {'%', hex[code >> 4], hex[code & 15]};
        }
    }
    return encoded;
}

std::string decode(std::string_view text) {
    std::string decoded;
    for (size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '%' && i + 2 < text.size() && std::isxdigit(uint8_t(text[i + 1])) &&
            std::isxdigit(uint8_t(text[i + 2]))) {
            const char digits[] = {text[i + 1], text[i + 2], '\0'};
            decoded += char(std::strtoul(digits, nullptr, 16));
            i += 2;
        } else {
            decoded += text[i] == '+' ? ' ' : text[i];
        }
    }
    return decoded;
}

/// Cuts out the middle, between whole UTF-8 characters.
std::string shorten(const std::string& text) {
    constexpr size_t kept = 80;
    if (text.size() <= 2 * kept) return text;
    const auto findStart = [&](size_t at) {
        while (at > 0 && (uint8_t(text[at]) & 0xc0) == 0x80) --at;
        return at;
    };
    return text.substr(0, findStart(kept)) + "…" + text.substr(findStart(text.size() - kept));
}

}  // namespace

std::string writePair(std::string_view key, const Value& value) {
    const std::string start = std::string(key) + '=';
    if (const bool* flag = std::get_if<bool>(&value)) return start + (*flag ? "true" : "false");
    const double* number = std::get_if<double>(&value);
    return start + encode(number ? spellNumber(*number) : std::get<std::string>(value));
}

std::string writeLink(const Settings& settings, const Settings& base) {
    const Settings defaults;
    std::string link;
    for (size_t row = 0; row < settingCount; ++row) {
        const Value& value = settings.at(row);
        if (value == defaults.at(row) && value == base.at(row)) continue;
        if (row == modelRow && settings.is("model", "file")) continue;
        link.append(link.empty() ? "" : "&").append(writePair(table::rows[row].key, value));
    }
    return link;
}

std::vector<Pair> splitLink(std::string_view link) {
    for (const char mark : {'#', '?'})
        if (link.starts_with(mark)) link.remove_prefix(1);
    std::vector<Pair> pairs;
    for (const std::string_view pair : split(link, '&')) {
        const size_t equals = pair.find('=');
        if (!pair.empty())
            pairs.push_back({decode(pair.substr(0, equals)),
                             equals == pair.npos ? std::string() : decode(pair.substr(equals + 1))});
    }
    return pairs;
}

LinkReading readLink(std::string_view link, Settings& settings) {
    LinkReading reading;
    for (const auto& [key, value] : splitLink(link)) {
        if (key == "model" && value == "file") continue;
        if (const Result<> parsed = settings.parse(key, value)) {
            reading.keys.push_back(key);
        } else {
            reading.problems.push_back(parsed.error());
        }
    }
    return reading;
}

std::string describeSkipped(const LinkReading& reading) {
    constexpr size_t mostShown = 3;
    const size_t count = reading.problems.size();
    if (count == 0) return {};
    std::string notice = "Some settings were skipped: ";
    for (size_t i = 0; i < std::min(count, mostShown); ++i)
        notice.append(i == 0 ? "" : "; ").append(shorten(reading.problems[i]));
    if (count > mostShown) notice += "; and " + formatNumber(double(count - mostShown)) + " more";
    return notice + '.';
}

}  // namespace shadelab
