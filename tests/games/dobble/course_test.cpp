#include <gtest/gtest.h>

#include <bit>

#include "games/dobble/course/deck_task.h"
#include "games/dobble/model/growing.h"
#include "support/tasks.h"

namespace kavics::dobble {
namespace {

using test::mark_of;
using test::Player;
using test::Posed;

// A card as a pupil sees it: a bit for each symbol.
using Seen = uint64_t;

bool fit(Seen one, Seen other) { return std::popcount(one & other) == 1; }

bool fits_all(Seen card, const std::vector<Seen>& others) {
  return std::ranges::all_of(others, [card](Seen other) { return fit(card, other); });
}

bool is_deck(std::vector<Seen> cards) {
  while (!cards.empty()) {
    const Seen last = cards.back();
    cards.pop_back();
    if (!fits_all(last, cards)) return false;
  }
  return true;
}

// Read off the labels, leaving out the empty ones.
std::vector<Seen> cards_on_show(Player& player) {
  std::vector<Seen> cards;
  for (int card = 0; player.find(concat({"card/", card})); ++card) {
    const std::string label = player.node(concat({"card/", card})).label + ",";
    Seen seen = 0;
    for (int symbol = 1; symbol <= 21; ++symbol) {
      if (label.find(concat({" ", picture_name(player.app().ui(), symbol), ","})) != label.npos)
        seen |= Seen{1} << symbol;
    }
    if (seen != 0) cards.push_back(seen);
  }
  return cards;
}

std::vector<Seen> every_card(int size) {
  std::vector<Seen> cards;
  for (Seen card = 0; card < Seen{2} << full_count(size); card += 2) {
    if (std::popcount(card) == size) cards.push_back(card);
  }
  return cards;
}

std::string action_of(const std::vector<Seen>& cards) {
  std::vector<int> symbols;
  for (const Seen card : cards) {
    for (int symbol = 1; symbol < 64; ++symbol) {
      if (card >> symbol & 1) symbols.push_back(symbol);
    }
  }
  return write_list(symbols);
}

TEST(DobbleTasks, OnlyTheSharedPictureIsAMatch) {
  Player player("#/dobble/task?kind=match&symbols=4&seed=2");
  for (int pair = 0; pair < 4; ++pair) {
    const std::vector<Seen> cards = cards_on_show(player);
    ASSERT_EQ(cards.size(), 2U);
    const int match = std::countr_zero(cards[0] & cards[1]);
    for (int symbol = 1; symbol <= 13; ++symbol)
      EXPECT_EQ(mark_of(player.app().link(), concat({symbol})) != "wrong", symbol == match);
    player.tap(std::ranges::find(player.nodes(), concat({match}), &Node::move)->id);
  }
  EXPECT_TRUE(player.reports(R"("solved":true,"tries":1)"));
}

TEST(DobbleTasks, PebbleSetsOutAfterTheFirstPairAndRestsWhenItHasWon) {
  Player player("#/dobble/path?level=12&seed=2");
  const auto idle = [&] {
    for (int second = 0; second < 60; ++second) player.wait(1000);
  };
  idle();
  EXPECT_EQ(player.field("moves"), "");
  const std::string first = Posed(player.app().link()).task().solution()[0];
  player.play(first);
  Player reloaded(player.app().link());
  for (int second = 0; second < 20; ++second) reloaded.wait(1000);
  EXPECT_EQ(reloaded.field("moves"), first);

  idle();
  EXPECT_EQ(player.field("moves"), first + ".pebble.pebble.pebble.pebble.pebble");
  EXPECT_TRUE(player.reports(R"("solved":false,"tries":1)"));
  EXPECT_EQ(count_of(Posed(player.app().link()).task().solution()), 5);
  test::solve(player);
  EXPECT_TRUE(Posed(player.app().link()).task().is_solved());
  EXPECT_EQ(mark_of("#/dobble/task?kind=match", "pebble"), "refused");
}

TEST(DobbleTasks, TheOddCardIsTheOneThatDoesNotFitTheMiddle) {
  Player player;
  for (int seed = 0; seed < 12; ++seed) {
    const bool has_two = seed % 4 < 2;
    const std::string link = concat({"#/dobble/task?kind=odd&symbols=", 3 + seed % 2, "&cards=", 3 + seed % 5,
                                     "&shares=", has_two ? "two" : "none", "&seed=", seed});
    ASSERT_EQ(player.open(link), "");
    const std::vector<Seen> cards = cards_on_show(player);
    int odd = 0;
    for (int card = 1; card < count_of(cards); ++card) {
      EXPECT_EQ(mark_of(link, concat({card + 1})), fit(cards[0], cards[card]) ? "wrong" : "step") << link;
      if (fit(cards[0], cards[card])) continue;
      ++odd;
      EXPECT_EQ(std::popcount(cards[0] & cards[card]), has_two ? 2 : 0);
    }
    EXPECT_EQ(odd, 1) << link;
  }
}

Seen seen_of(const Card& card) {
  Seen seen = 0;
  for (const int symbol : card) seen |= Seen{1} << symbol;
  return seen;
}

// Whether some card with the symbols `begun`, and `more` cards after it, make a deck with `cards`.
bool can_finish(std::vector<Seen> cards, Seen begun, int more, const std::vector<Seen>& all) {
  for (const Seen card : all) {
    if ((card & begun) != begun || !fits_all(card, cards)) continue;
    cards.push_back(card);
    if (more == 0 || can_finish(cards, 0, more - 1, all)) return true;
    cards.pop_back();
  }
  return false;
}

TEST(DobbleTasks, ASymbolIsRightExactlyIfTheDeckCanStillBeFinished) {
  const std::vector<Seen> all[] = {every_card(3), every_card(4)};
  Random random(4);
  for (int run = 0; run < 150; ++run) {
    const int size = run % 5 == 0 ? 4 : 3;
    const int count = random.between(2, 7);
    Growing deck(size, count, size == 4 ? 1 : random.between(1, 3 * (count - 1)), 7, random);
    while (!deck.is_finished()) {
      std::vector<Seen> full;
      for (int card = 0; card < deck.open(); ++card) full.push_back(seen_of(deck.cards[card]));
      const Card& open = deck.cards[deck.open()];
      Card right;
      for (const int symbol : deck.tray) {
        const bool is_right = !holds(open, symbol) && can_finish(full, seen_of(open) | Seen{1} << symbol,
                                                                 count - 1 - deck.open(), all[size - 3]);
        ASSERT_EQ(deck.flaw_of(symbol) == Growing::Flaw::none, is_right) << run;
        if (is_right) right.push_back(symbol);
      }
      ASSERT_FALSE(right.empty()) << run;
      // The second hint: a symbol that is not barred, and is on every card that it points at.
      Card hinted = deck.tray;
      std::erase_if(hinted, [&](int symbol) { return holds(open, symbol) || deck.bars(symbol); });
      for (const int donor : deck.donors()) hinted = shared(hinted, deck.cards[donor]);
      ASSERT_FALSE(hinted.empty()) << run;
      for (const int symbol : hinted) ASSERT_TRUE(holds(right, symbol)) << run;
      deck.put(random.pick(right));
    }
  }
}

TEST(DobbleTasks, ADeckOfSevenIsBuiltByTouchOnAPhone) {
  Player player("#/dobble/path?level=30&seed=3", {390, 844});
  for (const std::string& symbol : Posed(player.app().link()).task().solution()) {
    player.tap("symbol/" + symbol);
    player.wait(1300);
  }
  EXPECT_TRUE(player.reports(R"("solved":true,"tries":1)"));
  EXPECT_EQ(count_of(cards_on_show(player)), 7);
  EXPECT_TRUE(is_deck(cards_on_show(player)));
}

TEST(DobbleTasks, TheMisprintIsTheOneCardWithoutWhichTheRestFit) {
  Player player;
  for (int seed = 0; seed < 18; ++seed) {
    const std::string link =
        concat({"#/dobble/task?kind=break&symbols=", 3 + seed % 3, "&cards=", 5 + seed / 6, "&seed=", seed});
    ASSERT_EQ(player.open(link), "");
    const std::vector<Seen> cards = cards_on_show(player);
    int culprits = 0;
    for (int card = 0; card < count_of(cards); ++card) {
      std::vector<Seen> rest = cards;
      rest.erase(rest.begin() + card);
      EXPECT_EQ(mark_of(link, concat({card + 1})), is_deck(rest) ? "step" : "wrong") << link;
      if (!is_deck(rest)) continue;
      ++culprits;
      for (int other = 0; other < count_of(cards); ++other) {
        EXPECT_EQ(mark_of(concat({link, "&moves=", card + 1}), concat({other + 1})),
                  other == card                    ? "refused"
                  : fit(cards[card], cards[other]) ? "wrong"
                                                   : "right");
      }
    }
    EXPECT_EQ(culprits, 1) << link;
  }
}

TEST(DobbleTasks, EveryWayToFinishADeckCounts) {
  const std::string link = "#/dobble/task?kind=finish&symbols=3&given=5&seed=1";
  Player player(link);
  const std::vector<Seen> given = cards_on_show(player);
  for (const Seen one : every_card(3)) {
    for (const Seen other : every_card(3)) {
      const bool is_right = fits_all(one, given) && fits_all(other, given) && fit(one, other);
      EXPECT_EQ(mark_of(link, action_of({one, other})), is_right ? "right" : "wrong");
    }
  }
  for (const char* deck :
       {"1-2-3-1-4-5-1-6-7-2-4-6-2-5-7-3-4-7-3-5-6", "1-2-4-2-3-5-3-4-6-4-5-7-5-6-1-6-7-2-7-1-3"})
    EXPECT_EQ(mark_of("#/dobble/task?kind=finish&given=0", deck), "right");
  EXPECT_EQ(mark_of(link, "1-1-2-3-4-5"), "refused");
}

TEST(DobbleTasks, ADeckOfThirteenIsFinishedByTouchAcrossAReload) {
  Player player("#/dobble/path?level=6&seed=3", {390, 844});
  const std::vector<Seen> given = cards_on_show(player);
  for (const Seen card : every_card(4)) {
    if (!fits_all(card, given)) continue;
    const std::vector<int> symbols = *read_list(action_of({card}), 1, 13);
    for (const int symbol : symbols) player.tap(concat({"symbol/", symbol}));
    ASSERT_EQ(player.open(player.app().link()), "");
  }
  player.tap("task/check");
  EXPECT_TRUE(player.reports(R"("solved":true,"tries":1)"));
}

TEST(DobbleTasks, ALostCardIsAnyThatFitsAllTheOthers) {
  for (const int size : {3, 4}) {
    for (const int lost : {1, 2}) {
      const std::string link = concat({"#/dobble/task?kind=missing&seed=5&symbols=", size, "&lost=", lost});
      Player player(link);
      const std::vector<Seen> present = cards_on_show(player);
      ASSERT_EQ(count_of(present), full_count(size) - lost);
      for (const Seen card : every_card(size)) {
        EXPECT_EQ(mark_of(link, action_of({card})), !fits_all(card, present) ? "wrong"
                                                    : lost == 1              ? "right"
                                                                             : "step");
      }
    }
  }
  Posed shop("#/dobble/task?kind=missing&symbols=8&seed=1");
  const std::string first = shop.task().solution()[0];
  EXPECT_EQ(shop.take(first), "step");
  EXPECT_EQ(shop.take(first), "refused");
}

// A wrong answer names where the lines pass its column, which gives them away to be followed here.
std::pair<int, int> rows_in(Player& player, const std::string& link, int order, int column) {
  player.open(link);
  player.play(concat({grid_symbol(order, column, 0)}));
  std::vector<int> rows;
  for (const char* line : {"Solid line: ", "Dashed line: "}) {
    for (int row = 0; row < order; ++row) {
      if (player.shows(concat({line, picture_name(player.app().ui(), grid_symbol(order, column, row)), "."})))
        rows.push_back(row);
    }
  }
  return {rows.at(0), rows.at(1)};
}

TEST(DobbleTasks, LinesMeetWhereSteppingAlongThemSays) {
  Player player;
  for (int seed = 0; seed < 8; ++seed) {
    const int order = seed < 6 ? 5 : 7;
    const std::string link =
        concat({"#/dobble/task?kind=cross&symbols=", order + 1, "&parallel=", seed % 2, "&seed=", seed});
    const auto [solid, dashed] = rows_in(player, link, order, 0);
    const auto [next_solid, next_dashed] = rows_in(player, link, order, 1);
    int meeting = slope_symbol(next_solid - solid);
    for (int column = 0; column < order; ++column) {
      const int row = (solid + column * (next_solid - solid + order)) % order;
      if (row == (dashed + column * (next_dashed - dashed + order)) % order)
        meeting = grid_symbol(order, column, row);
    }
    for (int symbol = seed % 2 == 1 ? 1 : order + 2; symbol <= full_count(order + 1); ++symbol)
      EXPECT_EQ(mark_of(link, concat({symbol})), symbol == meeting ? "step" : "wrong") << link;
  }
}

// With no symbol on every card.
int largest_deck(const std::vector<Seen>& candidates, Seen common, int count) {
  int best = common == 0 ? count : 0;
  for (size_t i = 0; i < candidates.size(); ++i) {
    std::vector<Seen> later;
    for (size_t j = i + 1; j < candidates.size(); ++j) {
      if (fit(candidates[i], candidates[j])) later.push_back(candidates[j]);
    }
    best = std::max(best, largest_deck(later, common & candidates[i], count + 1));
  }
  return best;
}

TEST(DobbleTasks, TheMostCardsAreWhatASearchFinds) {
  // Any deck can be renamed to begin with this card. It may use nine symbols, two more than it needs.
  constexpr Seen kFirst = 0b111;
  std::vector<Seen> candidates;
  for (Seen card = 0; card < 1 << 9; ++card) {
    if (std::popcount(card) == 3 && fit(card, kFirst)) candidates.push_back(card);
  }
  const int most = largest_deck(candidates, kFirst, 1);
  for (int said = 1; said <= 12; ++said)
    EXPECT_EQ(mark_of("#/dobble/task?kind=most&symbols=3", concat({said})), said == most ? "right" : "wrong");
}

TEST(DobbleTasks, AWrongCountMeetsADeckOrACrowdedSymbol) {
  Player player("#/dobble/task?kind=most&symbols=4");
  for (int said = 1; said <= 30; ++said) {
    if (said == 13) continue;
    player.play(concat({said}));
    int crowd = 1;
    while (1 + 4 * (crowd - 1) < said) ++crowd;
    EXPECT_TRUE(player.shows(said < 13 ? concat({"a deck of ", std::max(said + 1, 3), "."})
                                       : concat({"is on ", crowd, " or more"})));
  }
  EXPECT_NE(player.open("#/dobble/task?kind=most&symbols=7").find("symbols=7"), std::string::npos);
}

TEST(DobblePath, TheRaceAndMakeAreOnTheMap) {
  for (const Point size : {Point{1024, 768}, kLeastPortrait}) {
    Player player("", size);
    player.activate("home/dobble");
    EXPECT_FALSE(player.reach("view/make").rect.empty());
    player.tap("level/free");
    EXPECT_TRUE(player.reports(R"("view":"play")"));
    EXPECT_TRUE(player.reach("level/free").on);
  }
}

TEST(DobblePath, ATeachersWordsSurviveAVisitToIt) {
  for (const char* view : {"play", "make"}) {
    Player player(concat({"#/dobble/", view, "?symbols=3&words=cat%0Adog%0Aowl&ready=1"}));
    if (player.reports(R"("view":"make")")) player.activate("view/play");
    const std::string words = player.field("words");
    ASSERT_NE(words, "");
    player.activate("level/1");
    test::solve(player);
    player.activate("task/next");
    player.activate("level/free");
    EXPECT_EQ(player.field("words"), words) << view;
    if (view != std::string("make")) continue;
    player.activate("level/1");
    player.activate("view/make");
    EXPECT_EQ(player.field("words"), words);
  }
}

TEST(DobbleRace, PebbleWaitsWhileTheMapIsOpen) {
  Player player("#/dobble/path?level=12&seed=1");
  const std::string match = Posed(player.app().link()).task().solution()[0];
  ASSERT_EQ(player.play(match), "");
  player.activate("map");
  player.wait(20000);
  player.press("Escape");
  player.wait(1000);
  EXPECT_EQ(player.field("moves"), match);
  player.wait(5000);
  EXPECT_NE(player.field("moves"), match);
}

TEST(DobblePlay, ItsKeysAreNamedOnlyAwayFromATouchScreen) {
  for (const bool has_keys : {false, true}) {
    Player player("#/dobble/play?ready=1");
    has_keys ? player.activate("rules") : player.tap("rules");
    EXPECT_EQ(player.shows("Keys:"), has_keys);
  }
}

TEST(DobbleWhy, AnAnswerToAStepAsItWasReleasedStillOpens) {
  Player player("#/dobble/why?step=2&moves=57");
  EXPECT_TRUE(player.shows("each of those has room for just 7 more cards"));
}

TEST(DobbleWhy, GapsRepeatOnlyWhereTheSideIsNoPrime) {
  Player player("#/dobble/why?step=5&part=2");
  EXPECT_TRUE(player.node("gaps").label.ends_with(": 2, 5"));
  player.tap("why/show");
  EXPECT_TRUE(player.node("gaps").label.ends_with(": 2, 5, 1, 4, 0, 3, 6"));
  player.tap("numbers/6");
  EXPECT_TRUE(player.node("gaps").label.ends_with(": 0, 2, 4, 0, 2, 4"));
}

}  // namespace
}  // namespace kavics::dobble
