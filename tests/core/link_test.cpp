#include "core/link.h"

#include <gtest/gtest.h>

#include "core/fields.h"
#include "core/random.h"

namespace kavics {
namespace {

TEST(Link, ReadsTheSameHoweverItWasPassedOn) {
  for (const char* address : {
           "#/queen/play?from=11-15&you=second",
           "/queen/play?from=11-15&you=second",
           "  #/Queen/PLAY/?FROM=11-15&You=second\n",
           "https://portal.example/games/index.html?utm=1#/queen/play?from=11-15&you=second",
           "#/queen/play?from=11%2D15&%79ou=second",
           "#/queen/play?from=11-15&amp;you=second&",
           "#/queen/play?from%3D11-15%26you%3Dsecond",
           "#%2Fqueen%2Fplay%3Ffrom%3D11-15%26you%3Dsecond",
       }) {
    const Result<Link> link = Link::parse(address);
    ASSERT_TRUE(link) << address;
    EXPECT_EQ(link->text(), "#/queen/play?from=11-15&you=second") << address;
  }
}

TEST(Link, NoFragmentIsTheHomeScreen) {
  for (const char* address : {"", "#", "#/", "index.html?lang=hu", "https://portal.example/kavics/"}) {
    EXPECT_EQ(Link::parse(address)->text(), "#/") << address;
  }
}

TEST(Link, KeepsAnyTextInAValue) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    std::string text = "%41&x=#?";
    for (int i = random.below(12); i > 0; --i) text += static_cast<char>(random.below(256));
    Link link{"dobble", "make"};
    link.set("words", text);
    ASSERT_EQ(*Link::parse(link.text())->find("words"), text);
  }
}

TEST(Link, RefusesOnlyPastTheLimit) {
  std::string address = "#/queen/play?pad=";
  address.resize(kLongestLink, 'x');
  EXPECT_TRUE(Link::parse(address));
  EXPECT_EQ(Link::parse(address + "x").problem().key(), "link.too_long");
}

TEST(Fields, KeepTheFirstProblem) {
  const Link link = *Link::parse("#/a/b?n=9&m=99999999999999999999999&k=3");
  Fields fields(link);
  EXPECT_EQ(fields.number("k", 2, 8, 4), 3);
  EXPECT_EQ(fields.number("absent", 2, 8, 4), 4);
  EXPECT_FALSE(fields.problem());
  EXPECT_EQ(fields.number("n", 2, 8, 4), 4);
  EXPECT_EQ(fields.number("m", 2, 8, 5), 5);
  ASSERT_TRUE(fields.problem());
  EXPECT_EQ(*fields.problem()->argument("value"), "9");
}

TEST(Excerpt, NeverCutsALetterInHalf) {
  std::string text = "x";
  for (int i = 0; i < 40; ++i) text += "ő";
  EXPECT_EQ(excerpt(text), text.substr(0, 31) + "…");
}

}  // namespace
}  // namespace kavics
