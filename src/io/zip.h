#pragma once

// Zip (PKWARE's APPNOTE 6.3) and gzip (RFC 1952), inflated by zlib.

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/geometry.h"
#include "core/result.h"

namespace shadelab {

bool isZip(std::string_view bytes);
bool isGzip(std::string_view bytes);

/// A file in a zip, whose bytes must outlive it.
struct ZipMember {
    std::string_view
        name;           ///< As stored. Writers forget the flag for UTF-8, so the bytes are the only guide.
    uint64_t size = 0;  ///< Unpacked.
    std::string_view packed;
    uint32_t checksum = 0;
    uint16_t method = 0;
    bool isLocked = false;
};

/// Without its folders.
Result<std::vector<ZipMember>> listZip(std::string_view bytes);

/// Hands over the member's bytes piece by piece, until `take` fails. The checksum is tested at the end.
Result<> streamMember(const ZipMember& member, const std::function<Result<>(std::string_view)>& take);

Result<std::string> readMember(const ZipMember& member);

/// Stops as soon as it is over the limit of input.
Result<std::string> gunzip(std::string_view bytes);

}  // namespace shadelab
