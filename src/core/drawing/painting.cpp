#include "core/drawing/painting.h"

#include "core/parts/arrangement.h"
#include "core/parts/notes.h"
#include "core/sides.h"

namespace shadelab {
namespace {

/// Keys that start with these change no drawing. Any that is missing here only costs time.
constexpr std::string_view shadingKeys[] = {
    "light.",    "phong.", "gooch.",        "toon.",         "physical.",     "shadows",
    "occlusion", "fish.",  "custom.",       "compare",       "evaluate",      "antialias",
    "inspector", "paused", "camera.spin",   "camera.drag",   "export.",       "exercise.",
    "show.",     "ground", "lines.overlay", "model.normals", "model.together"};

bool changesDrawing(std::string_view key) {
    const auto begins = [&](std::string_view start) { return key.starts_with(start); };
    return key != "mode" && key != "model" && std::ranges::none_of(shadingKeys, begins);
}

/// Fowler, Noll and Vo's FNV-1a.
class Hash {
public:
    void add(std::span<const std::byte> bytes) {
        for (const std::byte byte : bytes) value_ = (value_ ^ uint64_t(byte)) * 0x100000001b3;
    }
    void add(double number) {
        number += 0.0;  // A link has no −0.
        add(std::as_bytes(std::span(&number, 1)));
    }
    uint64_t value() const { return value_; }

private:
    uint64_t value_ = 0xcbf29ce484222325;
};

/// Whether the drawing has anything besides the model's own lines.
bool hasMarks(const Settings& settings) {
    return settings.flag("wireframe") || needsNotes(settings) || !settings.is("sheet", "off") ||
           (settings.flag("field.bar") && !settings.text("field").empty());
}

void visitMembers(auto& painting, const auto& visitValue, const auto& visitArray) {
    visitValue(painting.key);
    visitValue(painting.size);
    visitValue(painting.notes);
    visitValue(painting.paper);
    visitValue(painting.firstOfPatches);
    visitArray(painting.viewports);
    visitArray(painting.layers);
    visitArray(painting.guides);
    visitArray(painting.points);
}

}  // namespace

Rect Painting::bounds() const {
    Rect all;
    for (const Layer& layer : layers) all = all.joined(layer.bounds);
    return all;
}

vec2 measurePaper(const Settings& settings) {
    const vec2 sides = settings.is("sheet.paper", "a4")       ? vec2(297, 210)
                       : settings.is("sheet.paper", "a3")     ? vec2(420, 297)
                       : settings.is("sheet.paper", "letter") ? vec2(279.4, 215.9)
                                                              : vec2(431.8, 279.4);
    return settings.is("sheet.orientation", "landscape") ? sides : vec2(sides.y, sides.x);
}

uint64_t namePainting(const Settings& settings, ivec2 size) {
    const bool withLines = showsLines(settings);
    const ModeDescription& mode = findMode(settings.text("mode"));
    if (!mode.usesModel || !(withLines || (hasMarks(settings) && mode.quadrants(settings).empty()))) return 0;
    Hash hash;
    for (const int number : {size.x, size.y, int(withLines), int(isRowOnGround(settings))}) hash.add(number);
    for (size_t row = 0; row < settingCount; ++row) {
        if (!changesDrawing(table::rows[row].key)) continue;
        const Value& value = settings.at(row);
        const auto* text = std::get_if<std::string>(&value);
        if (text) hash.add(std::as_bytes(std::span(*text)));
        hash.add(text                                  ? double(text->size())
                 : std::holds_alternative<bool>(value) ? std::get<bool>(value)
                                                       : std::get<double>(value));
    }
    return hash.value() | 1;
}

LineStyle choosePens(const Settings& settings, float widthScale, bool withLines) {
    LineStyle style(settings, widthScale);
    for (const Pen pen : paintingOrder)
        if (!withLines && (pen < Pen::Wire || isHidden(pen))) style[pen].width = 0;
    return style;
}

std::string packPainting(const Painting& painting) {
    std::string bytes;
    const auto write = [&](const auto& value) {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    };
    visitMembers(painting, write, [&](const auto& array) {
        write(array.size());
        bytes.append(reinterpret_cast<const char*>(array.data()), std::span(array).size_bytes());
    });
    return bytes;
}

Painting unpackPainting(std::span<const std::byte> bytes) {
    const auto take = [&](std::span<std::byte> room) {
        std::ranges::copy(bytes.first(room.size()), room.begin());
        bytes = bytes.subspan(room.size());
    };
    const auto read = [&](auto& value) { take(std::as_writable_bytes(std::span(&value, 1))); };
    Painting painting;
    visitMembers(painting, read, [&](auto& array) {
        size_t count = 0;
        read(count);
        array.resize(count);
        take(std::as_writable_bytes(std::span(array)));
    });
    return painting;
}

}  // namespace shadelab
