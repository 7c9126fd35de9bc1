#include "core/settings.h"

#include <gtest/gtest.h>

#include <cmath>

namespace shadelab {
namespace {

TEST(Settings, EveryDefaultIsAllowed) {
    Settings settings;
    for (size_t row = 0; row < settingCount; ++row)
        EXPECT_TRUE(settings.set(table::rows[row].key, settings.at(row))) << table::rows[row].key;
}

TEST(Settings, ARefusalNamesTheKeyAndWhatItAllows) {
    Settings settings;
    EXPECT_EQ(settings.set("phong.exponent", 513.0).error(), "phong.exponent must be a number from 1 to 512");
    EXPECT_EQ(settings.set("toon.bands", 2.5).error(), "toon.bands must be a whole number from 0 to 8");
    EXPECT_EQ(settings.set("evaluate", "face").error(), "evaluate must be one of pixel, vertex");
    EXPECT_EQ(settings.set("camera.yaw", double(NAN)).error(), "camera.yaw must be any finite number");
    EXPECT_EQ(settings.set("nonsense", true).error(), "\"nonsense\" is not a setting");
    EXPECT_EQ(settings.exact("phong.exponent"), 24);
}

TEST(Settings, LinksSpellNumbersInDecimal) {
    Settings settings;
    EXPECT_TRUE(settings.parse("camera.yaw", "-1.25e2"));
    EXPECT_EQ(settings.exact("camera.yaw"), -125);
    for (const char* text : {"", " ", "0x10", "inf", "nan", "1,5", "1 2", "1e999", "true"})
        EXPECT_FALSE(settings.parse("camera.yaw", text)) << text;
}

TEST(Settings, AModelIsBuiltInOrOnTheWeb) {
    Settings settings;
    for (const char* text : {"cube", "part.obj", "models/part", "HTTPS://example.org/a.glb", "a.obj?t=1:2"})
        EXPECT_TRUE(settings.parse("model", text)) << text;
    for (const char* text :
         {"", "dragon", "javascript:a.b", "data:text/plain,v", "file:///a.obj", " blob:/a"})
        EXPECT_FALSE(settings.parse("model", text)) << text;
}

TEST(Settings, ColoursAreReadAsStored) {
    Settings settings;
    EXPECT_TRUE(settings.parse("color", "#FF0033"));
    EXPECT_EQ(settings.text("color"), "#ff0033");
    EXPECT_EQ(settings.color("color"), vec3(1, 0, 0.2f));
    EXPECT_FALSE(settings.parse("background", "auto"));
}

}  // namespace
}  // namespace shadelab
