#include "core/json.h"

#include <gtest/gtest.h>

namespace kavics {
namespace {

TEST(Json, EscapesWhatWouldEndAString) {
  EXPECT_EQ(Json::quoted(std::string("a\"b\\c\n\0ő", 9)), R"("a\"b\\c\u000a\u0000ő")");
}

TEST(Json, WritesDecimalsWithoutNoise) {
  EXPECT_EQ(Json::decimal(0.6, 10), "0.6");
  EXPECT_EQ(Json::decimal(-12.049, 2), "-12.05");
  EXPECT_EQ(Json::decimal(-0.001, 1), "0");
  EXPECT_EQ(Json::decimal(9.999, 2), "10");
}

TEST(Json, BuildsAnObject) {
  EXPECT_EQ(Json().flag("over", true).raw("hands", Json::table({{1, 2}, {}})).str(),
            R"({"over":true,"hands":[[1,2],[]]})");
}

}  // namespace
}  // namespace kavics
