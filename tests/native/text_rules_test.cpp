#include "core/text_rules.h"

#include <gtest/gtest.h>

namespace shadelab {
namespace {

void expectRule(const TextRule& rule, std::initializer_list<const char*> good,
                std::initializer_list<const char*> bad) {
    for (const char* text : good) EXPECT_TRUE(rule.accepts(text)) << text;
    for (const char* text : bad) EXPECT_FALSE(rule.accepts(text)) << text;
}

TEST(TextRules, AcceptTheirFormAlone) {
    expectRule(oneLineRule, {"", "Βάση <1>"}, {"a\nb"});
    expectRule(colorsRule, {"", "bolt* = #FF0000; nut#2=#00ff00;"},
               {"bolt", "=#ff0000", "a=red", "a=#ff000"});
    expectRule(offsetsRule, {"", "lid=0, -1.5,2e1"}, {"lid=1,2", "lid=1,2,3,", "lid=1,2,1e999"});
    expectRule(sphereRule, {"0,0,0,1"}, {"", "0,0,0,0", "0,0,1"});
    expectRule(spanRule, {"-1,1"}, {"", "1,1", "2,1"});
}

TEST(TextRules, ListsIgnoreSpacesAndEmptyItems) {
    EXPECT_EQ(listItems(" a b ;;c;"), (std::vector<std::string_view>{"a b", "c"}));
    EXPECT_EQ(listAssignments("a = 1,2").at(0).value, "1,2");
}

}  // namespace
}  // namespace shadelab
