#pragma once

// As much XML as 3MF allows itself: UTF-8, no DTD, and all data in attributes. A model's text runs to
// hundreds of megabytes, so it is scanned as it is inflated, which pugixml can't do. Expat can, but the
// releases that Debian carries are replaced too often to pin.

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "io/zip.h"

namespace shadelab::threemf {

/// An element's start or end. An empty element gives both. Names have lost their namespace's prefix.
struct Tag {
    struct Attribute {
        std::string_view name, value;
    };

    std::string_view name;
    bool isEnd = false;
    std::span<const Attribute> attributes;

    /// As it is written. Empty if there is no such attribute.
    std::string_view raw(std::string_view attribute) const {
        for (const Attribute& known : attributes)
            if (known.name == attribute) return known.value;
        return {};
    }

    /// With its entities decoded.
    std::string text(std::string_view attribute) const;
};

using TagHandler = std::function<Result<>(const Tag&)>;

/// Hands over each tag of a zip's member, until `handle` fails. `onBytes` is told each piece's length.
Result<> scanXml(
    const ZipMember& member, const TagHandler& handle,
    const std::function<void(size_t)>& onBytes = [](size_t) {});

std::unexpected<std::string> failDamaged(const std::string& fault);

}  // namespace shadelab::threemf
