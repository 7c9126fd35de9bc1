#include "io/3mf/xml.h"

#include <charconv>

#include "io/messages.h"
#include "io/paths.h"
#include "io/unicode.h"
#include "io/words.h"

namespace shadelab::threemf {
namespace {

/// A tag or comment is held until its end comes. Slicers put a painted triangle's whole pattern in one.
constexpr size_t longestMarkup = 16 << 20;

/// Of what stands between & and ;. Zero if it is none that XML defines.
char32_t decodeEntity(std::string_view name) {
    constexpr std::pair<std::string_view, char> named[] = {
        {"amp", '&'}, {"lt", '<'}, {"gt", '>'}, {"quot", '"'}, {"apos", '\''}};
    for (const auto& [known, character] : named)
        if (name == known) return uint8_t(character);
    if (!name.starts_with('#')) return 0;
    const bool isHex = name.starts_with("#x");
    uint32_t number = 0;
    std::from_chars(name.data() + 1 + isHex, name.data() + name.size(), number, isHex ? 16 : 10);
    return number <= 0x10FFFF ? number : 0;
}

class Scanner {
public:
    Scanner(std::string_view path, const TagHandler& handle)
        : name_(toValidUtf8(baseName(path))), handle_(handle) {}

    Result<> take(std::string_view piece) {
        pending_ += piece;
        std::string_view rest = pending_;
        for (size_t length = 1; length > 0; rest.remove_prefix(length)) {
            rest.remove_prefix(std::min(rest.find('<'), rest.size()));
            length = rest.starts_with("<!") || rest.starts_with("<?") ? measureAside(rest) : readTag(rest);
            if (!status_) return status_;
        }
        if (rest.size() > longestMarkup) return failMalformed(rest);
        pending_.erase(0, pending_.size() - rest.size());
        return {};
    }

    Result<> finish() const {
        if (!hasRoot_ && pending_.empty()) return failDamaged(name_ + " is not XML in UTF-8");
        if (depth_ > 0 || !pending_.empty())
            return failCutShort(name_ + " in it stops before its closing tag");
        return {};
    }

private:
    std::unexpected<std::string> failMalformed(std::string_view markup) const {
        return failDamaged(name_ + " is not well-formed XML at " + quote(markup));
    }

    // These give the length of the markup that `text` starts with, or 0 if its end has not come yet.

    static size_t measureAside(std::string_view text) {
        const std::string_view end = text.starts_with("<!-") ? "-->" : text.starts_with("<![") ? "]]>" : ">";
        const size_t at = text.find(end, 2);
        return at == text.npos ? 0 : at + end.size();
    }

    size_t readTag(std::string_view text) {
        if (text.size() < 2) return 0;
        const char *at = text.data() + 1, *const end = text.data() + text.size();
        const auto skipBlanks = [&] {
            while (at < end && isBlank(*at)) ++at;
        };
        const auto takeName = [&] {
            const char* start = at;
            for (; at < end && !isBlank(*at) && *at != '=' && *at != '/' && *at != '>'; ++at)
                if (*at == ':') start = at + 1;
            const std::string_view name(start, at);
            skipBlanks();
            return name;
        };
        Tag tag{.isEnd = *at == '/'};
        at += tag.isEnd;
        tag.name = takeName();
        attributes_.clear();
        while (at < end && *at != '/' && *at != '>') {
            const std::string_view name = takeName();
            if (at == end) return 0;
            const bool hasValue = *at++ == '=';
            skipBlanks();
            if (at == end) return 0;
            if (!hasValue || (*at != '"' && *at != '\'')) return status_ = failMalformed(text), 0;
            const char quotation = *at++, *const value = at;
            while (at < end && *at != quotation) ++at;
            if (at == end) return 0;
            attributes_.push_back({name, {value, at++}});
            skipBlanks();
        }
        const bool isEmpty = at < end && *at == '/';
        at += isEmpty;
        if (at == end) return 0;
        if (*at != '>' || tag.name.empty() || (tag.isEnd && depth_ == 0))
            return status_ = failMalformed(text), 0;

        hasRoot_ = true;
        depth_ += tag.isEnd ? -1 : !isEmpty;
        tag.attributes = attributes_;
        status_ = handle_(tag);
        if (isEmpty && status_) status_ = handle_({tag.name, true});
        return at + 1 - text.data();
    }

    std::string name_;
    const TagHandler& handle_;
    std::string pending_;
    std::vector<Tag::Attribute> attributes_;
    int64_t depth_ = 0;
    bool hasRoot_ = false;
    Result<> status_;
};

}  // namespace

std::string Tag::text(std::string_view attribute) const {
    constexpr size_t longestEntity = 12;
    std::string decoded;
    for (std::string_view rest = raw(attribute); !rest.empty();) {
        const size_t end = rest[0] == '&' ? rest.substr(0, longestEntity).find(';') : rest.npos;
        const char32_t character = end == rest.npos ? 0 : decodeEntity(rest.substr(1, end - 1));
        if (character == 0)
            decoded += rest[0];
        else
            appendUtf8(character, decoded);
        rest.remove_prefix(character == 0 ? 1 : end + 1);
    }
    return decoded;
}

Result<> scanXml(const ZipMember& member, const TagHandler& handle,
                 const std::function<void(size_t)>& onBytes) {
    Scanner scanner(member.name, handle);
    const Result<> scanned = streamMember(member, [&](std::string_view piece) {
        onBytes(piece.size());
        return scanner.take(piece);
    });
    return scanned ? scanner.finish() : scanned;
}

std::unexpected<std::string> failDamaged(const std::string& fault) {
    return fail("the 3MF is damaged: " + fault + '.');
}

}  // namespace shadelab::threemf
