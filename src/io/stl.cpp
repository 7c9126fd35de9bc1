#include "io/stl.h"

#include <utility>

#include "core/batches.h"
#include "io/bytes.h"
#include "io/colors.h"
#include "io/limits.h"
#include "io/messages.h"
#include "io/words.h"

namespace shadelab {
namespace {

constexpr size_t headerBytes = 84, recordBytes = 50, trianglesPerBatch = 8192;

/// STL repeats each vertex about six times, mostly soon after its first use. Remembering recent ones in a
/// table small enough for the processor's cache spares the real weld most of its work and memory.
template <class Point>
class CornerList {
public:
    explicit CornerList(Polygons& polygons) : polygons_(polygons) {}

    void add(Point position) {
        const auto bits = std::bit_cast<glm::uvec3>(vec3(position));
        const uint64_t mixed =
            bits.x * 0x9E3779B97F4A7C15 + bits.y * 0xC2B2AE3D27D4EB4F + bits.z * 0xD6E8FEB86659FD93;
        Entry& recent = recent_[mixed >> (64 - tableBits)];
        if (recent.position != position) {
            recent = {position, uint32_t(polygons_.positions.size())};
            polygons_.positions.emplace_back(position);
        }
        polygons_.corners.push_back(recent.index);
    }

private:
    struct Entry {
        Point position{NAN};
        uint32_t index = noIndex;
    };
    static constexpr int tableBits = 15;
    Polygons& polygons_;
    std::vector<Entry> recent_ = std::vector<Entry>(1 << tableBits);
};

/// Text and padding don't start with a normal of length 1.
bool isFacet(std::string_view record) {
    return std::abs(length(loadLittle<vec3>(record.data())) - 1) < 0.01f;
}

Result<size_t> countTriangles(std::string_view bytes, std::vector<std::string>& warnings) {
    if (bytes.size() < headerBytes) return failCutShort("it ends inside its header");
    const size_t stated = loadLittle<uint32_t>(&bytes[80]);
    const std::string_view body = bytes.substr(headerBytes);
    if (stated > body.size() / recordBytes) return failCountBeyondFile(stated, "triangle");

    // Whatever follows the last byte that is not padding can only be the end of that record.
    const char padding = !body.empty() && isBlank(body.back()) ? body.back() : '\0';
    const char paddings[] = {padding, padding == '\n' ? '\r' : padding};
    const size_t used = body.find_last_not_of(paddings, body.npos, 2) + 1;
    if (stated > 0) {
        const size_t held = body.size() / recordBytes;
        if (held > stated && body.size() % recordBytes == 0 && isFacet(body.substr(stated * recordBytes)) &&
            isFacet(body.substr(body.size() - recordBytes))) {
            warnings.push_back("its header counts " + countOf(stated, "triangle") + ", but it holds " +
                               countOf(held, "triangle") + ". All are shown.");
            return held;
        }
        if (used >= (stated + 1) * recordBytes)
            warnings.push_back("its header counts " + countOf(stated, "triangle") + "; the " +
                               countOf(body.size() - stated * recordBytes, "byte") +
                               " after them are ignored.");
        return stated;
    }
    // A writer that streams may never go back to fill in the count.
    const size_t found = (used + recordBytes - 1) / recordBytes;
    if (found > body.size() / recordBytes) return failCutShort("it ends in the middle of a triangle");
    return found;
}

/// Two conventions put 5-bit channels in a record's last two bytes. Materialise Magics announces its own,
/// and a default colour, with COLOR= in the header; VisCAM and SolidView set the top bit.
std::vector<Rgba8> readFaceColors(std::string_view bytes, size_t count) {
    const size_t mark = bytes.substr(0, 76).find("COLOR=");
    const bool isMagics = mark != bytes.npos;
    std::vector<Rgba8> colors;
    forEachIndex(count, [&](size_t face) {
        const auto bits = loadLittle<uint16_t>(&bytes[headerBytes + face * recordBytes + 48]);
        const bool isFlagged = bits >> 15;
        if (!isMagics && (!isFlagged || (bits == 0xFFFF && colors.empty()))) return;
        const vec3 channels = vec3(bits & 31, bits >> 5 & 31, bits >> 10 & 31) / 31.0f;
        colors.resize(face, noColor);
        if (!isMagics)
            colors.push_back(packColor({channels.z, channels.y, channels.x}));
        else if (isFlagged || bits == 0)  // Many writers that name a default leave every record zero.
            colors.emplace_back(bytes[mark + 6], bytes[mark + 7], bytes[mark + 8], 255);
        else
            colors.push_back(packColor(channels));
    });
    return colors;
}

/// A call of its own for each batch: core/batches.h says why.
[[gnu::noinline]] void readRecords(std::string_view records, CornerList<vec3>& corners) {
    for (size_t at = 0; at < records.size(); at += recordBytes)
        for (size_t corner = 1; corner <= 3; ++corner)
            corners.add(loadLittle<vec3>(&records[at + 12 * corner]));
}

class TextStlReader {
public:
    explicit TextStlReader(std::string_view text) : text_(text), rest_(text) {}

    Result<Polygons> read(const Progress& progress) {
        while (!rest_.empty()) {
            if (auto batch = readBatch(); !batch) return fail(batch.error());
            if (polygons_.faceCount + pending_ > mostTriangles + 3) return failTooManyTriangles();
            progress("Reading", 1 - float(rest_.size()) / text_.size());
        }
        if (isInFacet_ || pending_ > 0 || (isInSolid_ && endsInsideWord("facet")))
            return failCutShort("it ends in the middle of a facet");
        if (isInSolid_)
            polygons_.warnings.emplace_back(
                "it has no closing \"endsolid\", so it may be cut short (truncated).");
        return std::move(polygons_);
    }

private:
    [[gnu::noinline]] Result<> readBatch() {
        for (size_t words = 0; words < 16 * trianglesPerBatch && !rest_.empty(); ++words) {
            const std::string_view word = takeWord(rest_);
            if (isWord(word, "vertex")) {
                if (auto vertex = readVertex(); !vertex) return vertex;
            } else if (isWord(word, "endloop") || isWord(word, "endfacet") || isWord(word, "facet")) {
                if (pending_ > 0) polygons_.closeFace(std::exchange(pending_, 0));
                isInFacet_ = !isWord(word, "endfacet");
            } else if (isWord(word, "solid") || isWord(word, "endsolid") || word.starts_with('#')) {
                if (!word.starts_with('#')) isInSolid_ = isWord(word, "solid");
                if (isWord(word, "endsolid")) isInFacet_ = false;
                const char* name = rest_.data();
                skipName();
                if (isWord(word, "solid"))
                    polygons_.parts.enter(polygons_.parts.addPart(unquote({name, rest_.data()})),
                                          polygons_.faceCount);
            } else if (isWord(word, "end")) {
                isInFacet_ = isInSolid_ = false;  // "end facet", "end solid"
                if (pending_ > 0) polygons_.closeFace(std::exchange(pending_, 0));
                takeLine(rest_);
            }
        }
        return {};
    }

    bool endsInsideWord(std::string_view lower) const {
        const std::string_view last = text_.substr(text_.find_last_of(" \t\r\n") + 1);
        return !last.empty() && isWord(last, lower.substr(0, last.size()));
    }

    /// A name may hold any word. It runs to the end of the line, unless the whole file is on one.
    void skipName() {
        for (std::string_view after = rest_; !after.empty(); rest_ = after) {
            const std::string_view word = takeWord(after);
            if (std::any_of(rest_.data(), word.data(), isLineEnd)) return;
            if (std::string_view next = after; isWord(word, "facet") && isWord(takeWord(next), "normal"))
                return;
        }
    }

    Result<> readVertex() {
        const size_t offset = rest_.data() - text_.data();
        dvec3 position;
        for (int axis = 0; axis < 3; ++axis) {
            const std::string_view word = takeWord(rest_);
            const std::optional<double> number = readNumber(word);
            if (!number && rest_.empty()) return failCutShort("it ends in the middle of a vertex");
            if (!number)
                return fail(lineAt(text_, offset) + ": a vertex needs three numbers, but has " + quote(word) +
                            ".");
            position[axis] = *number;
        }
        if (!isUsable(position) && polygons_.badPositionPlace.empty())
            polygons_.badPositionPlace = lineAt(text_, offset);
        corners_.add(position);
        ++pending_;
        return {};
    }

    std::string_view text_, rest_;
    Polygons polygons_;
    CornerList<dvec3> corners_{polygons_};
    size_t pending_ = 0;  // Corners of the facet being read.
    bool isInFacet_ = false, isInSolid_ = false;
};

}  // namespace

bool hasBinaryStlSize(std::string_view head, uint64_t fileSize) {
    if (head.size() < headerBytes) return false;
    const uint64_t count = loadLittle<uint32_t>(&head[80]);
    return count > 0 && fileSize == headerBytes + count * recordBytes;
}

Result<Polygons> readBinaryStl(std::string_view bytes, const Progress& progress) {
    Polygons polygons;
    const Result<size_t> count = countTriangles(bytes, polygons.warnings);
    if (!count) return fail(count.error());
    if (*count > mostTriangles) return failTooManyTriangles();

    polygons.faceCount = *count;
    polygons.corners.reserve(3 * *count);
    polygons.positions.reserve(*count);
    CornerList<vec3> corners(polygons);
    const std::string_view records = bytes.substr(headerBytes, *count * recordBytes);
    for (size_t done = 0; done < *count; done += trianglesPerBatch) {
        // Growing once, to the most that is left, needs less memory than doubling twice.
        if (polygons.positions.size() + 3 * trianglesPerBatch > polygons.positions.capacity())
            polygons.positions.reserve(polygons.positions.size() + 3 * (*count - done));
        readRecords(records.substr(done * recordBytes, trianglesPerBatch * recordBytes), corners);
        progress("Reading", float(done) / *count);
    }
    polygons.faceColors = readFaceColors(bytes, *count);
    return polygons;
}

Result<Polygons> readTextStl(std::string_view text, const Progress& progress) {
    return TextStlReader(text).read(progress);
}

}  // namespace shadelab
