#include "io/ply/header.h"

#include <cmath>
#include <utility>

#include "core/text.h"
#include "io/messages.h"
#include "io/words.h"

namespace shadelab::ply {
namespace {

// Each value's spellings, between spaces.
constexpr std::pair<Type, std::string_view> typeNames[] = {
    {Type::Int8, " char int8 "},       {Type::Uint8, " uchar uint8 byte "}, {Type::Int16, " short int16 "},
    {Type::Uint16, " ushort uint16 "}, {Type::Int32, " int int32 "},        {Type::Uint32, " uint uint32 "},
    {Type::Int64, " int64 "},          {Type::Uint64, " uint64 "},          {Type::Float, " float float32 "},
    {Type::Double, " double float64 "}};
constexpr std::pair<Role, std::string_view> scalarNames[] = {{X, " x "},
                                                             {Y, " y "},
                                                             {Z, " z "},
                                                             {NormalX, " nx normal_x "},
                                                             {NormalY, " ny normal_y "},
                                                             {NormalZ, " nz normal_z "},
                                                             {Red, " red r diffuse_red "},
                                                             {Green, " green g diffuse_green "},
                                                             {Blue, " blue b diffuse_blue "},
                                                             {U, " s u texture_u texture_s "},
                                                             {V, " t v texture_v texture_t "},
                                                             {TextureNumber, " texnumber "}};
constexpr std::pair<Role, std::string_view> listNames[] = {
    {Corners, " vertex_indices vertex_index vertex_indexes indices vertices "},
    {CornerUvs, " texcoord texcoords "}};
constexpr std::pair<Encoding, std::string_view> encodingNames[] = {
    {Encoding::Text, " ascii "},
    {Encoding::Little, " binary_little_endian "},
    {Encoding::Big, " binary_big_endian "}};

template <class T, size_t N>
std::optional<T> lookUp(const std::pair<T, std::string_view> (&names)[N], std::string_view word) {
    const std::string padded = ' ' + toLower(word) + ' ';
    for (const auto& [value, spellings] : names)
        if (spellings.contains(padded)) return value;
    return std::nullopt;
}

std::optional<Property> readProperty(std::string_view words) {
    Property property;
    std::string_view typeName = takeWord(words);
    if (isWord(typeName, "list")) {
        const std::optional<Type> countType = lookUp(typeNames, takeWord(words));
        if (!countType) return std::nullopt;
        property = {.isList = true, .countType = *countType};
        typeName = takeWord(words);
    }
    const std::optional<Type> type = lookUp(typeNames, typeName);
    if (!type) return std::nullopt;
    property.type = *type;
    const std::string_view name = takeWord(words);
    property.role = (property.isList ? lookUp(listNames, name) : lookUp(scalarNames, name)).value_or(Ignored);
    property.name = name;
    return property;
}

/// False when the line makes no sense.
bool readLine(std::string_view keyword, std::string_view words, Header& header) {
    if (isWord(keyword, "format")) {
        const std::optional<Encoding> encoding = lookUp(encodingNames, takeWord(words));
        header.encoding = encoding.value_or(Encoding::Text);
        return encoding.has_value();
    }
    if (isWord(keyword, "element")) {
        const std::string name = toLower(takeWord(words));
        const double count = readNumber(takeWord(words)).value_or(-1);
        if (!(count >= 0 && count < 1e18) || count != std::floor(count)) return false;
        header.elements.push_back({name, uint64_t(count)});
    } else if (isWord(keyword, "property")) {
        std::optional<Property> property = readProperty(words);
        if (!property || header.elements.empty()) return false;
        Element& element = header.elements.back();
        if (element.find(property->role)) property->role = Ignored;
        property->slot =
            property->role == Ignored ? roleCount + element.properties.size() : size_t(property->role);
        element.properties.push_back(*property);
    } else if (isWord(keyword, "comment") && isWord(takeWord(words), "texturefile")) {
        header.textureFiles.emplace_back(unquote(words));  // MeshLab's convention.
    }
    return true;
}

Result<> checkCounts(const Header& header, uint64_t room) {
    const auto isFilled = [](const Element& element) { return element.count > 0; };
    if (std::ranges::count_if(header.elements, isFilled) == 1 && header.elements[0].find(X) &&
        isFilled(header.elements[0]))
        return failPointsOnly();
    const bool isText = header.encoding == Encoding::Text;
    room += isText;  // The last value needs no blank after it.
    for (const Element& element : header.elements) {
        uint64_t least = 0;  // Bytes an item.
        for (const Property& property : element.properties)
            least += isText ? 2 : sizeOf(property.isList ? property.countType : property.type);
        if (least > 0 && element.count > room / least)
            return failCountBeyondFile(element.count, quote(element.name) + " element");
        room -= element.count * least;
    }
    return {};
}

}  // namespace

Result<Header> readHeader(std::string_view bytes) {
    Header header;
    std::string_view rest = bytes;
    for (bool endsWithCr = false; !rest.empty();) {
        const size_t offset = bytes.size() - rest.size();
        const std::string_view line = takeLine(rest);
        std::string_view words = line;
        const std::string_view keyword = takeWord(words);
        if (isWord(keyword, "end_header")) {
            // Where lines end in CR alone, an LF after this one is the first byte of the data.
            header.length =
                std::min(bytes.size() - rest.size(), endsWithCr ? offset + line.size() + 1 : SIZE_MAX);
            if (auto counts = checkCounts(header, bytes.size() - header.length); !counts)
                return fail(counts.error());
            return header;
        }
        if (rest.empty()) break;
        if (!readLine(keyword, words, header))
            return fail(lineAt(bytes, offset) + ": the PLY header can't be understood: " + quote(line) + ".");
        endsWithCr = rest.data()[-1] == '\r';
    }
    return failCutShort("its header has no \"end_header\" line");
}

}  // namespace shadelab::ply
