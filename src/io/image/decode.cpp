#include "io/image/decode.h"

#include <stb_image.h>

#include <memory>
#include <utility>

#include "io/bytes.h"
#include "io/format.h"
#include "io/image/sgi.h"
#include "io/limits.h"
#include "io/messages.h"

namespace shadelab {
namespace {

/// Past the end of a file stb_image reads zeros and carries on. FileMesh through this shows when it has.
struct Source {
    std::string_view rest;
    const char* readAhead = nullptr;  // stb_image's own buffer, which it fills as far as it can.
    bool hasRunOut = false;
};

constexpr stbi_io_callbacks sourceCallbacks{
    .read =
        [](void* user, char* into, int wanted) {
            Source& source = *static_cast<Source*>(user);
            if (!source.readAhead) source.readAhead = into;
            const int count = int(source.rest.copy(into, wanted));
            source.rest.remove_prefix(count);
            source.hasRunOut |= into == source.readAhead ? count == 0 : count < wanted;
            return count;
        },
    .skip =
        [](void* user, int count) {
            std::string_view& rest = static_cast<Source*>(user)->rest;
            rest.remove_prefix(std::min(size_t(count), rest.size()));
        },
    .eof = [](void* user) { return int(static_cast<Source*>(user)->rest.empty()); },
};

std::unexpected<std::string> failDamaged() {
    const std::string reason = stbi_failure_reason() ? stbi_failure_reason() : "";
    if (reason == "outofmem") return fail("there is not enough memory to decode the image.");
    return fail("the image is damaged or cut short (" + reason + ").");
}

std::unexpected<std::string> failUnreadable(std::string_view bytes) {
    if (auto impostor = describeImpostor(bytes)) return fail(*impostor);
    for (const char* start : {"\x89PNG", "\xFF\xD8", "BM"})
        if (bytes.starts_with(start))
            return fail("the image is damaged or cut short: its header can't be read.");
    constexpr std::pair<const char*, const char*> others[] = {
        {"\xABKTX", "KTX"}, {"DDS ", "DDS"}, {"II*", "TIFF"}, {"MM", "TIFF"}, {"8BPS", "Photoshop"}};
    std::string kind = "this is not an image in a supported format.";
    for (const auto& [start, name] : others)
        if (bytes.starts_with(start)) kind = std::string(name) + " images are not supported.";
    return fail(kind + " Save it as PNG, JPEG, BMP, TGA, WebP or SGI.");
}

/// The size in a WebP's first chunk, by Google's "WebP Container Specification". Zero if it has none.
ivec2 readWebpSize(std::string_view bytes) {
    if (bytes.size() < 32) return ivec2(0);
    const auto bits = [&](size_t offset) { return loadLittle<uint32_t>(&bytes[offset]); };
    if (bytes[15] == 'X') return ivec2(bits(24) & 0xFFFFFF, bits(27) & 0xFFFFFF) + 1;
    if (bytes[15] == 'L') return ivec2(bits(21) & 0x3FFF, bits(21) >> 14 & 0x3FFF) + 1;
    return {bits(26) & 0x3FFF, bits(26) >> 16 & 0x3FFF};
}

}  // namespace

Result<> checkImageSize(uint64_t width, uint64_t height) {
    if (width * height <= mostImagePixels) return {};
    return fail("the image is " + std::to_string(width) + " × " + std::to_string(height) +
                " pixels, over the limit of " + std::to_string(mostImagePixels >> 20) + " megapixels.");
}

Result<bool> isForBrowser(std::string_view bytes) {
    if (bytes.size() < 12) return false;
    ivec2 size(0);
    if (bytes.starts_with("RIFF") && bytes.substr(8).starts_with("WEBP"))
        size = readWebpSize(bytes);
    else if (bytes.starts_with("GIF8"))
        size = {loadLittle<uint16_t>(&bytes[6]), loadLittle<uint16_t>(&bytes[8])};
    else if (!bytes.substr(4).starts_with("ftypavi"))
        return false;
    if (auto fits = checkImageSize(size.x, size.y); !fits) return fail(fits.error());
    return true;
}

Result<Image> decodeImage(std::string_view bytes) {
    if (isSgi(bytes)) return readSgi(bytes);
    // stb_image gives no size for a PNG of over a gigabyte of pixels.
    if (bytes.starts_with("\x89PNG") && bytes.size() >= 24 && bytes.substr(12, 4) == "IHDR")
        if (auto fits = checkImageSize(loadBig<uint32_t>(&bytes[16]), loadBig<uint32_t>(&bytes[20])); !fits)
            return fail(fits.error());

    ivec2 size;
    int channels = 0;
    const auto* start = reinterpret_cast<const stbi_uc*>(bytes.data());
    if (!stbi_info_from_memory(start, int(bytes.size()), &size.x, &size.y, &channels) || size.x == 0 ||
        size.y == 0)
        return failUnreadable(bytes);
    // A BMP stored top row first has a negative height.
    if (auto fits = checkImageSize(std::abs(int64_t(size.x)), std::abs(int64_t(size.y))); !fits)
        return fail(fits.error());

    Source source{bytes};
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
        stbi_load_from_callbacks(&sourceCallbacks, &source, &size.x, &size.y, &channels, 4), stbi_image_free);
    if (source.hasRunOut) return failCutShort("the image ends before its last pixel");
    if (!decoded) return failDamaged();
    const auto* pixels = reinterpret_cast<const Rgba8*>(decoded.get());
    return Image{size, {pixels, pixels + size.x * size.y}};
}

}  // namespace shadelab
