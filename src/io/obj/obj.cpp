#include "io/obj/obj.h"

#include <tiny_obj_loader.h>

#include <charconv>
#include <istream>
#include <map>
#include <set>

#include "core/text.h"
#include "io/colors.h"
#include "io/limits.h"
#include "io/messages.h"
#include "io/obj/bare_lines.h"
#include "io/obj/text.h"
#include "io/words.h"

namespace shadelab {
namespace {

// Browsers switch to optimised code only between calls, so the text is handed over in pieces.
constexpr size_t pieceBytes = 128 << 10;

/// From 1-based, or negative for "counting back from the latest". Absent, which is 0, gives `noIndex`.
uint32_t resolveIndex(int index, size_t count) {
    if (index >= 0) return uint32_t(index) - 1;
    return uint32_t(std::min(uint64_t(int64_t(count) + index), uint64_t(noIndex - 1)));
}

/// Whether the last line, which has no line ending, stops in the middle of a vertex or face.
bool endsMidStatement(std::string_view text) {
    std::string_view line = text.substr(text.find_last_of("\r\n") + 1);
    const Statement last = takeStatement(line);
    if (last.keyword == "v" || last.keyword == "vn") return countWords(mendNumbers(last.rest)) < 3;
    if (last.keyword != "f") return false;
    const std::string face = mendFace(last.rest);
    const std::vector<std::string_view> words = split(face, ' ');
    if (words.size() < 4) return true;
    // The last corner of "f 1/1/1 2/2/2 3/3" has fewer indices than any before it.
    const auto countIndices = [](std::string_view corner) {
        return std::ranges::count(corner, '/') - corner.ends_with('/');
    };
    return std::all_of(words.begin() + 1, words.end() - 1, [&](std::string_view corner) {
        return countIndices(words.back()) < countIndices(corner);
    });
}

class ObjReader {
public:
    explicit ObjReader(std::string_view text) : text_(text) {
        callbacks_.vertex_color_cb = [](void* self, double x, double y, double z, double r, double g,
                                        double b, bool hasColor) {
            static_cast<ObjReader*>(self)->addPosition({x, y, z});
            if (hasColor) static_cast<ObjReader*>(self)->addColor(dvec3(r, g, b));
        };
        callbacks_.normal_cb = [](void* self, double x, double y, double z) {
            static_cast<ObjReader*>(self)->polygons_.normals.emplace_back(x, y, z);
        };
        callbacks_.texcoord_cb = [](void* self, double u, double v, double) {
            static_cast<ObjReader*>(self)->polygons_.uvs.emplace_back(u, 1 - v);
        };
        callbacks_.index_cb = [](void* self, tinyobj::index_t* corners, int count) {
            static_cast<ObjReader*>(self)->addFace({corners, size_t(count)});
        };
    }

    Result<ObjFile> read(const Progress& progress) {
        const auto [vertices, faces] = countStatements(text_);
        if (faces > mostTriangles) return failTooManyTriangles();
        polygons_.corners.reserve(3 * faces);
        polygons_.positions.reserve(vertices);

        const std::string_view wholeLines = text_.substr(0, text_.find_last_of("\r\n") + 1);
        size_t reported = 0;
        for (std::string_view rest = text_; !rest.empty();) {
            statementStart_ = rest.data() - text_.data();
            if (const size_t bare =
                    readBare(wholeLines.substr(std::min(statementStart_, wholeLines.size())))) {
                rest.remove_prefix(bare);
            } else if (const size_t length = measurePlainLines(rest.substr(0, pieceBytes))) {
                parse(rest.substr(0, length), false);
                rest.remove_prefix(length);
            } else {
                readStatement(takeStatement(rest));
            }
            if (polygons_.triangleCount() > mostTriangles) return failTooManyTriangles();
            if (statementStart_ > reported + 8 * pieceBytes)
                progress("Reading", float(reported = statementStart_) / text_.size());
        }
        if (endsAmongSpareVertices()) {
            const std::string end = "it ends at " + lineAt(text_, text_.size());
            if (polygons_.faceCount > 0) return failCutShort(end + ", before the faces of its last vertices");
            return fail(end +
                        ", with points but no faces: it is a point cloud, or is cut short (truncated).");
        }
        finish();
        return std::move(file_);
    }

private:
    /// Whether the last line is vertex data with no line ending, and no face uses the last position.
    bool endsAmongSpareVertices() const {
        std::string_view line = text_.substr(text_.find_last_of("\r\n") + 1);
        const std::string keyword = takeStatement(line).keyword;
        if (keyword != "v" && keyword != "vt" && keyword != "vn") return false;
        return std::ranges::count(polygons_.corners, uint32_t(polygons_.positions.size() - 1)) == 0;
    }

    size_t readBare(std::string_view lines) {
        const size_t firstFace = polygons_.faceCount, length = readBareLines(lines, polygons_);
        paintFacesFrom(firstFace);
        return length;
    }

    void paintFacesFrom(size_t firstFace) {
        if (material_ == 0) return;
        polygons_.materialOfFace.resize(firstFace, 0);
        polygons_.materialOfFace.resize(polygons_.faceCount, material_);
    }

    void parse(std::string_view lines, bool isMended) {
        isMended_ = isMended;
        buffer_.show(lines);
        stream_.clear();
        tinyobj::LoadObjWithCallback(stream_, callbacks_, this);
    }

    /// The offset of the end of the line being parsed, or of the start of a mended statement.
    size_t currentOffset() const {
        if (isMended_) return statementStart_;
        const size_t next = buffer_.position() - text_.data();
        return next - (text_.substr(0, next).ends_with("\r\n") ? 2 : 1);
    }

    void readStatement(const Statement& statement) {
        const auto& [keyword, rest] = statement;
        if (keyword == "v" || keyword == "vn" || keyword == "vt") {
            std::string numbers = mendNumbers(rest);
            if (keyword == "v" && countWords(numbers) < 3) numbers = " 1e999";
            parse(keyword + ' ' + numbers, true);
        } else if (keyword == "f" || keyword == "fo") {
            parse(mendFace(rest), true);
        } else if (keyword == "usemtl") {
            const auto [entry, isNew] = materials_.emplace(unquote(rest), materials_.size());
            if (isNew) file_.materialNames.push_back(entry->first);
            material_ = entry->second;
        } else if (keyword == "o") {
            polygons_.parts.enter(polygons_.parts.addPart(unquote(dropComment(rest))), polygons_.faceCount);
        } else if (keyword == "g") {
            enterGroup(unquote(dropComment(rest)));
        } else if (keyword == "mtllib") {
            addLibraries(dropCommentAfterFile(rest));
        } else if (keyword == "#mrgb") {
            addPolypaint(rest);
        } else if (keyword == "l" || keyword == "curv" || keyword == "surf") {
            polygons_.hasLines = true;
        }
    }

    /// A repeated `g` continues its part.
    void enterGroup(std::string_view name) {
        if (groups_.isOverLimit) return;
        const auto [entry, isNew] = partOfGroup_.try_emplace(std::string(name));
        if (isNew) entry->second = groups_.addPart(name);
        groups_.enter(entry->second, polygons_.faceCount);
    }

    /// A space may part two names or be in one, so names are taken to end at ".mtl".
    void addLibraries(std::string_view names) {
        std::string_view rest = names;
        for (const char* start = names.data(); !rest.empty();) {
            const std::string word = toLower(takeWord(rest));
            if (!rest.empty() && !word.ends_with(".mtl") && !word.ends_with(".mtl\"")) continue;
            const std::string name(unquote({start, rest.data()}));
            if (!name.empty() && libraries_.insert(name).second) file_.libraries.push_back(name);
            start = rest.data();
        }
    }

    /// ZBrush's vertex colours: mask, red, green and blue in hexadecimal, for each vertex in turn.
    void addPolypaint(std::string_view digits) {
        for (uint32_t value = 0; digits.size() >= 8; digits.remove_prefix(8)) {
            if (std::from_chars(digits.data(), digits.data() + 8, value, 16).ptr != digits.data() + 8) return;
            polygons_.colors.emplace_back(uint8_t(value >> 16), uint8_t(value >> 8), uint8_t(value), 255);
        }
    }

    void addPosition(dvec3 position) {
        // tinyobjloader gives 0 for a coordinate that the line lacks.
        if (position.z == 0 && !isMended_ && isCurrentLineShort()) position.z = NAN;
        if (!isUsable(position) && polygons_.badPositionPlace.empty())
            polygons_.badPositionPlace = lineAt(text_, currentOffset());
        polygons_.positions.push_back(position);
    }

    bool isCurrentLineShort() const {
        const std::string_view before = text_.substr(0, currentOffset());
        return countWords(before.substr(before.find_last_of("\r\n") + 1)) < 4;
    }

    void addColor(vec3 color) {
        colors_.reserve(polygons_.positions.capacity());
        colors_.resize(polygons_.positions.size() - 1, vec3(NAN));
        colors_.push_back(color);
    }

    void addFace(std::span<const tinyobj::index_t> corners) {
        if (corners.size() < 3) {
            polygons_.hasLines = true;
            return;
        }
        for (const tinyobj::index_t& corner : corners) {
            if (corner.normal_index != 0)
                addAttribute(polygons_.normalOfCorner, corner.normal_index, polygons_.normals.size());
            if (corner.texcoord_index != 0)
                addAttribute(polygons_.uvOfCorner, corner.texcoord_index, polygons_.uvs.size());
            const uint32_t index = resolveIndex(corner.vertex_index, polygons_.positions.size());
            polygons_.corners.push_back(index);
            if (index > largestIndex_) largestIndex_ = index, largestIndexOffset_ = currentOffset();
        }
        polygons_.closeFace(corners.size());
        paintFacesFrom(polygons_.faceCount - 1);
    }

    void addAttribute(std::vector<uint32_t>& ofCorner, int index, size_t count) const {
        if (ofCorner.empty()) ofCorner.reserve(polygons_.corners.capacity());
        if (ofCorner.size() != polygons_.corners.size()) ofCorner.resize(polygons_.corners.size(), noIndex);
        ofCorner.push_back(resolveIndex(index, count));
    }

    /// Scripts often count from 0. The sign is that 0 is used, and the largest index is one too small.
    void mendCountingFromZero() {
        if (largestIndex_ != noIndex) return;
        uint32_t largest = 0;
        for (const uint32_t corner : polygons_.corners) largest = std::max(largest, corner + 1);
        if (largest + 1 != polygons_.positions.size()) return;
        for (auto* indices : {&polygons_.corners, &polygons_.normalOfCorner, &polygons_.uvOfCorner})
            for (uint32_t& index : *indices) ++index;
        polygons_.warnings.emplace_back(
            "its faces count each vertex index from 0, not from 1, and were read so.");
    }

    void finish() {
        mendCountingFromZero();
        if (polygons_.parts.runs.empty()) polygons_.parts = std::move(groups_);
        if (largestIndex_ >= polygons_.positions.size())
            polygons_.badIndexPlace = lineAt(text_, largestIndexOffset_);
        if (polygons_.uvOfCorner.empty()) polygons_.uvs.clear();
        if (polygons_.normalOfCorner.empty()) polygons_.normals.clear();
        // Three more numbers on a vertex are its normal, not its colour, when some are negative.
        const auto isNegative = [](vec3 color) { return std::min({color.r, color.g, color.b}) < -0.1f; };
        if (!colors_.empty() && std::ranges::none_of(colors_, isNegative))
            polygons_.colors = packColors(colors_);
    }

    std::string_view text_;
    ObjFile file_;
    Polygons& polygons_ = file_.polygons;
    std::vector<vec3> colors_;
    std::map<std::string, uint32_t> materials_{{"", 0}};
    std::set<std::string> libraries_;
    uint32_t material_ = 0;
    PartRuns groups_;  // The parts, if there is no `o`.
    std::map<std::string, uint32_t> partOfGroup_{{"", 0}};

    tinyobj::callback_t callbacks_;
    TextBuffer buffer_;
    std::istream stream_{&buffer_};

    bool isMended_ = false;
    size_t statementStart_ = 0;
    uint32_t largestIndex_ = 0;  // If any index is out of range, this one is.
    size_t largestIndexOffset_ = 0;
};

}  // namespace

Result<ObjFile> readObj(std::string_view text, const Progress& progress) {
    if (endsMidStatement(text)) return failCutShort("it ends in the middle of " + lineAt(text, text.size()));
    return ObjReader(text).read(progress);
}

}  // namespace shadelab
