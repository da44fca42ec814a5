// Work belongs to a player: on one tablet, across tabs, and from tablet to tablet.
#include <gtest/gtest.h>

#include "store/cargo.h"
#include "support/files.h"
#include "support/lessons.h"
#include "support/soundness.h"
#include "support/tasks.h"

namespace kavics::test {
namespace {

Player on_tablet(uint32_t number, std::string_view link) {
  return Player(link, {1024, 768}, true, std::make_shared<Device>(number));
}

Players players_of(Player& player) { return Players(player.app().ui().host.device()); }
bool has_first_tick(Player& player) { return Player("#/queen/path", player).reports(R"("levels":[true)"); }

void earn_first_tick(Player& player) {
  player.open("#/queen/path?level=1");
  solve(player);
  player.tap("home");
}

void type_name(Player& player, std::string_view name) {
  player.type("lesson/name", name);
  player.tap("lesson/start");
}

TEST(Players, ASecondChildTakesANewPebbleInTwoTapsAndTheFirstKeepsHerTicks) {
  for (const Point size : {Point{1024, 768}, kLeastPortrait}) {
    Player player("", size);
    earn_first_tick(player);
    const std::string first = player.storage().player().id;
    EXPECT_TRUE(player.reports(concat({R"("player":{"id":")", first, R"(","name":""})"})));
    player.tap("player");
    player.double_tap("player/new");
    EXPECT_EQ(players_of(player).all().size(), 2U);
    EXPECT_FALSE(has_first_tick(player));
    EXPECT_TRUE(player.node("player").label.starts_with("Purple"));

    player.tap("player");
    player.tap("player/is/" + first);
    EXPECT_TRUE(has_first_tick(player));
    EXPECT_EQ(players_of(player).all().size(), 2U) << "she has done nothing yet, and stays";
  }
}

TEST(Players, HomeUnderARefusedFirstLinkIsThePresentPlayersOwn) {
  Player player;
  earn_first_tick(player);
  player.tap("player");
  player.tap("player/new");
  earn_first_tick(player);

  Player refused(Player::kNoLink, player);
  EXPECT_NE(refused.open("#/today?date=2027-02-30"), "");
  refused.tap("alert/close");
  EXPECT_EQ(refused.text(), player.text());
  EXPECT_TRUE(refused.node("player").label.starts_with("Purple"));
}

TEST(Players, FortyWithLongNamesFitEveryScreen) {
  Player player("#/?lang=hu");
  for (int i = 0; i < 40; ++i) {
    kavics::Player next = players_of(player).newcomer();
    next.name = i % 2 == 0 ? concat({"Nagy-Kovács Zsófia Boglárka & Őri Máté ", i}) : "";
    players_of(player).save(next);
    if (i == 38) players_of(player).choose(next);
  }
  player.hear_store();
  EXPECT_EQ(faults_at_sizes(player, kUsualSizes), Faults());
  player.tap("player");
  EXPECT_EQ(faults_at_sizes(player, kUsualSizes), Faults());
}

TEST(Players, NeitherBackNorAnOldTabShowsTheLastChildsWork) {
  Player player("#/queen/play?from=5-9&opponent=human");
  player.play("5-8");
  const std::string address = player.app().link();
  const std::string owner = player.app().owner();
  Player other("", player);
  EXPECT_EQ(other.app().destination_of(address, owner, false), address);
  other.tap("player");
  other.tap("player/new");
  EXPECT_EQ(other.app().destination_of(address, owner, false), "#/");
  player.hear_store();
  EXPECT_EQ(player.app().link(), "#/");
}

TEST(Players, ARemovedPlayerLeavesNothingButTheTeachersOwn) {
  Player player(small_lesson());
  player.play("2-1");
  player.storage().write("lessons/x", "#/lesson/make?ready=1");
  player.storage().write("dobble/make", "#/dobble/make?symbols=3");
  players_of(player).remove(player.storage().player());
  player.hear_store();
  EXPECT_EQ(player.app().link(), "#/");
  EXPECT_EQ(player.device().keys(""), (std::vector<std::string>{"dobble/make", "lessons/x"}));
}

TEST(Players, ATypedNameThatHasWorkAsksWhetherItIsYou) {
  Player player(small_lesson("&name=12"));
  player.play("2-1");
  const std::string first = player.field("who");
  player.tap("lesson/back");
  type_name(player, "12");
  EXPECT_TRUE(player.shows("Is this you?"));
  EXPECT_EQ(faults_at_sizes(player, kUsualSizes), Faults());
  player.tap("lesson/not-me");
  EXPECT_TRUE(player.reports(R"("score":0)"));
  EXPECT_NE(player.field("who"), first);
  player.play("2-3");

  Player later(small_lesson(""), player);
  type_name(later, "12");
  later.tap("lesson/me/0");
  EXPECT_EQ(later.field("who"), first);
  EXPECT_EQ(later.field("a1"), "2-1");
  EXPECT_EQ(Player(player.app().link(), player).field("a1"), "2-3") << "a reload keeps namesakes apart";
}

TEST(Players, APairIsTheSameInEitherOrder) {
  Player player(small_lesson("&name=Anna%20%26%20Bob"));
  player.play("2-1");
  EXPECT_EQ(Player(small_lesson("&name=bob%26anna"), player).field("a1"), "2-1");
}

TEST(Players, ABackupJoinsTasksFromOneTabletWithASentenceFromAnother) {
  Player a = on_tablet(1, small_lesson());
  a.play("2-1");
  Player b = on_tablet(2, small_lesson("&name=anna&item=2"));
  b.type("lesson/sentence", "Because");
  carry(a, b);
  b.tap("lesson/next");
  EXPECT_EQ(players_of(b).all().size(), 1U);
  EXPECT_EQ(b.field("a1") + b.field("a2"), "2-1Because");
  EXPECT_TRUE(b.reports(R"("score":50)"));

  Player c = on_tablet(3, small_lesson());
  carry(a, c, false);
  ASSERT_EQ(players_of(c).all().size(), 2U);
  EXPECT_NE(players_of(c).all()[0].pebble, players_of(c).all()[1].pebble);
  EXPECT_TRUE(c.reports(R"("score":0)"));
}

TEST(Players, FiftyFromTwoTabletsAreAllKept) {
  Player a = on_tablet(1, "");
  Player b = on_tablet(2, "");
  for (int pupil = 0; pupil < 50; ++pupil) {
    Player& tablet = pupil < 25 ? a : b;
    tablet.open(lesson_of({"ask:Why?"}, concat({"&name=P", pupil})));
    tablet.type("lesson/sentence", concat({"Answer ", pupil}));
  }
  carry(a, b);
  for (int pupil = 0; pupil < 50; ++pupil) {
    b.open(lesson_of({"ask:Why?"}, concat({"&name=P", pupil})));
    EXPECT_EQ(b.field("a1"), concat({"Answer ", pupil}));
  }
}

TEST(Players, ASentenceRewrittenAtHomeComesBackWithItsLink) {
  Player school = on_tablet(1, small_lesson("&name=Anna&item=2"));
  school.type("lesson/sentence", "The old one, which is longer");
  const std::string old_address = school.app().link();
  Player home = on_tablet(2, old_address);
  home.type("lesson/sentence", "New");
  EXPECT_EQ(home.field("who"), school.field("who"));
  for (const std::string& address : {home.app().link(), old_address, small_lesson()}) {
    school.open(address);
    EXPECT_EQ(school.field("a2"), "New");
  }
}

TEST(Players, ANamesakesLinkWithAnotherAnswerAsksBeforeAnythingIsJoined) {
  Player other = on_tablet(2, small_lesson());
  other.play("2-1");
  other.tap("lesson/next");
  for (const char* typed : {"Hers", "Hers again"}) other.type("lesson/sentence", typed);
  for (const bool is_same_child : {true, false}) {
    Player here = on_tablet(1, small_lesson("&name=Anna&item=2"));
    here.type("lesson/sentence", "Mine");
    const std::string own_address = here.app().link();
    const auto stored = here.device().entries;
    here.open(other.app().link());
    here.open(here.app().link());
    EXPECT_EQ(here.device().entries, stored);
    here.tap(is_same_child ? "lesson/me/0" : "lesson/not-me");
    EXPECT_TRUE(here.reports(R"("score":50)"));
    here.open(own_address);
    EXPECT_EQ(here.node("lesson/sentence").value, is_same_child ? "Hers again\nMine" : "Mine");
    EXPECT_TRUE(here.reports(is_same_child ? R"("score":50)" : R"("score":0)"));
  }
}

TEST(Players, APartnerJoinsTheWorkSoFarAndAnotherNameAtHandInIsAnotherRow) {
  Player player(small_lesson());
  player.play("2-1");
  const auto id_as = [&](std::string_view name) {
    return text_in(asked(player, "hand-in", concat({player.app().link(), "\n", name})), "player");
  };
  EXPECT_EQ(id_as("anna"), player.field("who"));
  EXPECT_NE(id_as("Laci"), player.field("who"));
  player.tap("lesson/back");
  player.type("lesson/partner", "Juli");
  player.tap("lesson/start");
  EXPECT_EQ(player.field("name") + player.field("a1"), "Anna & Juli2-1");
}

TEST(Players, ANameIsGivenToAPebbleOnlyIfThatIsSurelyHers) {
  Player player;
  earn_first_tick(player);
  const std::string first = player.storage().player().id;
  Player alone("", {1024, 768}, true, std::make_shared<Device>(player.device()));
  alone.open(small_lesson());
  EXPECT_EQ(alone.field("who"), first);
  players_of(player).save({"other", 1, "Béla"});
  player.open(small_lesson());
  EXPECT_NE(player.field("who"), first);
}

TEST(Players, TwoTabsHandInTheWorkOfBoth) {
  Player one(small_lesson());
  Player two(small_lesson("&name=Anna&item=3"), one);
  one.play("2-1");
  for (const std::string& action : Posed(text_in(two.app().state(), "open")).task().solution())
    two.play(action);
  for (Player* tab : {&one, &two}) {
    tab->tap("hand-in");
    EXPECT_TRUE(Player(hand_in_of(*tab)).reports(R"("score":100)"));
  }
}

TEST(Players, MarksMadeInTwoTabsStillEarnTheTick) {
  Player one("#/queen/path?level=4");
  for (const char* square : {"queen/1-2", "queen/2-1"}) one.tap(square);
  Player two(one.app().link(), one);
  two.tap("queen/3-5");
  Player reloaded(one.app().link(), one);
  solve(reloaded);
  EXPECT_TRUE(reloaded.reports(R"("levels":[false,false,false,true)"));
}

TEST(Players, FullStorageIsSaidAtOnceAndStaysSaid) {
  for (const std::string& address : {small_lesson(), std::string("#/queen/play?from=2-4&opponent=human")}) {
    Player player(address);
    player.device().is_full = true;
    player.play("2-3");
    EXPECT_TRUE(player.shows("not being saved")) << address;
    player.play("2-1");
    EXPECT_TRUE(player.shows("not being saved")) << address;
    EXPECT_EQ(faults_at_sizes(player, kUsualSizes), Faults());
  }
}

TEST(Players, HaveOneBestSheetFromLevelsLessonsAndFreePlay) {
  for (const std::string& address : {std::string("#/triangle/path?level=9"),
                                     lesson_of({"triangle/task?kind=keep&share=0.615"}, "&name=Anna")}) {
    Player player(address);
    ASSERT_EQ(player.play("169-273-441"), "");
    player.open("#/triangle/play?sides=4-5-6");
    player.play("4-5-6");
    player.open("#/triangle/play?sides=4-5-6");
    player.play("4-6-9");
    EXPECT_FALSE(player.shows("best yet")) << address;
    EXPECT_TRUE(player.shows("Your best: 0.617")) << player.text();
  }
}

TEST(Players, BackFindsTheTrianglesSheetsAsTheyStand) {
  Player player("#/triangle/play?sides=4-5-6&seed=3");
  const std::string first_address = player.app().link();
  for (const char* sides : {"4-5-7", "4-6-8", "4-6-9"}) {
    if (player.reports(R"("over":true)")) player.tap("triangle/go");
    ASSERT_EQ(player.play(sides), "");
  }
  const std::string latest = player.app().link();
  player.return_to(first_address);
  EXPECT_EQ(player.app().link(), latest);
}

TEST(Players, LessonWorkOfTheFirstFormatGoesToItsNameAndTheRestToAPebble) {
  Player player;
  Store& store = player.app().ui().host.device();
  const std::string work = read_file(KAVICS_ROOT "/tests/fixtures/lesson-work-v1.txt");
  const std::vector<std::string_view> kept{"lesson/work", work, "path/queen", "1:1.2"};
  for (int times = 0; times < 2; ++times) unload(Cargo::read_first_format(kept, Players(store)), store, true);
  EXPECT_EQ(players_of(player).all().size(), 2U);
  EXPECT_TRUE(has_first_tick(player));
  // The teacher has since put the task first.
  for (const char* lesson : {"id=k1&was=494751372&ready=1&i1=1.3&i2=1.1", "ready=1"}) {
    player.open(concat({"#/lesson/play?", lesson, "&name=Anna"}));
    EXPECT_TRUE(player.reports(R"("solved":[true)")) << lesson;
    EXPECT_TRUE(player.reports(R"("hints":1)")) << lesson;
  }
}

}  // namespace
}  // namespace kavics::test
