#include "core/user_uniforms.h"

#include <gtest/gtest.h>

namespace shadelab {
namespace {

constexpr auto source = R"(
uniform float shine;  // 1 to 200 = 24
uniform highp vec3 tint;  // #ff3300
// uniform float commented;
/* uniform int hidden; */
uniform bool a, b;  // true
uniform float weights[4];
uniform sampler2D image;
uniform vec2 shift;  // -1 to 1 = 0.5, -0.25
float uniformly = 1.0;
)";

TEST(UserUniforms, AreFoundWithTheRangesAndValuesOfTheirComments) {
    const std::vector<UserUniform> uniforms = listUniforms(source, "");
    std::string found;
    for (const UserUniform& uniform : uniforms) found.append(uniform.type) += ' ' + uniform.name + ';';
    ASSERT_EQ(found, "float shine;vec3 tint;bool a;bool b;vec2 shift;");
    EXPECT_EQ(uniforms[0].range, vec2(1, 200));
    EXPECT_EQ(uniforms[0].value.x, 24);
    EXPECT_EQ(vec3(uniforms[1].value), vec3(1, 0.2f, 0));
    EXPECT_EQ(uniforms[3].value.x, 1);
    EXPECT_EQ(vec2(uniforms[4].value), vec2(0.5f, -0.25f));
}

TEST(UserUniforms, TakeTheirValuesFromTheSettingFirst) {
    const std::vector<UserUniform> uniforms = listUniforms(source, "shine=7;b=false;gone=1");
    EXPECT_EQ(vec3(uniforms.at(0).value.x, uniforms.at(2).value.x, uniforms.at(3).value.x), vec3(7, 1, 0));
}

TEST(UserUniforms, AShaderCutAnywhereListsNoMoreThanTheWhole) {
    for (std::string_view start = source; !start.empty(); start.remove_suffix(1))
        ASSERT_LE(listUniforms(start, "").size(), 5u) << start;
}

}  // namespace
}  // namespace shadelab
