#include "core/stamp.h"

#include <cstdlib>

#include "core/link.h"
#include "core/text.h"

namespace shadelab {
namespace {

using namespace std::string_view_literals;

constexpr unsigned long formatVersion = 1;
constexpr std::string_view versionKey = "version=";

/// What follows the first `marker`.
std::string_view skipPast(std::string_view text, std::string_view marker) {
    const size_t at = text.find(marker);
    return at == text.npos ? std::string_view() : text.substr(at + marker.size());
}

/// A text chunk is found by its type and keyword, and has its length in the four bytes before them.
std::string_view findInPng(std::string_view file) {
    constexpr std::string_view marker = "tEXtShadelab\0"sv;
    const size_t at = file.find(marker);
    if (at == file.npos || at < 4) return {};
    uint32_t length = 0;
    for (const char byte : file.substr(at - 4, 4)) length = length << 8 | uint8_t(byte);
    return skipPast(file.substr(at + 4, length), marker.substr(4));
}

/// The entry /Shadelab (…) of the document information dictionary.
std::string_view findInPdf(std::string_view file) {
    const std::string_view rest = skipPast(skipPast(file, "/Shadelab"), "(");
    return rest.substr(0, rest.find(')'));
}

/// The text of <metadata id="shadelab">. An editor may have given it a prefix, other attributes or spaces.
std::string findInSvg(std::string_view file) {
    std::string_view rest = skipPast(file, "metadata");
    while (!rest.empty()) {
        const std::string_view attributes = rest.substr(0, rest.find('>'));
        rest.remove_prefix(attributes.size());
        if (attributes.contains(R"(id="shadelab")")) break;
        rest = skipPast(rest, "metadata");
    }
    rest = skipPast(rest, ">");
    std::string stamp;
    for (std::string_view piece : split(trimSpaces(rest.substr(0, rest.find('<'))), '&')) {
        if (piece.starts_with("amp;")) piece.remove_prefix(4);
        stamp.append(stamp.empty() ? "" : "&").append(piece);
    }
    return stamp;
}

}  // namespace

std::string writeStamp(const Settings& settings) {
    // A figure of the default model names it, since a stamp without a model leaves the open one in place.
    Settings base;
    [[maybe_unused]] const Result<> isSet = base.parse("model", "file");
    const std::string link = writeLink(settings, base);
    return writePair("version", double(formatVersion)) + (link.empty() ? "" : "&") + link;
}

Result<std::string> readStamp(std::string_view file, std::string_view name) {
    const bool isPdf = file.starts_with("%PDF");
    const std::string stamp = isPdf                         ? std::string(findInPdf(file))
                              : file.starts_with("\x89PNG") ? std::string(findInPng(file))
                                                            : findInSvg(file);
    const size_t end = stamp.find('&');
    const std::string version(
        stamp.starts_with(versionKey) ? skipPast(std::string_view(stamp).substr(0, end), "=") : "");
    if (version.empty() || version.find_first_not_of("0123456789") != version.npos)
        return fail(std::string(name) + (isPdf ? " is a PDF" : " is an image") +
                    " with no Shadelab settings in it, not a model.");
    if (std::strtoul(version.c_str(), nullptr, 10) > formatVersion)
        return fail(std::string(name) + " holds settings in format " + version +
                    ", which needs a newer Shadelab.");
    return end == stamp.npos ? std::string() : stamp.substr(end + 1);
}

}  // namespace shadelab
