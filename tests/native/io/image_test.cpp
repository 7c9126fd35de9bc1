#include <unistd.h>

#include <cstdio>

#include "io/bytes.h"
#include "io/expect.h"
#include "io/image/decode.h"
#include "io/textures.h"

namespace shadelab::test {
namespace {

/// What ImageMagick's `convert` writes, given `arguments` in which "-" stands for `input` and then the
/// output.
std::string runImageMagick(const std::string& input, const std::string& arguments) {
    std::string path = testing::TempDir() + "shadelab-XXXXXX";
    const int file = mkstemp(path.data());
    EXPECT_EQ(write(file, input.data(), input.size()), std::ssize(input));
    close(file);
    std::string output;
    // NOLINTNEXTLINE(bugprone-command-processor): the command is the test's own.
    std::FILE* pipe = popen(("convert " + arguments + " <" + path).c_str(), "r");
    if (!pipe) return output;
    for (int byte = std::fgetc(pipe); byte != EOF; byte = std::fgetc(pipe)) output += char(byte);
    EXPECT_EQ(pclose(pipe), 0) << "convert " << arguments;
    std::remove(path.c_str());
    return output;
}

void expectImageMagicksPixels(const std::string& type, const std::string& bytes, int tolerance = 0) {
    const Result<Image> image = decodeImage(bytes);
    ASSERT_TRUE(image) << image.error();
    // Asked for 8 bits, some of its versions round down.
    const std::string expected = runImageMagick(bytes, type + ":- -auto-orient -depth 16 -endian MSB rgba:-");
    ASSERT_EQ(expected.size(), 8 * image->pixels.size());
    for (size_t i = 0; i < expected.size() / 2; ++i)
        ASSERT_NEAR(image->pixels[i / 4][int(i % 4)], std::round(loadBig<uint16_t>(&expected[2 * i]) / 257.0),
                    tolerance)
            << "pixel " << i / 4;
}

std::vector<SgiStyle> listSgiStyles(ivec2 size) {
    std::vector<SgiStyle> styles;
    for (const bool isRunLength : {false, true})
        for (const int sampleBytes : {1, 2})
            for (const int channels : {1, 2, 3, 4})
                styles.push_back({isRunLength, sampleBytes, channels, size});
    return styles;
}

/// A type that ImageMagick writes, and its options.
const std::pair<std::string, std::string> commonKinds[] = {
    {"png", ""},  {"png", "-interlace PNG"},   {"png8", ""}, {"png", "-colorspace Gray"},
    {"jpeg", ""}, {"jpeg", "-interlace JPEG"}, {"bmp3", ""}, {"bmp", ""},
    {"tga", ""},  {"tga", "-compress RLE"},    {"sgi", ""},  {"sgi", "-compress RLE"}};

std::string writeCommonKind(const std::string& type, const std::string& options) {
    return runImageMagick(writeSgi({.size = {20, 8}}),
                          "sgi:- -depth 8 -quality 95 " + options + " " + type + ":-");
}

TEST(Sgi, EveryKindDecodesAsInImageMagick) {
    for (const SgiStyle& style : listSgiStyles({300, 3})) {
        SCOPED_TRACE(testing::Message()
                     << style.isRunLength << " " << style.sampleBytes << " " << style.channels);
        expectImageMagicksPixels("sgi", writeSgi(style));
    }
    expectImageMagicksPixels("sgi", writeSgi({.channels = 1, .size = {7, 1}}));
}

TEST(Sgi, ACutAtAnyByteIsRefused) {
    for (const SgiStyle& style : listSgiStyles({6, 2})) {
        const std::string bytes = writeSgi(style);
        for (size_t size = 2; size < bytes.size(); ++size)
            ASSERT_TRUE(isRefused(decodeImage(bytes.substr(0, size)), "cut short")) << size;
    }
}

TEST(Sgi, RunsThatOverflowTheirRowAreRefused) {
    std::string bytes = writeSgi({.isRunLength = true, .channels = 1, .size = {5, 1}});
    bytes[520] = 6;
    EXPECT_TRUE(isRefused(decodeImage(bytes), "damaged"));
}

TEST(Images, TheCommonKindsDecodeAsInImageMagick) {
    for (const auto& [type, options] : commonKinds) {
        SCOPED_TRACE(testing::Message() << type << " " << options);
        // JPEG leaves the rounding of its transforms to the decoder.
        expectImageMagicksPixels(type, writeCommonKind(type, options), type == "jpeg" ? 3 : 0);
    }
}

TEST(Images, ACutAtAnyByteIsRefusedOrLosesNoPixel) {
    for (const auto& [type, options] : commonKinds) {
        const std::string bytes = writeCommonKind(type, options);
        const Image whole = decodeImage(bytes).value();
        for (size_t size = 0; size < bytes.size(); ++size) {
            const Result<Image> cut = decodeImage(bytes.substr(0, size));
            ASSERT_TRUE(cut ? cut->pixels == whole.pixels : !cut.error().empty()) << type << options << size;
        }
    }
}

TEST(Images, ASizeOverTheLimitIsRefusedFromTheHeader) {
    const std::string big = "\x23\x28", little = "\x28\x23";  // 9000
    const auto patch = [](std::string bytes, size_t at, const std::string& with) {
        return bytes.replace(at, with.size(), with);
    };
    const std::string jpeg = writeCommonKind("jpeg", "");
    for (const std::string& bytes :
         {patch(writeSgi({}), 6, big + big), patch(writeTga({1, 1}, {Rgba8(0)}), 12, little + little),
          patch(writeCommonKind("png", ""), 18, big + '\0' + '\0' + big),
          patch(writeCommonKind("bmp", ""), 18, bytesOf(9000, -9000)),
          patch(jpeg, jpeg.find("\xFF\xC0") + 5, big + big)})
        EXPECT_TRUE(isRefused(decodeImage(bytes), "9000 × 9000 pixels, over the limit of 64 megapixels"));
}

TEST(Textures, AreScaledDownToTheDevicesSideAndTheBudget) {
    FileMesh reading{.mesh = {.uvs = {vec2(0)},
                              .indices = {0, 0, 0, 0, 0, 0},
                              .materials = {{.texture = 0}, {.texture = 1}, {.texture = 2}},
                              .materialOfTriangle = {0, 2}},
                     .textures = {{"long.png"}, {"unused.png"}, {"square.png"}}};
    TextureSet textures(reading, 16, 100);
    ASSERT_EQ(reading.textures.size(), 2);
    Image stripes{{64, 2}};
    for (int i = 0; i < 128; ++i) stripes.pixels.emplace_back(i % 2 * 200);
    textures.add(0, stripes);
    textures.add(1, {{16, 16}, std::vector(256, Rgba8(9))});
    textures.finish();
    EXPECT_EQ(reading.mesh.textures[0].pixels, std::vector(16, Rgba8(100)));
    EXPECT_EQ(reading.mesh.textures[1].size, ivec2(8));
    ASSERT_EQ(reading.warnings.size(), 2);
    EXPECT_TRUE(reading.warnings[1].contains("square.png was scaled down from 16 × 16 to 8 × 8"));
}

}  // namespace
}  // namespace shadelab::test
