#include "core/link.h"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <random>

#include "core/stamp.h"

namespace shadelab {
namespace {

using namespace std::string_literals;

Settings read(std::string_view link) {
    Settings settings;
    EXPECT_EQ(describeSkipped(readLink(link, settings)), "");
    return settings;
}

TEST(Link, HoldsWhatDiffersInTheOrderOfTheTable) {
    EXPECT_EQ(writeLink({}), "");
    EXPECT_EQ(writeLink(read("#phong.ambient=false&color=%23FF8800&camera.yaw=25&mode=toon")),
              "mode=toon&color=%23ff8800&phong.ambient=false");
}

TEST(Link, NamesADefaultThatItsBaseWouldOverrule) {
    EXPECT_EQ(writeLink({}, read("mode=toon")), "mode=gooch");
}

TEST(Link, SpellsNumbersAsJavaScriptDoes) {
    const std::pair<double, const char*> cases[] = {
        {-0.0, "0"},          {100, "100"},      {-96.5, "-96.5"},  {0.1 + 0.2, "0.30000000000000004"},
        {1e-6, "0.000001"},   {1e-7, "1e-7"},    {1e21, "1e%2B21"}, {1.5e20, "150000000000000000000"},
        {-2.5e-9, "-2.5e-9"}, {5e-324, "5e-324"}};
    for (const auto& [number, text] : cases) EXPECT_EQ(writePair("a", number), "a="s + text);
}

TEST(Link, BringsBackEveryNumberExactly) {
    std::mt19937_64 random(1);
    for (int i = 0; i < 500; ++i) {
        Settings settings;
        settings.adjust("camera.yaw", std::bit_cast<double>(random()));
        settings.adjust("camera.roll", std::ldexp(double(random()), -int(random() % 90)));
        EXPECT_TRUE(read(writeLink(settings)) == settings) << writeLink(settings);
    }
}

TEST(Link, EncodesTextAsAFormDoesWithSpacesAsPercent20) {
    EXPECT_EQ(writePair("a", "n·l (x+y)*~-_.&=\n"s), "a=n%C2%B7l%20%28x%2By%29*%7E-_.%26%3D%0A");
    const std::vector<Pair> pairs = splitLink("a=x+y%2b%zz%4&&b&c==");
    ASSERT_EQ(pairs.size(), 3u);
    EXPECT_EQ(pairs[0].value, "x y+%zz%4");
    EXPECT_EQ(pairs[1].key + pairs[1].value, "b");
    EXPECT_EQ(pairs[2].value, "=");
}

TEST(Link, LeavesALocalFileOut) {
    Settings settings;
    ASSERT_TRUE(settings.parse("model", "file"));
    EXPECT_EQ(writeLink(settings), "");
    EXPECT_EQ(writeStamp(settings), "version=1");
    EXPECT_EQ(read("model=file").text("model"), "bunny");
}

TEST(Link, SkipsBadPairsWithAShortNotice) {
    Settings settings;
    const LinkReading reading =
        readLink("a=1&mode=toon&" + std::string(999, 'b') + "&c&toon.bands=9&d", settings);
    EXPECT_EQ(reading.keys, std::vector{"mode"s});
    EXPECT_EQ(settings.text("mode"), "toon");
    const std::string notice = describeSkipped(reading);
    EXPECT_TRUE(notice.starts_with("Some settings were skipped: \"a\" is not a setting; \"bbb")) << notice;
    EXPECT_TRUE(notice.ends_with("; \"c\" is not a setting; and 2 more.")) << notice;
    EXPECT_LT(notice.size(), 300u);
}

TEST(Stamp, NamesTheDefaultModel) {
    EXPECT_EQ(writeStamp(read("mode=toon")), "version=1&mode=toon&model=bunny");
}

const std::string files[] = {
    "\x89PNG\r\n\x1a\n\0\0\0\x27tEXtShadelab\0version=1&mode=toon&model=cube....IEND"s,
    R"(<svg><metadata id="shadelab">version=1&amp;mode=toon&amp;model=cube</metadata></svg>)",
    "<svg:metadata id=\"a\">b</svg:metadata><svg:metadata\n x=\"\" id=\"shadelab\">\n "
    "version=1&amp;mode=toon&amp;model=cube\n<",
    "%PDF-1.7\n1 0 obj\n<< /Shadelab (version=1&mode=toon&model=cube) >>"};

TEST(Stamp, IsFoundInEachKindOfFile) {
    for (const std::string& file : files)
        EXPECT_EQ(readStamp(file, "a").value_or("?"), "mode=toon&model=cube");
}

TEST(Stamp, AFileCutAnywhereGivesTheLinksStartOrAnError) {
    for (const std::string& file : files)
        for (size_t size = 0; size < file.size(); ++size) {
            const Result<std::string> link = readStamp(std::string_view(file).substr(0, size), "a");
            EXPECT_TRUE(link ? link->size() <= 20 : link.error().contains("no Shadelab settings")) << size;
        }
}

TEST(Stamp, ANewerFormatIsRefused) {
    EXPECT_EQ(readStamp(R"(<metadata id="shadelab">version=2</metadata>)", "a.svg").error(),
              "a.svg holds settings in format 2, which needs a newer Shadelab.");
}

}  // namespace
}  // namespace shadelab
