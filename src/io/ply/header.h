#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/geometry.h"
#include "core/result.h"

namespace shadelab::ply {

enum class Type : uint8_t { Int8, Uint8, Int16, Uint16, Int32, Uint32, Int64, Uint64, Float, Double };
enum class Encoding : uint8_t { Text, Little, Big };

inline size_t sizeOf(Type type) {
    constexpr uint8_t sizes[] = {1, 1, 2, 2, 4, 4, 8, 8, 4, 8};
    return sizes[size_t(type)];
}

/// What a property means, whichever of its names the file uses.
enum Role : uint8_t {
    Ignored,
    X,
    Y,
    Z,
    NormalX,
    NormalY,
    NormalZ,
    Red,
    Green,
    Blue,
    U,
    V,
    TextureNumber,
    Corners,
    CornerUvs,
    roleCount
};

struct Property {
    Role role = Ignored;
    Type type = Type::Float;
    bool isList = false;
    Type countType = Type::Uint8;
    std::string name;
    size_t slot = 0;  ///< Where an item's value is put: at its role, or if it has none, after the roles.
};

struct Element {
    std::string name;  ///< In lower case.
    uint64_t count = 0;
    std::vector<Property> properties;

    const Property* find(Role role) const {
        const auto found = std::ranges::find(properties, role, &Property::role);
        return found == properties.end() ? nullptr : &*found;
    }
};

struct Header {
    Encoding encoding = Encoding::Text;
    std::vector<Element> elements;
    std::vector<std::string> textureFiles;
    size_t length = 0;  ///< In bytes.
};

/// Also refuses a point cloud, and counts that the file has no room for.
Result<Header> readHeader(std::string_view bytes);

}  // namespace shadelab::ply
