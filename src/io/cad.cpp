#include "io/cad.h"

#include <map>

#include "core/text.h"
#include "io/bytes.h"
#include "io/colors.h"
#include "io/limits.h"
#include "io/messages.h"
#include "io/words.h"

namespace shadelab {
namespace {

/// IGES's lines are punched cards, with their section's letter in this column.
constexpr size_t sectionColumn = 72;

std::string_view withoutByteOrderMark(std::string_view text) {
    return text.substr(text.starts_with("\uFEFF") ? 3 : 0);
}

bool isCard(std::string_view line, char section) {
    return line.size() > sectionColumn && line[sectionColumn] == section &&
           readNumber(trim(line.substr(sectionColumn + 1, 7)));
}

/// With LF alone between the lines that are not blank, which is all that OpenCascade is sure to take.
std::string tidyLines(std::string_view text) {
    std::string tidy;
    tidy.reserve(text.size() + 1);
    while (!text.empty())
        if (const std::string_view line = takeLine(text); !trim(line).empty()) (tidy += line) += '\n';
    return tidy;
}

template <class T>
struct Array {
    std::string_view bytes;

    size_t size() const { return bytes.size() / sizeof(T); }
    T operator[](size_t index) const { return loadLittle<T>(&bytes[index * sizeof(T)]); }
};

/// OpenCascade calls a shape that has no name by its type.
std::string_view withoutPlaceholder(std::string_view name) {
    constexpr std::string_view types[] = {"COMPOUND", "COMPSOLID", "SOLID", "SHELL", "FACE"};
    return std::ranges::count(types, name) > 0 ? "" : name;
}

/// A solid's node or a face's triangles, and its colour.
struct Entry {
    double number;
    dvec3 color;
};

class TessellationReader {
public:
    explicit TessellationReader(std::span<const std::string> arrays)
        : names_(split(arrays[0], '\0')), parents_{arrays[1]}, solids_(arrays.subspan(2)) {
        std::ranges::transform(names_, names_.begin(), withoutPlaceholder);
    }

    Result<Polygons> read() {
        uint64_t triangles = 0;
        itemCounts_.resize(parents_.size());
        for (size_t node = 1; node < parents_.size(); ++node) ++itemCounts_[parents_[node]];
        for (size_t i = 0; i < solids_.size(); i += arraysPerSolid) {
            ++itemCounts_[nodeOf(i)];
            triangles += Array<glm::uvec3>{solids_[i + 4]}.size();
        }
        if (triangles > mostTriangles) return failTooManyTriangles();
        if (triangles == 0)
            return fail(
                "it has no faces to shade: it holds only curves or points, names parts that are in "
                "other files, or is damaged.");
        groupOfNode_.assign(parents_.size(), noGroup);
        for (size_t node = 1; node < parents_.size(); ++node) {
            const uint32_t outer = groupOfNode_[parents_[node]];
            groupOfNode_[node] = names_[node].empty() ? outer : polygons_.parts.addGroup(names_[node], outer);
        }
        for (size_t i = 0; i < solids_.size(); i += arraysPerSolid) addSolid(i);
        if (emptyFaces_ > 0)
            polygons_.warnings.push_back("left out " + countOf(emptyFaces_, "face") +
                                         " that could not be tessellated.");
        return std::move(polygons_);
    }

private:
    static constexpr size_t arraysPerSolid = 5;

    size_t nodeOf(size_t solid) const { return size_t(Array<Entry>{solids_[solid + 1]}[0].number); }

    /// A node that holds nothing but one solid is that part, and has the name that its author gave it. The
    /// solid's own is then at best that of its last feature. One without any name takes that of the nearest
    /// holder.
    uint32_t addPart(size_t solid) {
        const size_t node = nodeOf(solid);
        if (itemCounts_[node] == 1 && node > 0 && !names_[node].empty())
            return polygons_.parts.addPart(names_[node], groupOfNode_[parents_[node]]);
        std::string_view name = withoutPlaceholder(solids_[solid]);
        size_t holder = node;
        while (holder > 0 && names_[holder].empty()) holder = parents_[holder];
        if (name.empty()) name = names_[holder];
        return polygons_.parts.addPart(name, groupOfNode_[node]);
    }

    uint32_t findMaterial(dvec3 linear) {
        if (!isUsable(linear)) return 0;
        const Rgba8 color = packColor(toDisplay(linear));
        const auto [entry, isNew] =
            materials_.emplace(std::bit_cast<uint32_t>(color), polygons_.materials.size());
        if (isNew) polygons_.materials.push_back({vec3(color) / 255.0f, true});
        return entry->second;
    }

    void addSolid(size_t solid) {
        const Array<Entry> entries{solids_[solid + 1]};
        const Array<dvec3> positions{solids_[solid + 2]};
        const Array<vec3> normals{solids_[solid + 3]};
        const Array<uint32_t> indices{solids_[solid + 4]};
        const size_t firstVertex = polygons_.positions.size();
        polygons_.parts.enter(addPart(solid), polygons_.faceCount);
        for (size_t i = 0; i < positions.size(); ++i) {
            polygons_.positions.push_back(positions[i]);
            polygons_.normals.push_back(i < normals.size() ? normals[i] : vec3(0));
        }
        for (size_t i = 0; i < indices.size(); ++i) polygons_.corners.push_back(firstVertex + indices[i]);
        for (size_t face = 1; face < entries.size(); ++face) {
            const auto [triangles, color] = entries[face];
            emptyFaces_ += triangles == 0;
            polygons_.cadFaces.push_back({polygons_.faceCount, uint32_t(polygons_.cadFaces.size() + 1)});
            polygons_.faceCount += size_t(triangles);
            polygons_.materialOfFace.resize(polygons_.faceCount,
                                            findMaterial(isUsable(color) ? color : entries[0].color));
        }
    }

    std::vector<std::string_view> names_;
    Array<uint32_t> parents_;
    std::span<const std::string> solids_;
    std::vector<uint32_t> itemCounts_, groupOfNode_;
    std::map<uint32_t, uint32_t> materials_;
    size_t emptyFaces_ = 0;
    Polygons polygons_;
};

}  // namespace

bool isIges(std::string_view text) {
    text = withoutByteOrderMark(text).substr(0, 1024);
    std::string_view line;
    while (trim(line).empty() && !text.empty()) line = takeLine(text);
    return isCard(line, 'S') || isCard(line, 'G');
}

Result<std::string> checkStep(std::string_view text) {
    constexpr std::string_view end = "END-ISO-10303-21";
    const size_t last = text.rfind(end);
    if (last == text.npos) return failCutShort("it has no closing \"END-ISO-10303-21\"");
    return tidyLines(trim(text.substr(0, last))) + std::string(end) + ";\n";
}

Result<std::string> checkIges(std::string_view text) {
    text = withoutByteOrderMark(text);
    while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
    constexpr size_t lastColumns = 8;
    if (!text.substr(text.size() - std::min(text.size(), lastColumns)).contains('T'))
        return failCutShort("it has no closing Terminate line");
    return tidyLines(text);
}

Result<Polygons> readTessellation(std::span<const std::string> arrays) {
    return TessellationReader(arrays).read();
}

}  // namespace shadelab
