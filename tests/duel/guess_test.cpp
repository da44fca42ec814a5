// Guess, against a search that knows only the moves.
#include <gtest/gtest.h>

#include "support/player.h"
#include "support/search.h"
#include "support/soundness.h"

namespace kavics::test {
namespace {

using Spot = std::pair<int, int>;
using Sizes = std::vector<int>;

std::string guess_state(Player& player) {
  const std::string state = player.app().state();
  const size_t begin = state.find("\"guess\":") + 8;
  return state.substr(begin, state[begin] == '{' ? state.find('}', begin) + 1 - begin : 4);
}

std::string guessed(Player& player, std::string_view game, std::string_view rule, std::string_view law) {
  EXPECT_EQ(player.open(concat({"#/", game, "/explore?tool=guess&", rule, "&guess=", law})), "");
  return guess_state(player);
}

// A law that lists the winning numbers up to `most` is right that far, and wrong wherever one is changed.
void expect_numbers(std::string_view game, std::string_view rule, int least, int most,
                    const std::function<bool(int)>& is_winning) {
  SCOPED_TRACE(concat({game, " ", rule}));
  Player player;
  std::string law = "n=0";
  int beyond = most + 1;
  for (int n = least; n <= most; ++n) law += is_winning(n) ? concat({" or n=", n}) : "";
  while (!is_winning(beyond)) ++beyond;
  EXPECT_TRUE(guessed(player, game, rule, law).ends_with(concat({"[", beyond, "]}"}))) << guess_state(player);
  EXPECT_TRUE(guessed(player, game, rule, concat({"(", law, ") xor (n=", most, ")"}))
                  .ends_with(concat({"[", most, "]}"})));
}

TEST(Guess, FindsTheFirstDifferenceAmongNumbers) {
  for (const bool loses : {false, true}) {
    const std::string last = loses ? "last=loses" : "last=wins";
    Search<int> race(
        [](int said) {
          Sizes all;
          for (int next = said + 1; next <= std::min(2 * said, 300); ++next) all.push_back(next);
          return all;
        },
        loses);
    expect_numbers("race", last + "&times=2&target=300", 1, 60, [&](int n) { return race.is_lost(n); });

    Search<int> nim(
        [](int heap) {
          Sizes all;
          for (const int take : {2, 5, 7}) {
            if (take <= heap) all.push_back(heap - take);
          }
          return all;
        },
        loses);
    expect_numbers("nim", last + "&take=2.5.7", 1, 30, [&](int n) { return nim.is_lost(n); });
  }

  Search<Spot> pile([](Spot at) {
    std::vector<Spot> all;
    for (int take = 1; take <= std::min(at.first, at.second); ++take)
      all.emplace_back(at.first - take, 3 * take);
    return all;
  });
  expect_numbers("fibonacci", "times=3", 2, 30, [&](int n) { return pile.is_lost({n, n - 1}); });

  Search<Sizes> heaps([](const Sizes& sizes) {
    std::vector<Sizes> all;
    for (size_t i = 0; i < sizes.size(); ++i) {
      for (int part = 1; 2 * part < sizes[i]; ++part) {
        Sizes& next = all.emplace_back(sizes);
        next[i] -= part;
        next.push_back(part);
        std::ranges::sort(next);
      }
    }
    return all;
  });
  expect_numbers("split", "equal=no", 1, 12, [&](int n) { return heaps.is_lost({n}); });
}

TEST(Guess, KnownLawsSurviveAndSayThatThisIsNoProof) {
  Player player;
  EXPECT_EQ(guessed(player, "nim", "take=1.2.3", "n mod 4 = 0"), R"({"checked":1000,"counter":null})");
  EXPECT_TRUE(player.shows("every n up to 1000. That is not a proof"));
  EXPECT_EQ(guessed(player, "race", "", "n=3 or n=10 or n=33"), R"({"checked":99,"counter":null})");
  EXPECT_EQ(guessed(player, "fibonacci", "", "sqrt(5*n^2+4) mod 1 = 0 or sqrt(5*n^2-4) mod 1 = 0"),
            R"({"checked":1999,"counter":null})");
  EXPECT_EQ(guessed(player, "queen", "", "min(x,y) = floor(abs(x-y) * phi)"),
            R"({"checked":130815,"counter":null})");
  EXPECT_EQ(guessed(player, "split", "last=loses", "n mod 3 = 0"), R"({"checked":50,"counter":[48]})");
}

TEST(Guess, FollowsStepsAndRocks) {
  const std::vector<Spot> rocks{{3, 3}, {9, 1}};
  Search<Spot> search([&](Spot at) {
    std::vector<Spot> all;
    for (const Spot& to : {Spot{at.first - 1, at.second - 2}, Spot{at.first - 2, at.second - 1}}) {
      if (to.first >= 0 && to.second >= 0 && std::ranges::count(rocks, to) == 0) all.push_back(to);
    }
    return all;
  });
  // The plain knight's law.
  const auto law = [](int x, int y) { return std::min(x, y) % 3 == 0 || (x == y && x % 3 == 1); };
  std::string counter;
  for (int sum = 1; counter.empty(); ++sum) {
    for (int x = 0; x <= sum && counter.empty(); ++x) {
      if (std::ranges::count(rocks, Spot{x, sum - x}) == 0 && search.is_lost({x, sum - x}) != law(x, sum - x))
        counter = concat({"[", x, ",", sum - x, "]"});
    }
  }
  Player player;
  EXPECT_EQ(
      guessed(player, "queen", "steps=1-2.2-1&rocks=3-3.9-1", "min(x,y) mod 3 = 0 or x=y and x mod 3 = 1"),
      concat({R"({"checked":130813,"counter":)", counter, "}"}));
  const std::string link = player.app().link();
  player.activate("guess/make");
  EXPECT_TRUE(player.app().link().starts_with("#/queen/make?steps=1-2.2-1&rocks=3-3.9-1"))
      << player.app().link();
  ASSERT_EQ(player.open(link), "");
  player.activate("guess/play");
  EXPECT_EQ(concat({"[", player.field("from"), "] ", player.field("rocks")}),
            concat({counter.replace(counter.find(','), 1, "-"), " 3-3.9-1"}));
}

TEST(Guess, IsWrittenOnTheKeypadBeforeTheAnswerIsShown) {
  Player player("#/split/explore?tool=guess");
  EXPECT_EQ(guess_state(player), "null");
  EXPECT_EQ(player.node("guess/picture").label, "The traps are hidden.");
  for (const char* key : {"n", "mod", "3", "floor", "erase", "erase", "equal", "1"})
    player.tap(concat({"guess/key/", key}));
  ASSERT_EQ(player.open(player.app().link()), "");
  EXPECT_EQ(player.node("guess").value, "n mod 3 = 1");
  player.tap("guess/check");
  EXPECT_EQ(guess_state(player), R"({"checked":2000,"counter":[2]})");
  EXPECT_TRUE(player.shows("first fails at 2: that is a trap") &&
              player.shows("There is no move from there."));

  // She takes the side that her law favours.
  player.activate("guess/next");
  EXPECT_TRUE(player.shows("That will be Pebble, yet it will win"));
  player.activate("guess/play");
  EXPECT_EQ(player.field("heaps") + player.field("you") + player.field("opponent"), "13secondperfect");
  player.activate("view/explore");
  EXPECT_EQ(player.field("guess"), "n mod 3 = 1");
}

TEST(Guess, TheKeypadWritesAtTheCaret) {
  Player player("#/split/explore?guess=n mod 3 = 1");
  const auto press = [&](std::string_view tail, std::initializer_list<const char*> keys) {
    player.app().ui().input.edit("guess/tail", tail);
    player.wait(1000);
    player.focus("guess");
    for (const char* key : keys) player.activate(concat({"guess/key/", key}));
    return player.node("guess").value;
  };
  EXPECT_EQ(press(" = 1", {"erase", "1", "2"}), "n mod 12 = 1");
  EXPECT_EQ(press("mod 12 = 1", {"power", "2"}), "n^2 mod 12 = 1");
  EXPECT_EQ(press("", {"0"}), "n^2 mod 12 = 10");
}

TEST(Guess, KeepsItsLawThroughTheWorkshop) {
  Player player("#/queen/explore?tool=guess&steps=1-2");
  player.type("guess", "x = y");
  for (const char* id : {"guess/check", "guess/make", "pad/2-1", "make/guess"}) player.activate(id);
  EXPECT_EQ(player.field("guess") + "; " + player.field("steps"), "x = y; 1-2.2-1");
}

TEST(Guess, ALawThatCannotBeReadChangesNothing) {
  Player player("#/nim/explore?take=1.2&guess=n mod 3 = 0");
  const std::string link = player.app().link();
  EXPECT_NE(player.open("#/nim/explore?tool=guess&guess=n mod = 1").find("Character 7: n mod ▶= 1"),
            std::string::npos);
  EXPECT_EQ(player.app().link(), link);
  player.type("guess", "n = (2");
  player.focus("guess");
  player.press("Enter");
  EXPECT_TRUE(player.shows("This bracket is never closed. Character 5"));
  EXPECT_EQ(player.field("guess") + "; " + player.field("typed"), "n mod 3 = 0; n = (2");
}

TEST(Guess, NeverSaysThatALawHoldsWhereItCouldNotBeWorkedOut) {
  Player player;
  EXPECT_EQ(guessed(player, "nim", "take=1", "(2^n - 1) mod 3 = 0"), "null");
  EXPECT_TRUE(player.shows("At 63 your law cannot be worked out"));
  EXPECT_EQ(guessed(player, "nim", "take=1", "n / 0 = 1"), R"({"checked":1000,"counter":[2]})");
  EXPECT_TRUE(player.shows("At 1 your law has no value"));
}

TEST(Guess, IsCheckedAgainWhenTheRuleChanges) {
  Player player("#/nim/explore?tool=guess&take=1.2.3&guess=n mod 4 = 1");
  player.activate("rule/last");
  EXPECT_EQ(guess_state(player), R"({"checked":1000,"counter":null})");
  player.type("takes", "1 2");
  EXPECT_EQ(guess_state(player), R"({"checked":1000,"counter":[4]})");
  player.open("#/race/explore?tool=guess&guess=n=3 or n=10 or n=33");
  player.activate("tool/ladder");
  player.type("target", "1");
  player.activate("tool/guess");
  EXPECT_TRUE(player.shows("This game has no number to check."));
}

TEST(Guess, OpensInPlaceOfTheRuleToolAndFits) {
  Player player;
  ASSERT_EQ(player.open("#/fibonacci/explore?tool=rule&times=1"), "");
  EXPECT_EQ(player.field("tool"), "guess");
  EXPECT_TRUE(player.shows("The first traps: 2, 4, 8, 16,"));
  for (const std::string_view link :
       {"queen/explore?tool=guess", "queen/explore?guess=x=y&steps=1-2", "race/explore?guess=n=1",
        "nim/explore?take=1.3&guess=n=1 mod 0", "questions/play?"}) {
    for (const std::string_view language : kLanguages) {
      ASSERT_EQ(player.open(concat({"#/", link, "&lang=", language})), "");
      EXPECT_EQ(faults_at_sizes(player, kUsualSizes), Faults()) << link << language;
    }
  }
}

TEST(OpenQuestions, EachLeadsToWhereItCanBeTried) {
  Player player("#/split/explore?tool=guess");
  player.activate("questions");
  const std::string page = player.app().link();
  for (const auto& [question, key] :
       {std::pair{"grundy", "tool=guess"}, {"leaps", "steps="}, {"dobble", "topic=build"}}) {
    ASSERT_EQ(player.open(page), "");
    player.activate(concat({"questions/", question, "/try"}));
    EXPECT_NE(player.app().link().find(key), std::string::npos) << question;
  }
  player.open("#/split/explore?tool=guess&embed=1");
  EXPECT_FALSE(player.find("questions"));
}

TEST(OpenQuestions, KeepTheDecksThatHaveBeenBuilt) {
  for (const bool is_left_on_build : {true, false}) {
    Player player("#/dobble/explore?topic=build&symbols=2&built3=1.2.3");
    player.activate("size/3");
    const std::string work = player.app().link();
    ASSERT_EQ(player.field("built"), "1.2.3");
    if (!is_left_on_build) player.activate("tool/grid");
    player.open("#/questions");
    player.activate("questions/dobble/try");
    player.activate("size/3");
    EXPECT_EQ(player.app().link(), work);
  }
}

}  // namespace
}  // namespace kavics::test
