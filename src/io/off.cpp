#include "io/off.h"

#include <cmath>

#include "core/text.h"
#include "io/colors.h"
#include "io/limits.h"
#include "io/messages.h"
#include "io/words.h"

namespace shadelab {
namespace {

// Each batch is a call of its own: core/batches.h says why.
constexpr uint64_t itemsPerBatch = 8192;

/// Removes lines from `text` up to the first with data, and returns that without its comment.
std::string_view takeDataLine(std::string_view& text) {
    while (!text.empty()) {
        std::string_view line = takeLine(text);
        size_t comment = line.find('#');
        // Microsoft's C library prints 1.#INF.
        while (comment != line.npos && comment > 0 && line[comment - 1] == '.')
            comment = line.find('#', comment + 1);
        if (line = trim(line.substr(0, comment)); !line.empty()) return line;
    }
    return text;
}

/// The length of the keyword that a line starts with, [ST][C][N][4][n]OFF, or 0. Some data sets run it into
/// the counts.
size_t measureKeyword(std::string_view line) {
    const std::string start = toLower(line.substr(0, 10));
    const size_t at = start.find_first_not_of("stcn4");
    if (at == start.npos || start.compare(at, 3, "off") != 0) return 0;
    return at + 3 < start.size() && std::isalpha(uint8_t(start[at + 3])) ? 0 : at + 3;
}

bool isCount(double value) {
    return value >= 0 && value < 1e18 && value == std::floor(value);
}

class OffReader {
public:
    explicit OffReader(std::string_view text) : text_(text), rest_(text) {}

    Result<Polygons> read(const Progress& progress) {
        if (auto header = readHeader(); !header) return fail(header.error());
        for (uint64_t done = 0; done < vertices_ + faces_; done += itemsPerBatch) {
            if (auto batch = readBatch(done); !batch) return fail(batch.error());
            if (polygons_.triangleCount() > mostTriangles) return failTooManyTriangles();
            progress("Reading", 1 - float(rest_.size()) / text_.size());
        }
        // Edges may follow, which have two numbers each.
        if (readNumbers() && numbers_.size() > 3)
            polygons_.warnings.push_back("it has more items than its header counts; those from " + place() +
                                         " on are ignored.");
        polygons_.colors = packColors(vertexColors_);
        polygons_.faceColors = packColors(faceColors_);
        return std::move(polygons_);
    }

private:
    std::string place() const { return lineAt(text_, line_.data() - text_.data()); }

    Result<> parseLine(std::string_view words) {
        numbers_.clear();
        for (auto word = takeWord(words); !word.empty(); word = takeWord(words)) {
            const std::optional<double> number = readNumber(word);
            if (!number && rest_.empty() && words.empty())
                return failCutShort("it ends in the middle of " + place());
            if (!number) return fail(place() + ": " + quote(word) + " is not a number.");
            numbers_.push_back(*number);
        }
        return {};
    }

    Result<> readNumbers() { return parseLine(line_ = takeDataLine(rest_)); }

    Result<> readHeader() {
        line_ = takeDataLine(rest_);
        const std::string keyword = toLower(line_.substr(0, measureKeyword(line_)));
        std::string_view counts = trim(line_.substr(keyword.size()));
        if (toLower(counts).starts_with("binary"))
            return fail("binary OFF is not supported. Save it as text.");
        if (keyword.contains('4') || line_.substr(0, keyword.size()).ends_with("nOFF"))
            return fail("only OFF with three coordinates to a vertex is supported.");
        hasNormals_ = keyword.contains('n'), hasColors_ = keyword.contains('c');
        if (counts.empty()) counts = line_ = takeDataLine(rest_);
        if (auto numbers = parseLine(counts); !numbers) return numbers;
        if (numbers_.size() < 2 && rest_.empty()) return failCutShort("it ends inside its header");
        if (numbers_.size() < 2 || !isCount(numbers_[0]) || !isCount(numbers_[1]))
            return fail(place() + ": the numbers of vertices and faces belong here, not " + quote(counts) +
                        '.');
        vertices_ = uint64_t(numbers_[0]), faces_ = uint64_t(numbers_[1]);
        if (faces_ == 0 && vertices_ > 0) return failPointsOnly();
        // A vertex takes six bytes at the least, and a face four.
        if (vertices_ > (rest_.size() + 1) / 6) return failCountBeyondFile(vertices_, "point");
        if (faces_ > (rest_.size() + 1 - 6 * vertices_) / 4) return failCountBeyondFile(faces_, "face");
        if (faces_ > mostTriangles) return failTooManyTriangles();
        if (vertices_ > mostVertices) return failTooManyVertices();
        polygons_.positions.reserve(vertices_);
        polygons_.corners.reserve(3 * faces_);
        return {};
    }

    [[gnu::noinline]] Result<> readBatch(uint64_t first) {
        for (uint64_t item = first; item < std::min(first + itemsPerBatch, vertices_ + faces_); ++item) {
            if (auto numbers = readNumbers(); !numbers) return numbers;
            const bool isVertex = item < vertices_;
            if (isVertex ? addVertex() : addFace()) continue;
            const std::string name =
                isVertex ? "vertex " + std::to_string(item + 1) + " of " + std::to_string(vertices_)
                         : "face " + std::to_string(item + 1 - vertices_) + " of " + std::to_string(faces_);
            if (trim(rest_).empty()) return failCutShort("it ends in " + name);
            return fail(place() + ": " + name + " has too few numbers.");
        }
        return {};
    }

    dvec3 triple(size_t first) const {
        return first + 3 <= numbers_.size() ? dvec3(numbers_[first], numbers_[first + 1], numbers_[first + 2])
                                            : dvec3(NAN);
    }

    // These are false if the line has too few numbers.

    bool addVertex() {
        if (numbers_.size() < 3) return false;
        if (!isUsable(triple(0)) && polygons_.badPositionPlace.empty()) polygons_.badPositionPlace = place();
        polygons_.positions.push_back(triple(0));
        if (hasNormals_) polygons_.normals.emplace_back(triple(3));
        if (hasColors_) vertexColors_.emplace_back(triple(hasNormals_ ? 6 : 3));
        return true;
    }

    bool addFace() {
        if (numbers_.empty() || !isCount(numbers_[0]) || numbers_[0] >= double(numbers_.size())) return false;
        const auto count = size_t(numbers_[0]);
        for (size_t i = 1; i <= count; ++i) {
            const bool exists = isCount(numbers_[i]) && numbers_[i] < double(vertices_);
            if (!exists && polygons_.badIndexPlace.empty()) polygons_.badIndexPlace = place();
            polygons_.corners.push_back(exists ? uint32_t(numbers_[i]) : noIndex);
        }
        polygons_.closeFace(count);
        // A lone number after the corners is an index into a colour map that files don't carry.
        if (count >= 3 && numbers_.size() >= count + 4) {
            faceColors_.resize(polygons_.faceCount - 1, vec3(NAN));
            faceColors_.emplace_back(triple(count + 1));
        }
        return true;
    }

    std::string_view text_, rest_, line_;
    std::vector<double> numbers_;  // Of `line_`.
    uint64_t vertices_ = 0, faces_ = 0;
    bool hasNormals_ = false, hasColors_ = false;
    std::vector<vec3> vertexColors_, faceColors_;
    Polygons polygons_;
};

}  // namespace

bool isOff(std::string_view text, bool isNamedSo) {
    text = text.substr(0, 64 << 10);
    std::string_view line = takeDataLine(text);
    return measureKeyword(line) > 0 ||
           (isNamedSo && readNumber(takeWord(line)) && readNumber(takeWord(line)));
}

Result<Polygons> readOff(std::string_view text, const Progress& progress) {
    return OffReader(text).read(progress);
}

}  // namespace shadelab
