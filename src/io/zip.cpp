#include "io/zip.h"

#include <zlib.h>

#include <cstdlib>
#include <memory>

#include "io/bytes.h"
#include "io/limits.h"
#include "io/messages.h"
#include "io/paths.h"

namespace shadelab {
namespace {

constexpr uint16_t stored = 0, deflated = 8, aesEncrypted = 99;
/// Deflate can do no better, so a larger stated size is false.
constexpr uint64_t bestRatio = 1032;

std::unexpected<std::string> failDamaged(const std::string& what = "the zip") {
    return fail(what + " is damaged or cut short (truncated). Copy or download it again.");
}

/// A record's little-endian numbers. Those past its end are 0.
struct Record {
    std::string_view bytes;

    template <class T>
    uint64_t at(size_t offset) const {
        return offset + sizeof(T) <= bytes.size() ? loadLittle<T>(&bytes[offset]) : 0;
    }
    Record from(uint64_t offset) const { return {bytes.substr(std::min<uint64_t>(offset, bytes.size()))}; }
};

/// The central directory, which the records at the zip's end lead to.
Result<Record> findDirectory(Record zip) {
    constexpr size_t endBytes = 22, locatorBytes = 20;
    const size_t end = zip.bytes.rfind("PK\5\6");
    if (end == zip.bytes.npos || end + endBytes > zip.bytes.size()) return failDamaged();
    uint64_t size = zip.at<uint32_t>(end + 12), offset = zip.at<uint32_t>(end + 16);
    if (const Record locator = zip.from(end - locatorBytes); locator.bytes.starts_with("PK\6\7")) {
        const Record longEnd = zip.from(locator.at<uint64_t>(8));
        size = longEnd.at<uint64_t>(40), offset = longEnd.at<uint64_t>(48);
    }
    if (offset > end || size > end - offset) return failDamaged();
    return Record{zip.bytes.substr(offset, size)};
}

/// Zip64 keeps the numbers that overflow their places in an extra field, in order.
void widen(Record extras, std::initializer_list<uint64_t*> numbers) {
    while (extras.bytes.size() >= 4 && extras.at<uint16_t>(0) != 1)
        extras = extras.from(4 + extras.at<uint16_t>(2));
    size_t next = 4;
    for (uint64_t* number : numbers)
        if (*number == UINT32_MAX) *number = extras.at<uint64_t>(next), next += 8;
}

/// Calls `take` with each piece. `windowBits` tells zlib what wraps the data. Gives false for bad data.
Result<bool> inflateAll(std::string_view packed, int windowBits,
                        const std::function<Result<>(std::string_view)>& take) {
    z_stream stream{};
    stream.zalloc = [](void*, uInt count, uInt size) { return std::calloc(count, size); };
    stream.zfree = [](void*, void* memory) { std::free(memory); };
    if (inflateInit2(&stream, windowBits) != Z_OK) return fail("ran out of memory while unpacking it.");
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> owner(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = packed.size();
    std::string piece(std::min<uint64_t>(256 << 10, 64 + 16 * uint64_t(packed.size())), '\0');
    for (;;) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) return false;
        if (auto taken = take({piece.data(), piece.size() - stream.avail_out}); !taken)
            return fail(taken.error());
        if (status == Z_OK) continue;
        // A gzip file may be several, end to end.
        if (!isGzip(packed.substr(packed.size() - stream.avail_in))) return true;
        inflateReset(&stream);
    }
}

}  // namespace

bool isZip(std::string_view bytes) {
    return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6") || bytes.starts_with("PK\7\10");
}

bool isGzip(std::string_view bytes) {
    return bytes.starts_with("\x1F\x8B\x08");
}

Result<std::vector<ZipMember>> listZip(std::string_view bytes) {
    constexpr size_t entryBytes = 46, localBytes = 30;
    const Record zip{bytes};
    const Result<Record> directory = findDirectory(zip);
    if (!directory) return fail(directory.error());
    std::vector<ZipMember> members;
    for (Record entry = *directory; entry.bytes.starts_with("PK\1\2");) {
        const size_t nameBytes = entry.at<uint16_t>(28), extraBytes = entry.at<uint16_t>(30);
        if (entry.bytes.size() < entryBytes + nameBytes + extraBytes) return failDamaged();
        ZipMember member{.name = entry.bytes.substr(entryBytes, nameBytes),
                         .size = entry.at<uint32_t>(24),
                         .checksum = uint32_t(entry.at<uint32_t>(16)),
                         .method = uint16_t(entry.at<uint16_t>(10))};
        member.isLocked = (entry.at<uint16_t>(8) & 1) != 0 || member.method == aesEncrypted;
        uint64_t packedSize = entry.at<uint32_t>(20), offset = entry.at<uint32_t>(42);
        widen({entry.bytes.substr(entryBytes + nameBytes, extraBytes)}, {&member.size, &packedSize, &offset});

        const Record local = zip.from(offset);
        const Record data = local.from(localBytes + local.at<uint16_t>(26) + local.at<uint16_t>(28));
        if (!local.bytes.starts_with("PK\3\4") || packedSize > data.bytes.size()) return failDamaged();
        member.packed = data.bytes.substr(0, packedSize);
        // A stored file is as long as its data, whatever it claims. Sums of the others must not overflow.
        member.size = member.method == stored ? packedSize : std::min(member.size, uint64_t(1) << 40);
        if (!baseName(member.name).empty()) members.push_back(member);
        entry = entry.from(entryBytes + nameBytes + extraBytes + entry.at<uint16_t>(32));
    }
    if (members.empty() && !directory->bytes.empty() && !directory->bytes.starts_with("PK\1\2"))
        return failDamaged();
    return members;
}

Result<> streamMember(const ZipMember& member, const std::function<Result<>(std::string_view)>& take) {
    if (member.isLocked) return fail("the zip is locked with a password. Unpack it, and open its files.");
    if (member.method != stored && member.method != deflated)
        return fail("the zip is not compressed with Deflate. Unpack it, and open its files.");
    uint64_t size = 0;
    uLong checksum = 0;
    const auto takeChecked = [&](std::string_view piece) -> Result<> {
        size += piece.size();
        if (size > member.size) return failDamaged();
        checksum = crc32(checksum, reinterpret_cast<const Bytef*>(piece.data()), piece.size());
        return take(piece);
    };
    if (member.method == stored) {
        constexpr size_t pieceBytes = 256 << 10;
        for (size_t at = 0; at < member.packed.size(); at += pieceBytes)
            if (auto taken = takeChecked(member.packed.substr(at, pieceBytes)); !taken) return taken;
    } else if (!member.packed.empty()) {
        const Result<bool> isSound = inflateAll(member.packed, -MAX_WBITS, takeChecked);
        if (!isSound) return fail(isSound.error());
        if (!*isSound) return failDamaged();
    }
    if (size != member.size) return failDamaged();
    if (checksum != member.checksum)
        return fail(
            "the zip is damaged: its data does not match its checksum (CRC). Copy or download it again.");
    return {};
}

Result<std::string> readMember(const ZipMember& member) {
    if (auto fits = checkInputSize(member.size, "unpacked, it comes to"); !fits) return fail(fits.error());
    std::string bytes;
    bytes.reserve(std::min(member.size, bestRatio * member.packed.size()));
    const Result<> read = streamMember(member, [&](std::string_view piece) -> Result<> {
        bytes += piece;
        return {};
    });
    if (!read) return fail(read.error());
    return bytes;
}

Result<std::string> gunzip(std::string_view bytes) {
    constexpr int gzipWrapper = 16;
    std::string unpacked;
    // The last four bytes are the size, unless the file is cut short.
    const uint64_t stated = Record{bytes}.at<uint32_t>(bytes.size() - std::min<size_t>(bytes.size(), 4));
    unpacked.reserve(std::min({stated, bestRatio * bytes.size(), mostInputBytes}));
    const Result<bool> isSound = inflateAll(bytes, MAX_WBITS + gzipWrapper, [&](std::string_view piece) {
        Result<> fits = checkInputSize(unpacked.size() + piece.size(), "unpacked, it comes to at least");
        if (fits) unpacked += piece;
        return fits;
    });
    if (!isSound) return fail(isSound.error());
    if (!*isSound) return failDamaged("the gzip file");
    return unpacked;
}

}  // namespace shadelab
