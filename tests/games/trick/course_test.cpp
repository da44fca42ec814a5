#include <gtest/gtest.h>

#include <set>

#include "games/trick/model/code.h"
#include "games/trick/model/method.h"
#include "support/soundness.h"
#include "support/tasks.h"

namespace kavics::trick {
namespace {

using test::mark_of;
using test::Player;
using test::Posed;

Cards posed_cards(const std::string& link, std::string_view key, int count) {
  return *read_cards(*Posed(link).task().link().find(key), count);
}

int place_by_listing(const Cards& cards) {
  Cards order = cards;
  std::ranges::sort(order);
  int place = 1;
  for (; order != cards; ++place) std::ranges::next_permutation(order);
  return place;
}

// The magician's rule, one step at a time.
Card named_by_stepping(int method, const Cards& four) {
  Card card = method == 1 ? four[0] : std::ranges::max(four);
  const int hours = method == 1 ? 13 : 52;
  for (int steps = place_by_listing({four.begin() + (method == 1 ? 1 : 0), four.end()}); steps > 0; --steps)
    card += card % hours == 0 ? 1 - hours : 1;
  return card;
}

Cards cards_on_the_table(Player& player, int count) {
  Cards cards;
  for (int place = 1; place <= count; ++place) {
    const std::string& label = player.node(concat({"trick/place-", place})).label;
    for (Card card = 1; card <= kDeck; ++card) {
      const Ui& ui = player.app().ui();
      const std::string rank = concat({"trick.rank.", rank_of(card)});
      if (label.ends_with(concat({": ", ui.catalogue.has(rank) ? ui.say(rank) : concat({rank_of(card)}),
                                  " of ", ui.say(concat({"trick.suit.", suit_of(card)}))})))
        cards.push_back(card);
    }
  }
  return cards;
}

TEST(TrickTasks, OnlyTheOrderOnTheTableIsRight) {
  for (const int count : {3, 4}) {
    for (const char* suits : {"one", "mixed"}) {
      Player player(concat({"#/trick/task?kind=order&seed=4&cards=", count, "&suits=", suits}));
      for (int row = 0; row < 3; ++row) {
        const int right = place_by_listing(cards_on_the_table(player, count));
        for (int steps = 1; steps <= (count == 3 ? 6 : 24); ++steps)
          EXPECT_EQ(mark_of(player.app().link(), concat({steps})) != "wrong", steps == right);
        player.tap(concat({"trick/orders/", right % 6 + 1}));
        EXPECT_TRUE(player.shows("would have to be in place"));
        player.tap(concat({"trick/orders/", right}));
      }
      EXPECT_TRUE(player.reports(R"("solved":true,"tries":4)"));
    }
  }
}

TEST(TrickTasks, InAShowOnlyTheHourThatFourCardsNameIsRight) {
  for (int seed = 0; seed < 6; ++seed) {
    const std::string link = concat({"#/trick/task?kind=show&clock=plain&suits=mixed&wrap=yes&seed=", seed});
    Player player(link);
    const Cards four = cards_on_the_table(player, 4);
    const Card hidden = named_by_stepping(1, four);
    EXPECT_LT(hidden, four[0]);
    for (Card card = 1; card <= kDeck; ++card) {
      const bool is_hour = suit_of(card) == suit_of(four[0]) && card != four[0];
      EXPECT_EQ(mark_of(link, write_card(card)), !is_hour ? "refused" : card == hidden ? "step" : "wrong");
    }
  }
}

TEST(TrickTasks, PebbleFindsTheStarFromOneOrderAndAnotherCardFromEachOther) {
  Player player("#/trick/task?kind=show&you=assistant&rounds=1&seed=2");
  const std::string link = player.app().link();
  Cards cards;
  for (const Node& node : player.nodes()) {
    if (!node.move.empty()) cards.push_back(*read_card(node.move));
  }
  ASSERT_EQ(count_of(cards), 3);
  const std::string star = player.node("trick/place-4").label;
  std::ranges::sort(cards);
  int solved = 0;
  for (const char* rank : {"ace", "2", "3", "4", "5", "6"}) {
    player.open(link);
    for (const Card card : cards) player.tap("trick/card-" + write_card(card));
    EXPECT_TRUE(player.shows(concat({"the ", rank, " of"})));
    const bool is_star = star.starts_with(concat({"hidden: ", rank, " of"}));
    EXPECT_EQ(player.reports(R"("solved":true)"), is_star);
    solved += is_star ? 1 : 0;
    std::ranges::next_permutation(cards);
  }
  EXPECT_EQ(solved, 1);
}

TEST(TrickTasks, AHintStaysUntilTheLastCardIsLaid) {
  Player player("#/trick/path?level=23&seed=1");
  const auto cards = test::Posed(player.app().link()).task().solution();
  player.activate("hint");
  player.activate("hint");
  const std::string hint = player.node("prompt").label;
  for (int laid = 0; laid < 3; ++laid) {
    player.tap("trick/card-" + write_card(*read_card(cards[laid])));
    EXPECT_EQ(player.shows(hint), laid < 2);
  }
}

TEST(TrickTasks, PebbleNamesTheCardThatTheAudienceTurnsOver) {
  Player player("#/trick/path?level=11&seed=5", {390, 844});
  Cards picked;
  while (picked.size() < 5) {
    const Node card =
        *std::ranges::find_if(player.nodes(), [](const Node& node) { return !node.move.empty(); });
    picked.push_back(*read_card(card.move));
    player.tap(card.id);
  }
  const std::string said = player.node("prompt").label;
  player.tap("trick/place-5");
  const Cards five = cards_on_the_table(player, 5);
  EXPECT_TRUE(std::ranges::is_permutation(five, picked));
  EXPECT_EQ(named_by_stepping(1, {five.begin(), five.end() - 1}), five[4]);
  EXPECT_NE(said.find(player.node("trick/place-5").label.substr(8)), std::string::npos);
}

TEST(TrickTasks, OnlyTheCardThatIsCountedToIsRight) {
  for (int seed = 0; seed < 8; ++seed) {
    const int method = 1 + seed % 2;
    const std::string link = concat({"#/trick/task?kind=name&method=", method, "&seed=", seed});
    const Cards four = posed_cards(link, "shown", 4);
    for (Card card = 1; card <= kDeck; ++card) {
      const char* mark = holds(four, card)                         ? "refused"
                         : card == named_by_stepping(method, four) ? "right"
                                                                   : "wrong";
      EXPECT_EQ(mark_of(link, write_card(card)), mark) << link;
    }
  }
}

TEST(TrickTasks, AWrongCardIsToldWhatWouldHaveNamedIt) {
  Player player("#/trick/task?kind=name&shown=JS-AC-TH-7D");
  player.tap("trick/card-2H");
  EXPECT_TRUE(player.shows("would begin with its suit, not with the jack of spades"));
  player.tap("trick/card-5S");
  EXPECT_TRUE(player.shows("is 7 steps on from the jack of spades. No order says more than 6."));
  player.tap("trick/card-4S");
  EXPECT_TRUE(player.shows("is 6 steps on. For that, the order would be high, middle, low."));
  player.tap("trick/card-7D");
  EXPECT_TRUE(player.shows("The 7 of diamonds is already on the table"));
}

TEST(TrickTasks, EveryLayoutThatNamesTheHiddenCardIsRightAndNoOther) {
  for (int seed = 0; seed < 12; ++seed) {
    const int method = 1 + seed % 2;
    const bool must_wrap = seed >= 8;
    const std::string link =
        concat({"#/trick/task?kind=lay&method=", method, "&seed=", seed, must_wrap ? "&wrap=yes" : ""});
    Cards hand = posed_cards(link, "hand", 5);
    do {
      const Cards four(hand.begin(), hand.end() - 1);
      const bool works = named_by_stepping(method, four) == hand[4];
      EXPECT_EQ(mark_of(link, write_cards(four)), works ? "right" : "wrong") << link;
      EXPECT_TRUE(!works || !must_wrap || hand[4] < (method == 1 ? four[0] : std::ranges::max(four))) << link;
    } while (std::ranges::next_permutation(hand).found);
  }
}

TEST(TrickTasks, AHandIsLaidOutByTouchAndSurvivesAReload) {
  Player player("#/trick/task?kind=lay&hand=AC-7D-TH-JS-KS");
  for (const char* card : {"JS", "AC", "7D", "TH"}) player.tap(concat({"trick/card-", card}));
  EXPECT_TRUE(player.shows("says the queen of spades"));
  player.tap("task/again");
  for (const char* card : {"JS", "7D", "7D", "AC"}) player.tap(concat({"trick/card-", card}));
  ASSERT_EQ(player.open(player.app().link()), "");
  for (const char* card : {"TH", "7D"}) player.tap(concat({"trick/card-", card}));
  EXPECT_TRUE(player.reports(R"("solved":true,"tries":2)"));
}

bool gives_each_hand_its_own_message(int deck, std::string_view digits) {
  std::set<std::pair<int, int>> messages;
  size_t hand = 0;
  for (int a = 0; a < deck; ++a) {
    for (int b = a + 1; b < deck; ++b) {
      for (int c = b + 1; c < deck; ++c) {
        const std::pair<int, int> shown[] = {{a, b}, {a, c}, {b, a}, {b, c}, {c, a}, {c, b}};
        messages.insert(shown[digits[hand++] - '1']);
      }
    }
  }
  return messages.size() == hand;
}

TEST(TrickTasks, ACodeIsRightExactlyWhenNoTwoHandsLookAlike) {
  Random random(3);
  std::set<std::string> marks;
  for (int deck = kLeastCodeDeck; deck <= kLargestCodeDeck; ++deck) {
    const std::string link = concat({"#/trick/task?kind=code&deck=", deck});
    const std::string sound = Posed(link).task().solution()[0];
    EXPECT_TRUE(gives_each_hand_its_own_message(deck, sound));
    for (int run = 0; run < 60; ++run) {
      std::string digits = sound;
      for (int changes = 0; changes <= run % 4; ++changes)
        digits[random.below(count_of(digits))] = static_cast<char>('1' + random.below(6));
      const std::string mark = mark_of(link, digits);
      EXPECT_EQ(mark, gives_each_hand_its_own_message(deck, digits) ? "right" : "wrong") << digits;
      if (digits != sound) marks.insert(mark);
    }
  }
  EXPECT_EQ(marks.size(), 2U);
  EXPECT_NE(Player().open("#/trick/task?kind=code&deck=9").find("deck=9"), std::string::npos);
  EXPECT_NE(Player().open("#/trick/task?kind=code&from=JH").find("past the king"), std::string::npos);
}

TEST(TrickTasks, ACodeIsWrittenAndMendedByTouch) {
  Player player("#/trick/task?kind=code&deck=5&from=2H");
  for (int hand = 0; hand < 10; ++hand) {
    EXPECT_TRUE(player.node("task/check").disabled);
    for (const char* id : {"trick/open-0", "trick/open-1"}) player.tap(id);
  }
  player.tap("task/check");
  EXPECT_TRUE(player.shows("The magician sees 2, 3. Is the hidden card 4 or 5?"));
  const Code sound = Code::sound(5);
  for (int hand = 0; hand < 10; ++hand) {
    player.tap(concat({"trick/hands/", hand}));
    for (const int place : {0, 1}) {
      const auto at = std::ranges::find(sound.sorted(hand), sound.layout(hand)[place]);
      player.tap(concat({"trick/open-", static_cast<int>(at - sound.sorted(hand).begin())}));
    }
  }
  player.tap("task/check");
  EXPECT_TRUE(player.reports(R"("solved":true,"tries":2)"));
}

// A phone, and a tablet upright and on its side with text at 150% and more.
constexpr Point kTightSizes[] = {{390, 844}, {512, 683}, kLeastPortrait, kLeastLandscape};

TEST(TrickLook, TheMethodAndItsOrdersAreNeverMoreThanATapAway) {
  for (const char* view :
       {"play?you=magician", "play?you=assistant", "play?you=perform", "task?kind=name", "task?kind=lay"}) {
    for (const Point size : kTightSizes) {
      for (const int method : {1, 2}) {
        Player player(concat({"#/trick/", view, "&seed=1&method=", method}), size);
        EXPECT_TRUE(player.shows(concat({"Method ", method})));
        if (player.find("trick/code")) player.tap("trick/code");
        EXPECT_FALSE(player.node(method == 1 ? "trick/orders/6" : "trick/orders/24").rect.empty());
        EXPECT_EQ(test::faults_of(player.app().ui()), test::Faults()) << view << " " << size.x;
      }
    }
  }
}

TEST(TrickLook, TheWarningOfTheBigDeckIsOnScreen) {
  for (const Point size : kTightSizes) {
    Player player("#/trick/explore?tool=big&numbers=7-23-58-91-110", size);
    player.type("trick/number-5", "7");
    EXPECT_EQ(player.node("trick/warning").rect, player.node("trick/warning").unclipped);
    EXPECT_TRUE(player.node("stage").rect.contains(player.node("trick/warning").rect.centre()));
  }
}

TEST(TrickLook, OnAPhoneEveryCardAndOrderIsAsLargeAsAFinger) {
  std::vector<std::string> views{"play",
                                 "play?you=perform&moves=JS.AC",
                                 "play?you=assistant&method=2",
                                 "play?you=magician&method=2",
                                 "explore",
                                 "explore?method=2",
                                 "explore?tool=orders",
                                 "explore?tool=orders&method=2",
                                 "explore?tool=limit"};
  for (int level = 1; level <= 10; ++level) views.push_back(concat({"path?level=", level}));
  for (int step = 1; step <= 8; ++step) views.push_back(concat({"why?shown=1&step=", step}));
  Player player("", {390, 844});
  for (const std::string& view : views) {
    ASSERT_EQ(player.open("#/trick/" + view), "");
    for (const Node& node : player.nodes()) {
      if (!node.is_control() || !node.id.starts_with("trick/")) continue;
      EXPECT_GE(node.unclipped.shorter(), kTouchSize - 0.5f) << view << " " << node.id;
    }
  }
}

}  // namespace
}  // namespace kavics::trick
