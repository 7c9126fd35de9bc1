#include "io/ply/ply.h"

#include <utility>

#include "io/colors.h"
#include "io/limits.h"
#include "io/ply/values.h"
#include "io/unicode.h"

namespace shadelab {
namespace {

using namespace ply;

// Each batch is a call of its own: core/batches.h says why.
constexpr uint64_t itemsPerBatch = 8192;

uint32_t toIndex(double value) {
    return value >= 0 && value < noIndex ? uint32_t(value) : noIndex;
}

enum class Kind : uint8_t { Other, Vertex, Face, Strips };

Kind classify(const Element& element) {
    if (element.name == "vertex" || element.name == "vertices" || element.name == "point")
        return Kind::Vertex;
    if (!element.find(Corners)) return Kind::Other;
    if (element.name == "tristrips") return Kind::Strips;
    return element.name.starts_with("face") || element.name.starts_with("poly") ||
                   element.name.starts_with("tri")
               ? Kind::Face
               : Kind::Other;
}

template <class Values>
class PlyReader {
public:
    PlyReader(std::string_view bytes, const Header& header)
        : bytes_(bytes), header_(header), values_(bytes, header) {}

    Result<Polygons> read(const Progress& progress) {
        for (const std::string& name : header_.textureFiles) {
            polygons_.materials.back().texture = int(polygons_.textures.size());
            polygons_.materials.emplace_back();
            polygons_.textures.push_back({name});
        }
        for (const Element& element : header_.elements)
            if (auto items = readElement(element, progress); !items) return fail(items.error());
        if (header_.encoding == Encoding::Text) {
            values_.beginItem();
            if (std::isfinite(values_.read(Type::Double)))
                polygons_.warnings.push_back("it has more items than its header counts; those from " +
                                             values_.place() + " on are ignored.");
        }
        return std::move(polygons_);
    }

private:
    Result<> readElement(const Element& element, const Progress& progress) {
        if (element.properties.empty() || element.count == 0) return {};
        kind_ = classify(element);
        if (kind_ == Kind::Vertex && !polygons_.positions.empty()) kind_ = Kind::Other;
        if (kind_ == Kind::Vertex) {
            if (!element.find(X) || !element.find(Y)) return fail("its vertices have no x and y properties.");
            polygons_.positions.reserve(element.count);
        } else if (kind_ == Kind::Face) {
            if (element.count > mostTriangles) return failTooManyTriangles();
            polygons_.corners.reserve(3 * element.count);
        }
        polygons_.hasLines |= element.name == "edge" && !hasFaces();
        hasColor_ = kind_ != Kind::Other && element.find(Red) && element.find(Green) && element.find(Blue);
        hasNormal_ = element.find(NormalX);
        hasUv_ = element.find(U) && element.find(V);
        item_.assign(roleCount + element.properties.size(), 0);
        chooseFields(element);

        for (uint64_t done = 0; done < element.count;) {
            done += readBatch(element, std::min(itemsPerBatch, element.count - done));
            if (isBroken())
                return values_.explainFailure(quote(element.name) + " " + std::to_string(done + 1) + " of " +
                                              std::to_string(element.count));
            if (polygons_.triangleCount() > mostTriangles) return failTooManyTriangles();
            progress("Reading", 1 - float(values_.bytesLeft()) / bytes_.size());
        }
        if (hasColor_) {
            const float range = element.find(Red)->type == Type::Uint8 && !areFractions() ? 255 : 0;
            (kind_ == Kind::Vertex ? polygons_.colors : polygons_.faceColors) = packColors(colors_, range);
            colors_ = std::vector<vec3>();
        }
        return {};
    }

    /// Whether its value goes to the mesh itself. A lone "u" or "t" is just a number.
    bool isUsed(const Property& property) const {
        if (property.role >= Red && property.role <= Blue) return hasColor_;
        if (property.role == Ignored)
            return hasColor_ && (property.name == "a" || property.name.ends_with("alpha"));
        if (kind_ == Kind::Face)
            return property.role == TextureNumber || (hasNormal_ && property.role <= NormalZ);
        return property.role == U || property.role == V ? hasUv_ : true;
    }

    void chooseFields(const Element& element) {
        firstField_ = polygons_.fields.size();
        fieldSlots_.clear();
        if (kind_ != Kind::Vertex && kind_ != Kind::Face) return;
        for (const Property& property : element.properties) {
            if (property.isList || property.name.empty() || isUsed(property) ||
                polygons_.fields.size() == mostFields)
                continue;
            SourceField field{toValidUtf8(property.name), kind_ == Kind::Face};
            // MeshLab gives both vertices and faces a "quality".
            while (std::ranges::count(polygons_.fields, field.name, &SourceField::name) > 0)
                field.name += kind_ == Kind::Face ? " (faces)" : " (vertices)";
            field.values.resize(kind_ == Kind::Face ? polygons_.faceCount : 0, NAN);
            polygons_.fields.push_back(std::move(field));
            fieldSlots_.push_back(property.slot);
        }
    }

    void addFieldValues() {
        for (size_t i = 0; i < fieldSlots_.size(); ++i)
            polygons_.fields[firstField_ + i].values.push_back(float(item_[fieldSlots_[i]]));
    }

    bool hasFaces() const {
        return std::ranges::any_of(header_.elements,
                                   [](const Element& e) { return e.count > 0 && e.find(Corners); });
    }

    /// Text files sometimes declare bytes and hold 0 to 1.
    bool areFractions() const {
        return header_.encoding == Encoding::Text &&
               std::ranges::any_of(colors_, [](vec3 color) { return color != floor(color); });
    }

    bool isBroken() const { return values_.hasFailed() || hasBadList_; }

    /// Returns how many were read whole.
    [[gnu::noinline]] uint64_t readBatch(const Element& element, uint64_t count) {
        for (uint64_t i = 0; i < count; ++i) {
            const size_t firstCorner = polygons_.corners.size();
            values_.beginItem();
            for (const Property& property : element.properties) {
                if (property.isList)
                    readList(property);
                else
                    item_[property.slot] = values_.read(property.type);
            }
            if (isBroken()) return i;
            if (kind_ == Kind::Vertex) addVertex();
            if (kind_ == Kind::Face) addFace(firstCorner);
        }
        return count;
    }

    void readList(const Property& property) {
        const bool isCorners = property.role == Corners && kind_ == Kind::Face;
        const bool isInt32 = property.type == Type::Int32 || property.type == Type::Uint32;
        if (uint32_t corners[3];
            isCorners && isInt32 && sizeOf(property.countType) == 1 && values_.readTriangle(corners)) {
            for (const uint32_t corner : corners) polygons_.corners.push_back(corner);
            return;
        }
        const uint32_t count = toIndex(values_.read(property.countType));
        hasBadList_ |= count > values_.bytesLeft();
        if (hasBadList_) return;
        if (property.role == Corners && kind_ == Kind::Strips) return readStrips(count, property.type);
        if (property.role == CornerUvs) cornerUvs_.clear();
        for (uint32_t i = 0; i < count && !values_.hasFailed(); ++i) {
            const double value = values_.read(property.type);
            if (isCorners) polygons_.corners.push_back(toIndex(value));
            if (property.role == CornerUvs) cornerUvs_.push_back(float(value));
        }
    }

    /// A negative index starts a new strip, and a repeated one joins two.
    void readStrips(uint32_t count, Type type) {
        uint32_t a = 0, b = 0;
        for (uint32_t i = 0, length = 0; i < count && !values_.hasFailed(); ++i) {
            values_.allowLineBreak();
            const double value = values_.read(type);
            const uint32_t c = toIndex(value);
            length = value < 0 || value == noIndex ? 0 : length + 1;
            if (length >= 3 && a != b && b != c && a != c && polygons_.faceCount <= mostTriangles) {
                polygons_.corners.insert(polygons_.corners.end(),
                                         {length % 2 ? a : b, length % 2 ? b : a, c});
                polygons_.closeFace(3);
            }
            a = std::exchange(b, c);
        }
    }

    dvec3 triple(Role first) const { return {item_[first], item_[first + 1], item_[first + 2]}; }

    void addVertex() {
        if (!isUsable(triple(X)) && polygons_.badPositionPlace.empty())
            polygons_.badPositionPlace = values_.place();
        polygons_.positions.push_back(triple(X));
        addFieldValues();
        if (hasNormal_) polygons_.normals.emplace_back(triple(NormalX));
        if (hasUv_ && polygons_.uvOfCorner.empty()) polygons_.uvs.emplace_back(item_[U], 1 - item_[V]);
        if (hasColor_) colors_.emplace_back(triple(Red));
    }

    void addFace(size_t firstCorner) {
        const size_t count = polygons_.corners.size() - firstCorner;
        polygons_.closeFace(count);
        if (count < 3) return;
        addFieldValues();
        if (hasColor_) colors_.emplace_back(triple(Red));
        if (polygons_.textures.size() > 1 || item_[TextureNumber] != 0) {
            // The last material has no texture.
            polygons_.materialOfFace.resize(polygons_.faceCount - 1, 0);
            polygons_.materialOfFace.push_back(
                std::min<size_t>(toIndex(item_[TextureNumber]), polygons_.textures.size()));
        }
        if (cornerUvs_.size() != 2 * count || polygons_.textures.empty()) return;
        polygons_.uvOfCorner.resize(firstCorner, noIndex);
        for (size_t i = 0; i < count; ++i) {
            polygons_.uvOfCorner.push_back(polygons_.uvs.size());
            polygons_.uvs.emplace_back(cornerUvs_[2 * i], 1 - cornerUvs_[2 * i + 1]);
        }
    }

    std::string_view bytes_;
    const Header& header_;
    Values values_;
    Polygons polygons_;
    bool hasBadList_ = false;

    // Of the element being read.
    Kind kind_ = Kind::Other;
    bool hasColor_ = false, hasNormal_ = false, hasUv_ = false;
    std::vector<vec3> colors_;
    size_t firstField_ = 0;
    std::vector<size_t> fieldSlots_;

    // Of the item being read.
    std::vector<double> item_;
    std::vector<float> cornerUvs_;
};

}  // namespace

Result<Polygons> readPly(std::string_view bytes, const Progress& progress) {
    const Result<Header> header = readHeader(bytes);
    if (!header) return fail(header.error());
    if (header->encoding == Encoding::Text) return PlyReader<TextValues>(bytes, *header).read(progress);
    return PlyReader<BinaryValues>(bytes, *header).read(progress);
}

}  // namespace shadelab
