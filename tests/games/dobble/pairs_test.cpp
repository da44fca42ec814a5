#include <gtest/gtest.h>

#include "games/dobble/model/faces.h"
#include "games/dobble/model/race.h"
#include "support/player.h"

namespace kavics::dobble {
namespace {

using test::Player;

constexpr std::string_view kSums = "a1%09b1%0Aa2%09b2%0Aa3%09b3%0Aa4%09b4%0Aa5%09b5%0Aa6%09b6%0Aa7%09b7";

int pairs_that_differ(const Deck& deck, const Deck& turned) {
  int count = 0;
  for (size_t one = 0; one < deck.size(); ++one) {
    for (size_t other = 0; other < one; ++other) {
      const int symbol = shared(deck[one], deck[other])[0];
      count += holds(turned[one], symbol) != holds(turned[other], symbol) ? 1 : 0;
    }
  }
  return count;
}

// Two cards share one symbol, so each symbol's faces can be tried on their own.
int most_that_can_differ(const Deck& deck) {
  int total = 0;
  for (int symbol = 1; symbol <= full_count(count_of(deck[0])); ++symbol) {
    const int cards = static_cast<int>(
        std::count_if(deck.begin(), deck.end(), [&](const Card& card) { return holds(card, symbol); }));
    int most = 0;
    for (int faces = 0; faces < 1 << cards; ++faces) {
      int differing = 0;
      for (int one = 0; one < cards; ++one) {
        for (int other = 0; other < one; ++other) differing += (faces >> one ^ faces >> other) & 1;
      }
      most = std::max(most, differing);
    }
    total += most;
  }
  return total;
}

TEST(DobblePairs, NoChoiceOfFacesMakesMoreCardsDiffer) {
  for (const int size : {3, 4, 5, 6, 8, 9}) {
    for (const int cards : {full_count(size), full_count(size) - 2, full_count(size) / 2}) {
      const Deck deck = spread_subset(*full_deck(size), cards);
      EXPECT_EQ(pairs_that_differ(deck, turned_symbols(deck)), most_that_can_differ(deck))
          << size << " " << cards;
    }
  }
}

TEST(DobblePairs, EveryPrintedCardMixesTheFaces) {
  for (const int size : {5, 6, 8, 9, 10, 12}) {
    for (const Card& turned : turned_symbols(*full_deck(size)))
      EXPECT_NEAR(count_of(turned), size / 2.0, 1.5) << size;
  }
}

TEST(DobblePairs, TheMakerReportsAndShowsBothFaces) {
  Player maker("#/dobble/make?symbols=3&words=one&pairs=cat%09macska%0A%20dog%09kutya%0D%0A&fill=tags");
  EXPECT_TRUE(maker.reports(R"("names":["cat","dog","one","A2",)"));
  EXPECT_TRUE(maker.reports(R"("faces":["macska","kutya","one","A2",)"));
  EXPECT_EQ(maker.field("pairs"), "cat\tmacska\ndog\tkutya");
  EXPECT_TRUE(maker.shows(": cat, ") && maker.shows(": macska, "));
  maker.open("#/dobble/make?symbols=3&words=7%C3%978%3D56%0Aa%09b");
  EXPECT_TRUE(maker.reports(R"("names":["7×8=56","a)"));
  EXPECT_FALSE(maker.reports("faces"));
}

TEST(DobblePairs, PlayReportsBothFacesAndFillsUpWithTags) {
  Player table("#/dobble/play?symbols=3&pairs=pomme%09manzana");
  EXPECT_TRUE(table.reports(R"("names":["pomme","A2",)") && table.reports(R"("faces":["manzana","A2",)"));
  table.open("#/dobble/play?symbols=3&pairs=a%09b&fill=pictures");
  table.open(table.app().link());
  EXPECT_TRUE(table.reports(R"("names":["a","apple",)"));
}

TEST(DobblePairs, ABadPairIsRefusedByName) {
  Player player;
  for (const char* bad : {"dog", "dog%09", "%09kutya", "a%09b%09c"})
    EXPECT_TRUE(player.open(concat({"#/dobble/play?pairs=cat%09macska%0A", bad})).starts_with("Pair 2 "))
        << bad;
  EXPECT_NE(player.open("#/dobble/play?pairs=a%09b%0AA%09B").find("twice"), std::string::npos);
}

TEST(DobblePairs, TheHandAndTheMiddleAlwaysShowDifferentFaces) {
  Player table(concat({"#/dobble/play?symbols=3&players=2&seed=4&pairs=", kSums}));
  int turns = 0;
  for (; !table.reports(R"("over":true)") && turns < 9; ++turns) {
    const std::string middle = table.node("middle").label;
    ASSERT_EQ(middle.find(" a"), middle.npos) << middle;
    std::vector<std::string> right;
    for (const Node& node : table.nodes()) {
      if (node.parent != concat({"hand/", turns % 2})) continue;
      ASSERT_EQ(node.label[0], 'a');
      if (middle.find("b" + node.label.substr(1)) != middle.npos) right.push_back(node.id);
    }
    ASSERT_EQ(right.size(), 1U);
    table.tap(right[0]);
  }
  EXPECT_EQ(turns, 5);
}

TEST(DobblePairs, EitherSumIsTheAnswerToASharedFace) {
  const Race race(*full_deck(3), 7, 2, 4);
  const auto not_the_match = [&](int card) {
    return race.deck()[card][race.deck()[card][0] == race.match(0) ? 1 : 0];
  };
  const int tapped = not_the_match(race.hand(0));
  std::string pairs;
  for (int symbol = 1; symbol <= 7; ++symbol)
    pairs += concat({"a", symbol, "%09b", symbol == tapped ? not_the_match(race.middle()) : symbol, "%0A"});
  for (const std::string_view deck : {kSums, std::string_view(pairs)}) {
    Player table(concat({"#/dobble/play?symbols=3&players=2&seed=4&pairs=", deck}));
    for (const char* id : {"hand/0/0", "hand/0/1", "hand/0/2"}) {
      if (table.node(id).move != concat({"0-", tapped})) continue;
      table.tap(id);
      break;
    }
    EXPECT_EQ(table.field("moves"), deck == kSums ? "" : concat({"0-", race.match(0)}));
  }
}

}  // namespace
}  // namespace kavics::dobble
