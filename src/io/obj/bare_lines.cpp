#include "io/obj/bare_lines.h"

#include <fast_float/fast_float.h>

#include <array>

#include "io/bytes.h"
#include "io/words.h"

namespace shadelab {
namespace {

constexpr int wordBytes = 8;
/// No line that is read by words, with the last of those, is longer than this.
constexpr size_t longestShortLine = 3 * (3 + 2 * wordBytes) + 2 * wordBytes;

struct Digits {
    uint32_t value = 0;
    int count = 0;
};

/// The digits among the next eight bytes, up to the first that is none. All are read at once, which spares
/// a wrongly guessed branch for each number (Lemire 2021, "Number Parsing at a Gigabyte per Second").
[[gnu::always_inline]] inline Digits readDigits(const char* at) {
    constexpr uint64_t ones = 0x0101010101010101;
    uint64_t word = loadLittle<uint64_t>(at) ^ '0' * ones;
    const int count = std::countr_zero(((word + 0x76 * ones) | word) & 0x80 * ones) / 8;
    word = word << 4 * (wordBytes - count) << 4 * (wordBytes - count);  // Leading zeros fill it up.
    word = (word * (10 << 8 | 1) >> 8) & 0x00ff00ff00ff00ff;
    word = (word * (100 << 16 | 1) >> 16) & 0x0000ffff0000ffff;
    return {uint32_t(word * (10000ULL << 32 | 1) >> 32), count};
}

// These start after the keyword, and return the line's end, or null.

/// Numbers such as -12.345678. Their digits and their power of ten are exact doubles, so one division rounds
/// correctly (Clinger 1990, "How to Read Floating Point Numbers Accurately").
[[gnu::always_inline]] inline const char* readShortDecimals(const char* at, dvec3& position) {
    static constexpr std::array<double, wordBytes + 1> tens{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8};
    static constexpr std::array<double, 2> signs{1, -1};
    for (double* coordinate : {&position.x, &position.y, &position.z}) {
        const bool isNegative = at[1] == '-';
        const Digits whole = readDigits(at + 1 + isNegative);
        if (*at != ' ' || whole.count % wordBytes == 0) return nullptr;
        at += 1 + isNegative + whole.count;
        Digits fraction;
        if (*at == '.') {
            fraction = readDigits(at + 1);
            at += 1 + fraction.count;
        }
        const double scale = tens[fraction.count];
        *coordinate = (whole.value * scale + fraction.value) / scale * signs[isNegative];
    }
    return isLineEnd(*at) ? at : nullptr;
}

const char* readAnyDecimals(const char* at, const char* end, dvec3& position) {
    position = dvec3(NAN);
    for (int axis = 0; axis < 3; ++axis) {
        if (*at != ' ') return nullptr;
        at = fast_float::from_chars(at + 1, end, position[axis]).ptr;
    }
    return isLineEnd(*at) && isUsable(position) ? at : nullptr;
}

[[gnu::always_inline]] inline const char* readTriangle(const char* at, uint32_t vertexCount,
                                                       uint32_t* corners) {
    bool isSound = true;
    for (int k = 0; k < 3; ++k) {
        const Digits number = readDigits(at + 1);
        corners[k] = number.value - 1;
        isSound &= int(*at == ' ') & int(corners[k] < vertexCount);
        at += 1 + number.count;
    }
    return isSound && isLineEnd(*at) ? at : nullptr;
}

}  // namespace

[[gnu::noinline]] size_t readBareLines(std::string_view text, Polygons& polygons) {
    if (text.size() <= longestShortLine) return 0;
    const char* const end = text.data() + text.size();
    constexpr size_t mostLines = 1024;
    std::array<uint32_t, 3 * mostLines> corners;  // NOLINT(*-member-init): most calls fill few of them
    size_t triangles = 0;
    const char* line = text.data();
    for (size_t lines = 0; lines < mostLines && line < end - longestShortLine; ++lines) {
        const char* lineEnd = nullptr;
        if (*line == 'f') {
            lineEnd = readTriangle(line + 1, polygons.positions.size(), &corners[3 * triangles]);
            triangles += lineEnd != nullptr;
        } else if (*line == 'v') {
            dvec3 position;
            lineEnd = readShortDecimals(line + 1, position);
            if (!lineEnd) lineEnd = readAnyDecimals(line + 1, end, position);
            if (lineEnd) polygons.positions.push_back(position);
        } else if (isLineEnd(*line)) {
            lineEnd = line;
        }
        if (!lineEnd) break;
        line = lineEnd + 1;
    }
    polygons.addTriangles(std::span(corners).first(3 * triangles));
    return line - text.data();
}

}  // namespace shadelab
