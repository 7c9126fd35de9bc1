#include "io/3mf/model_file.h"

#include <charconv>

#include "io/colors.h"
#include "io/limits.h"
#include "io/messages.h"
#include "io/words.h"

namespace shadelab::threemf {
namespace {

double readValue(std::string_view text) {
    return readNumber(trim(text)).value_or(NAN);
}

/// #RRGGBB or #RRGGBBAA, in sRGB. Surfaces are opaque here.
Rgba8 readColor(std::string_view text) {
    uint32_t value = 0;
    text = trim(text);
    if (text.size() < 7 || std::from_chars(&text[1], text.data() + 7, value, 16).ptr != text.data() + 7)
        return noColor;
    return {value >> 16, value >> 8 & 255, value & 255, 255};
}

Result<double> readUnit(std::string_view name) {
    constexpr std::pair<std::string_view, double> units[] = {
        {"", 1},        {"micron", 0.001}, {"millimeter", 1}, {"centimeter", 10},
        {"inch", 25.4}, {"foot", 304.8},   {"meter", 1000}};
    for (const auto& [known, millimetres] : units)
        if (isWord(trim(name), known)) return millimetres;
    return failDamaged("its unit, " + quote(name) + ", is none of 3MF's");
}

Result<Placement> readPlacement(const Tag& tag) {
    Placement placement{tag.text("path"), readIndex(tag.raw("objectid"))};
    std::string_view numbers = trim(tag.raw("transform"));
    if (numbers.empty()) return placement;
    for (int i = 0; i < 12; ++i) {
        const double value = readValue(takeWord(numbers));
        if (!std::isfinite(value))
            return failDamaged("the transform " + quote(tag.raw("transform")) + " is not twelve numbers");
        placement.outerFromObject[i / 3][i % 3] = value;
    }
    return placement;
}

Texture readTexture(const Tag& tag) {
    const auto readWrap = [&](std::string_view attribute) {
        const std::string_view style = tag.raw(attribute);
        return style == "mirror"                     ? Wrap::Mirror
               : style == "clamp" || style == "none" ? Wrap::Clamp
                                                     : Wrap::Repeat;
    };
    return {tag.text("path"),
            {.wrapU = readWrap("tilestyleu"),
             .wrapV = readWrap("tilestylev"),
             .isNearest = tag.raw("filter") == "nearest"}};
}

uint32_t readFirstIndex(std::string_view list) {
    return readIndex(takeWord(list));
}

class ModelFileReader {
public:
    Result<> take(const Tag& tag) {
        if (tag.isEnd) {
            if (tag.name == "object") object_ = nullptr;
            return {};
        }
        if (object_) return takeInObject(tag);
        if (tag.name == "model") {
            const Result<double> unit = readUnit(tag.raw("unit"));
            if (!unit) return fail(unit.error());
            file.millimetresPerUnit = *unit;
        } else if (tag.name == "object") {
            const uint32_t item = readIndex(tag.raw("pindex"));
            object_ =
                &(file.objects[readIndex(tag.raw("id"))] = {tag.text("name"),
                                                            tag.raw("type") != "other",
                                                            {readIndex(tag.raw("pid")), {item, item, item}}});
        } else if (tag.name == "item") {
            return addPlacement(tag, file.build);
        } else {
            takeProperty(tag);
        }
        return {};
    }

    ModelFile file;

private:
    Result<> takeInObject(const Tag& tag) {
        if (tag.name == "vertex") {
            if (++vertices_ > mostVertices) return failTooManyVertices();
            object_->positions.emplace_back(readValue(tag.raw("x")), readValue(tag.raw("y")),
                                            readValue(tag.raw("z")));
        } else if (tag.name == "triangle") {
            if (++triangles_ > mostTriangles) return failTooManyTriangles();
            addTriangle(tag);
        } else if (tag.name == "component") {
            return addPlacement(tag, object_->components);
        } else if (tag.name == "beamlattice") {
            file.hasBeams = true;
        }
        return {};
    }

    void addTriangle(const Tag& tag) {
        for (const std::string_view corner : {"v1", "v2", "v3"})
            object_->corners.push_back(readIndex(tag.raw(corner)));
        if (tag.attributes.size() == 3 || tag.raw("p1").empty()) return;
        const auto readOr = [&](std::string_view attribute, uint32_t fallback) {
            return tag.raw(attribute).empty() ? fallback : readIndex(tag.raw(attribute));
        };
        const uint32_t first = readIndex(tag.raw("p1"));
        object_->paints.resize(object_->corners.size() / 3 - 1, object_->paint);
        object_->paints.push_back(
            {readOr("pid", object_->paint.group), {first, readOr("p2", first), readOr("p3", first)}});
    }

    Result<> addPlacement(const Tag& tag, std::vector<Placement>& placements) {
        // Each takes ten times the memory of its shortest tag.
        if (++placements_ > 10 * mostParts)
            return fail("it places over a million objects, which is over the limit.");
        Result<Placement> placement = readPlacement(tag);
        if (!placement) return fail(placement.error());
        placements.push_back(std::move(*placement));
        return {};
    }

    void takeProperty(const Tag& tag) {
        const std::string_view name = tag.name;
        if (name == "basematerials" || name == "colorgroup" || name == "texture2dgroup" ||
            name == "multiproperties") {
            group_ = &file.groups[readIndex(tag.raw("id"))];
            group_->texture = readIndex(tag.raw("texid"));
            group_->firstLayer = readFirstIndex(tag.raw("pids"));
        }
        if (name == "texture2d") file.textures[readIndex(tag.raw("id"))] = readTexture(tag);
        if (!group_) return;
        if (name == "base") group_->colors.push_back(readColor(tag.raw("displaycolor")));
        if (name == "color") group_->colors.push_back(readColor(tag.raw("color")));
        if (name == "tex2coord")
            group_->uvs.emplace_back(readValue(tag.raw("u")), 1 - readValue(tag.raw("v")));
        if (name == "multi") group_->itemsOfFirstLayer.push_back(readFirstIndex(tag.raw("pindices")));
    }

    Object* object_ = nullptr;
    PropertyGroup* group_ = nullptr;
    uint64_t vertices_ = 0, triangles_ = 0, placements_ = 0;
};

}  // namespace

uint32_t readIndex(std::string_view text) {
    uint32_t index = noIndex;
    if (std::from_chars(text.data(), text.data() + text.size(), index).ptr == text.data() + text.size())
        return index;
    const double value = readValue(text);
    return value >= 0 && value < noIndex && value == std::floor(value) ? uint32_t(value) : noIndex;
}

Result<ModelFile> readModelFile(const ZipMember& member, const std::function<void(size_t)>& onBytes) {
    ModelFileReader reader;
    if (auto scanned = scanXml(member, [&](const Tag& tag) { return reader.take(tag); }, onBytes); !scanned)
        return fail(scanned.error());
    return std::move(reader.file);
}

}  // namespace shadelab::threemf
