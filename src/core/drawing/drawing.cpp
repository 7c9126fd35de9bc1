#include "core/drawing/drawing.h"

#include <cassert>
#include <cstring>
#include <type_traits>

namespace shadelab {
namespace {

/// Walks all of a drawing's data in one order, for packing and unpacking alike. `Stream::copy` moves bytes
/// to or from its place, and `Stream::count` a list's size.
template <class Stream, class T>
void transfer(Stream& stream, T& value) {
    using Plain = std::remove_const_t<T>;
    const auto transferAll = [&](auto&... members) { (transfer(stream, members), ...); };
    if constexpr (std::is_trivially_copyable_v<Plain>) {
        stream.copy(&value, sizeof(T));
    } else if constexpr (std::is_same_v<Plain, Drawing>) {
        transferAll(value.style, value.strokes, value.fills, value.labels, value.groups, value.warnings);
    } else if constexpr (std::is_same_v<Plain, Strokes>) {
        Strokes::visitMembers(value, transferAll);
    } else if constexpr (std::is_same_v<Plain, Fill>) {
        transferAll(value.rings, value.color, value.opacity, value.part, value.group, value.isNote);
    } else if constexpr (std::is_same_v<Plain, Label>) {
        transferAll(value.text, value.position, value.size, value.degrees, value.color, value.anchor,
                    value.group);
    } else {
        stream.count(value);
        if constexpr (std::is_trivially_copyable_v<typename Plain::value_type>)
            stream.copy(value.data(), value.size() * sizeof(value[0]));
        else
            for (auto& item : value) transfer(stream, item);
    }
}

struct Packer {
    std::vector<uint8_t> bytes;

    void copy(const void* from, size_t size) {
        const auto* first = static_cast<const uint8_t*>(from);
        bytes.insert(bytes.end(), first, first + size);
    }
    void count(const auto& list) {
        const auto size = uint32_t(list.size());
        copy(&size, sizeof size);
    }
};

struct Unpacker {
    std::span<const uint8_t> bytes;

    void copy(void* to, size_t size) {
        assert(size <= bytes.size());
        if (size > 0) std::memcpy(to, bytes.data(), size);
        bytes = bytes.subspan(size);
    }
    void count(auto& list) {
        uint32_t size = 0;
        copy(&size, sizeof size);
        list.resize(size);
    }
};

}  // namespace

void Drawing::add(const Drawing& other, vec2 offset, const std::string& group) {
    const auto index = uint8_t(std::ranges::find(groups, group) - groups.begin());
    if (index == groups.size()) groups.push_back(group);
    for (Strokes::Stroke stroke : other.strokes.all()) {
        for (const vec2 point : other.strokes.pointsOf(stroke)) strokes.extend(point + offset);
        stroke.group = index;
        strokes.finish(stroke);
    }
    for (Fill fill : other.fills) {
        for (auto& ring : fill.rings)
            for (vec2& point : ring) point += offset;
        fill.group = index;
        fills.push_back(std::move(fill));
    }
    for (Label label : other.labels) {
        label.position += offset;
        label.group = index;
        labels.push_back(std::move(label));
    }
    for (const std::string& warning : other.warnings)
        if (std::ranges::find(warnings, warning) == warnings.end()) warnings.push_back(warning);
}

std::vector<uint8_t> packDrawing(const Drawing& drawing) {
    Packer packer;
    transfer(packer, drawing);
    return std::move(packer.bytes);
}

Drawing unpackDrawing(std::span<const uint8_t> bytes) {
    Drawing drawing;
    Unpacker unpacker{bytes};
    transfer(unpacker, drawing);
    return drawing;
}

}  // namespace shadelab
