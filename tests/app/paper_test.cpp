// Every task on paper: its words, and its posters.
#include <gtest/gtest.h>
#include <imgui.h>

#include <cstring>
#include <regex>

#include "app/lesson/item.h"
#include "app/lesson/ready.h"
#include "app/poster.h"
#include "core/lists.h"
#include "support/files.h"
#include "support/lessons.h"
#include "support/tasks.h"

namespace kavics::test {
namespace {

// Of each kind, each level and each ready lesson.
std::vector<std::string> every_task() {
  std::vector<std::string> links;
  for (const auto& cases : {every_kind(), every_level()}) {
    for (const TaskCase& each : cases) links.push_back(each.link + "&seed=1");
  }
  for (int ready = 1; ready <= lesson::kReadyLessons; ++ready) {
    for (int number = 1; number <= count_of(lesson::ready_items(ready)); ++number) {
      const lesson::Item item = *lesson::Item::read(concat({ready, ".", number}));
      if (item.kind == lesson::Item::Kind::task) links.push_back(item.link_for("").text());
    }
  }
  return links;
}

TEST(Paper, NoTaskSpeaksOfAScreen) {
  const std::vector<std::string_view> screen_words[] = {
      {"tap ", "drag ", "slide ", "keyboard", "computer", "new game"},
      {"koppint", "húzd a ", "húzd körbe", "billenty", "a gép", "új játék"},
      {"ketuk", "seret ", "papan ketik", "komputer", "gim baru"}};
  const std::vector<std::string> links = every_task();
  for (int language = 0; language < count_of(Words(kLanguages)); ++language) {
    Player player(concat({"#/?lang=", kLanguages[language]}));
    for (const std::string& link : links) {
      const std::string json = asked(player, "printed", link);
      EXPECT_NE(text_in(json, "question"), "") << link;
      EXPECT_NE(text_in(json, "answer"), "") << link;
      EXPECT_EQ((text_in(json, "question") + text_in(json, "answer")).find('{'), std::string::npos) << json;
      for (const std::string_view word : screen_words[language])
        EXPECT_EQ(lower_case(json).find(word), std::string::npos) << word << " in " << json;
    }
  }
}

TEST(Paper, EachStringReplacesOneThatExists) {
  const std::string source = catalogue_source("en");
  const Catalogue strings(source);
  constexpr std::string_view kPrefix = "paper.";
  for (const std::string_view line : split(source, '\n')) {
    const std::string_view key = line.substr(0, line.find(' '));
    EXPECT_TRUE(!key.starts_with(kPrefix) || strings.has(key.substr(kPrefix.size()))) << key;
  }
}

int size_of_poster(Player& player, const std::string& link) {
  Ui& ui = player.app().ui();
  EXPECT_FALSE(draw_poster(ui, {.link = link})) << link;
  return ui.paint.draw_data()->TotalVtxCount;
}

TEST(Paper, AGuidedLevelIsPrintedWithoutItsAid) {
  Player player("#/");
  for (const auto& [task, aid] : {std::pair{"#/queen/task?kind=move&from=3-4", "&known=2"},
                                  {"#/race/task?kind=win&target=30", "&known=21"},
                                  {"#/coins/task?kind=flip&maybe=0011&most=3", "&found=2"}})
    EXPECT_EQ(size_of_poster(player, concat({task, aid})), size_of_poster(player, task)) << task;
  EXPECT_EQ(asked(player, "printed", "#/queen/path?level=17&seed=1").find("Gold"), std::string::npos);
}

// On a screen the last cut has a star, or another sign where it loses.
TEST(Paper, ASheetDoesNotMarkTheCutThatEndsTheGame) {
  Player player("#/");
  const std::string link = "#/split/task?kind=win&heaps=3";
  EXPECT_EQ(size_of_poster(player, link), size_of_poster(player, link + "&last=loses"));
}

TEST(Paper, AWorksheetDoesNotAskToLayOutAHandThatItHasShown) {
  Player player("#/");
  const Link sheet = *Link::parse(text_in(asked(player, "worksheet", "trick"), "lesson"));
  std::vector<std::string> shown;
  std::vector<std::string> hands;
  for (const auto& [item, spec] : sheet.fields) {
    const Link task = *Link::parse("#/" + spec);
    if (const std::string* cards = task.find("shown")) shown.push_back(*cards);
    if (const std::string* cards = task.find("hand")) hands.push_back(*cards);
  }
  ASSERT_GE(std::min(shown.size(), hands.size()), 2);
  for (const std::string& hand : hands) {
    const auto is_in_hand = [&](std::string_view card) { return holds(split(hand, '-'), card); };
    for (const std::string& cards : shown)
      EXPECT_FALSE(std::ranges::all_of(split(cards, '-'), is_in_hand)) << hand;
  }
}

TEST(Paper, AnItemHasItsOwnRule) {
  Player player("#/");
  EXPECT_EQ(asked(player, "printed", "#/split/play?heaps=10&equal=yes").find(" two unequal parts"),
            std::string::npos);
  EXPECT_NE(asked(player, "printed", "#/split/task?kind=move&heaps=6").find(" two unequal parts"),
            std::string::npos);
}

TEST(Paper, AProofSpeaksOfMirrorImagesOnlyIfTheRuleIsItsOwnMirrorImage) {
  Player player("#/");
  for (const auto& [rule, merges] : {std::pair{"", "true"},
                                     {"&steps=1-2.2-1", "true"},
                                     {"&steps=1-0r.0-1r.1-2", "false"},
                                     {"&rocks=2-1", "false"}}) {
    const std::string json = asked(player, "printed", concat({"#/queen/task?kind=prove&from=3-3", rule}));
    EXPECT_NE(json.find(concat({"\"merges\":", merges})), std::string::npos) << rule << json;
  }
}

TEST(Paper, AFigureOfOnesOwnIsPrintedWithItsRuleAndItsLaw) {
  Player player("#/");
  const auto has = [&](std::string_view link, std::string_view words) {
    return asked(player, "printed", std::string(link)).find(words) != std::string::npos;
  };
  EXPECT_TRUE(has("#/queen/make?steps=1-2.2-1", "2 left and 1 down"));
  EXPECT_TRUE(has("#/queen/make?steps=1-2.2-1", "\"figure\""));
  EXPECT_TRUE(has("#/split/explore?tool=guess&guess=n%20mod%203%20%3D%201", "The law to test: n mod 3 = 1"));
  EXPECT_TRUE(has("#/queen/explore?tool=map&piece=king", "\"figure\""));
  EXPECT_TRUE(has("#/queen/explore?tool=values&last=loses", "do not follow this ending"));
  EXPECT_FALSE(has("#/queen/explore?tool=values&piece=king", "do not follow this ending"));
  for (const char* link : {"#/queen/explore?tool=map", "#/queen/why?piece=king", "#/queen/make?steps=none",
                           "#/queen/explore?tool=table&piece=king", "#/queen/explore?tool=map&guess=x%3Dy"})
    EXPECT_FALSE(has(link, "\"figure\"")) << link;
}

TEST(Paper, AKeyGivesLettersWhereTheSheetAsksForThem) {
  Player player("#/");
  for (const std::string& link : every_task()) {
    if (!link.starts_with("#/dobble/")) continue;
    const std::string json = asked(player, "printed", link);
    EXPECT_EQ(std::regex_search(text_in(json, "answer"), std::regex("[:,] [A-Z]2? [a-z]")),
              text_in(json, "question").find("letter") != std::string::npos)
        << json;
  }
}

TEST(Paper, AKeySaysToCopyOnlyWhereThatWins) {
  Player player("#/");
  const auto copies = [&](std::string_view keys) {
    return asked(player, "printed", concat({"#/split/task?kind=win&", keys})).find("Copy") !=
           std::string::npos;
  };
  EXPECT_TRUE(copies("heaps=8-8"));
  EXPECT_FALSE(copies("heaps=8-7"));
  EXPECT_FALSE(copies("heaps=8-8&last=loses"));
}

TEST(Paper, APlotsPosterHasItsPoints) {
  Player player("#/");
  EXPECT_GT(size_of_poster(player, "#/split/explore"),
            size_of_poster(player, "#/split/explore?upto=60") + 1000);
}

TEST(Paper, APosterThatWaitsForALawDoesNotWaitForALongPlot) {
  Player player("#/");
  const std::string link = "#/split/explore?tool=plot&guess=n%3D1";
  EXPECT_EQ(size_of_poster(player, link + "&upto=4000000"), size_of_poster(player, link));
}

// The renderer reads the table later, and the sanitiser objects if it has been freed by then.
TEST(Paper, APostersMapOutlastsTheCallThatDrewIt) {
  Player player("#/");
  Ui& ui = player.app().ui();
  ASSERT_FALSE(draw_poster(ui, {.link = "#/queen/make?steps=2-1"}));
  std::vector<int> corners;
  for (const ImDrawList* list : ui.paint.draw_data()->CmdLists) {
    for (const ImDrawCmd& command : list->CmdBuffer) {
      EffectCall call;
      if (command.UserCallback) std::memcpy(&call, command.UserCallbackData, sizeof call);
      if (call.effect.table.numbers) corners.push_back(call.effect.table.numbers[0]);
    }
  }
  // In the block of 4 × 4 at the corner, the piece is stuck in row 0 and in the first two columns.
  EXPECT_EQ(corners, std::vector{0b0011'0011'0011'1111});
}

TEST(Paper, EveryPosterFitsItsLabelsAndLeavesTheScreenAlone) {
  Player player("#/race/play?target=500&seed=1&lang=hu");
  Ui& ui = player.app().ui();
  ui.motion.state<int>("kept") = 7;
  const std::vector<Node> nodes = ui.nodes();
  const std::string state = player.app().state();
  for (const std::string& link : every_task()) {
    for (const bool is_key : {false, true}) {
      const size_t faults = ui.faults().size();
      EXPECT_FALSE(draw_poster(ui, {.link = link, .is_key = is_key})) << link;
      EXPECT_EQ(ui.faults().size(), faults) << link << ": " << ui.faults().back();
    }
  }
  EXPECT_TRUE(draw_poster(ui, {.link = "#/race/play?times=10"}));
  EXPECT_EQ(ui.motion.state<int>("kept"), 7);
  EXPECT_FALSE(ui.on_paper);
  player.wait(0);
  EXPECT_EQ(ui.nodes().size(), nodes.size());
  EXPECT_EQ(player.app().state(), state);
}

}  // namespace
}  // namespace kavics::test
