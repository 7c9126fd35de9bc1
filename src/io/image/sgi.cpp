#include "io/image/sgi.h"

#include <span>

#include "io/bytes.h"
#include "io/image/decode.h"
#include "io/messages.h"

namespace shadelab {
namespace {

constexpr size_t headerBytes = 512;

struct Header {
    bool isRunLength;
    size_t sampleBytes, width, height, channels;
};

Result<Header> readHeader(std::string_view bytes) {
    if (bytes.size() < headerBytes) return failCutShort("it ends inside its header");
    const auto field = [&](size_t offset) { return size_t(loadBig<uint16_t>(&bytes[offset])); };
    const size_t dimensions = field(4);
    const Header header{.isRunLength = bytes[2] == 1,
                        .sampleBytes = uint8_t(bytes[3]),
                        .width = field(6),
                        .height = dimensions == 1 ? 1 : field(8),
                        // Writers of one channel may leave its count unset.
                        .channels = dimensions < 3 && (field(10) < 1 || field(10) > 4) ? 1 : field(10)};
    if (uint8_t(bytes[2]) > 1 || header.sampleBytes < 1 || header.sampleBytes > 2 || dimensions < 1 ||
        dimensions > 3 || header.width == 0 || header.height == 0)
        return fail("the SGI image is damaged: its header makes no sense.");
    if (header.channels < 1 || header.channels > 4)
        return fail("the SGI image has " + countOf(header.channels, "channel") + "; 1 to 4 are supported.");
    if (loadBig<uint32_t>(&bytes[104]) != 0)
        return fail("the SGI image is dithered or uses a colour map, which is not supported.");
    return header;
}

/// The bytes of one channel of one row, counted in the file's order: channel by channel, bottom row first.
Result<std::string_view> findRow(std::string_view bytes, const Header& header, uint64_t row) {
    uint64_t length = header.width * header.sampleBytes, start = headerBytes + row * length;
    if (header.isRunLength) {
        const uint64_t rows = header.height * header.channels;
        if (headerBytes + 8 * rows > bytes.size()) return failCutShort("it ends inside its table of rows");
        start = loadBig<uint32_t>(&bytes[headerBytes + 4 * row]);
        length = loadBig<uint32_t>(&bytes[headerBytes + 4 * (rows + row)]);
    }
    if (start + length > bytes.size()) return failCutShort("it ends before its last row");
    return bytes.substr(start, length);
}

/// False when the runs don't add up to the row.
bool decodeRow(std::string_view data, const Header& header, std::span<Rgba8> pixels, int channel) {
    const size_t step = header.sampleBytes;
    const auto sample = [&](size_t index) {
        return uint8_t(step == 1 ? data[index] : (loadBig<uint16_t>(&data[2 * index]) + 128) / 257);
    };
    while (!pixels.empty()) {
        size_t count = pixels.size();
        bool isLiteral = true;
        if (header.isRunLength) {
            if (data.size() < step) return false;
            count = data[step - 1] & 0x7F;
            isLiteral = data[step - 1] & 0x80;
            data.remove_prefix(step);
        }
        const size_t length = (isLiteral ? count : 1) * step;
        if (count == 0 || count > pixels.size() || length > data.size()) return false;
        for (size_t i = 0; i < count; ++i) pixels[i][channel] = sample(isLiteral ? i : 0);
        pixels = pixels.subspan(count);
        data.remove_prefix(length);
    }
    return true;
}

}  // namespace

bool isSgi(std::string_view bytes) {
    return bytes.starts_with("\x01\xDA");
}

Result<Image> readSgi(std::string_view bytes) {
    const Result<Header> header = readHeader(bytes);
    if (!header) return fail(header.error());
    const auto [isRunLength, sampleBytes, width, height, channels] = *header;
    if (auto size = checkImageSize(width, height); !size) return fail(size.error());
    for (size_t row = 0; row < height * channels; ++row)
        if (auto data = findRow(bytes, *header, row); !data) return fail(data.error());

    Image image{ivec2(width, height), std::vector(width * height, Rgba8(255))};
    for (size_t row = 0; row < height * channels; ++row) {
        const std::span pixels(&image.pixels[(height - 1 - row % height) * width], width);
        if (!decodeRow(*findRow(bytes, *header, row), *header, pixels, int(row / height)))
            return fail("the SGI image is damaged: a row's runs don't add up to its width.");
    }
    if (channels <= 2)
        for (Rgba8& pixel : image.pixels) pixel.g = pixel.b = pixel.r;
    return image;
}

}  // namespace shadelab
