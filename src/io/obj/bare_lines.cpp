#include "io/obj/bare_lines.h"

#include <fast_float/fast_float.h>

#include "io/words.h"

namespace shadelab {
namespace {

// These start after the keyword, and return the line's end, or null. That end stops their loops.

const char* readVertex(const char* at, const char* end, Polygons& polygons) {
    dvec3 position(NAN);
    for (int axis = 0; axis < 3; ++axis) {
        if (*at != ' ') return nullptr;
        at = fast_float::from_chars(at + 1, end, position[axis]).ptr;
    }
    if (!isLineEnd(*at) || !isUsable(position)) return nullptr;
    polygons.positions.push_back(position);
    return at;
}

const char* readTriangle(const char* at, Polygons& polygons) {
    constexpr int mostDigits = 9;  // More could overflow.
    uint32_t corners[3];
    for (uint32_t& corner : corners) {
        if (*at != ' ') return nullptr;
        const char* first = ++at;
        uint32_t number = 0;
        for (; unsigned(*at - '0') < 10; ++at) number = number * 10 + unsigned(*at - '0');
        corner = number - 1;
        if (at - first > mostDigits || corner >= polygons.positions.size()) return nullptr;
    }
    if (!isLineEnd(*at)) return nullptr;
    for (const uint32_t corner : corners) polygons.corners.push_back(corner);
    polygons.closeFace(3);
    return at;
}

}  // namespace

[[gnu::noinline]] size_t readBareLines(std::string_view text, size_t mostBytes, Polygons& polygons) {
    const char* const end = text.data() + text.size();
    const char* const stop = text.data() + std::min(mostBytes, text.size());
    const char* line = text.data();
    while (line < stop) {
        const char* lineEnd = *line == 'f'       ? readTriangle(line + 1, polygons)
                              : *line == 'v'     ? readVertex(line + 1, end, polygons)
                              : isLineEnd(*line) ? line
                                                 : nullptr;
        if (!lineEnd) break;
        line = lineEnd + 1;
    }
    return line - text.data();
}

}  // namespace shadelab
