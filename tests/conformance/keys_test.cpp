// What follows from a view's declared keys. A new key is covered by being declared.
#include <gtest/gtest.h>

#include "app/games.h"
#include "support/playing.h"

namespace kavics::test {
namespace {

template <class Check>
void for_each_key(Check check) {
  for (const Game* game : all_games()) {
    for (const View& view : game->views) {
      // tasks_test.cpp has the keys of tasks and levels.
      for (const Key* key : view.has_tab ? view.keys : Keys()) {
        SCOPED_TRACE(concat({game->id, "/", view.name, ": ", key->name}));
        // Of the topics of Dobble's Explore, only the formula reads every number.
        const bool needs_topic = game->id == "dobble" && view.name == "explore" && key->name != "topic";
        check(concat({"#/", game->id, "/", view.name, "?seed=1&", needs_topic ? "topic=formula&" : "",
                      key->name, "="}),
              *key);
      }
    }
  }
}

TEST(Keys, EveryWordAndTheLeastNumberOpenAndAreWrittenBack) {
  Player player;
  for_each_key([&](const std::string& link, const Key& key) {
    std::vector<std::string> values(key.words.begin(), key.words.end());
    if (key.kind == Key::Kind::number) values = {concat({key.least})};
    if (!key.usual_text.empty()) values = {std::string(key.usual_text)};
    for (const std::string& value : values) {
      ASSERT_EQ(player.open(link + value), "");
      const std::string written = player.field(key.name);
      // A race has a speed only against the computer. Explore and Why leave the usual rule out.
      const bool may_be_left_out = key.is_quiet || link.find("/play") == link.npos ||
                                   key.role == Key::Role::personal || value == "human";
      EXPECT_TRUE(written == value || (written.empty() && may_be_left_out)) << value << " became " << written;
    }
  });
}

TEST(Keys, AValueOutOfRangeIsRefusedByName) {
  Player player;
  for_each_key([&](const std::string& link, const Key& key) {
    if (key.kind == Key::Kind::text) return;
    const std::string value = key.kind == Key::Kind::number ? concat({key.most + 1}) : "nonsense";
    EXPECT_NE(player.open(link + value).find(concat({key.name, "=", value})), std::string::npos);
  });
}

TEST(Keys, PlayWritesOnlyKeysThatItDeclares) {
  Random random(5);
  for (const PlayCase& each : every_play()) {
    Player player(each.link);
    std::vector<const Key*> declared(std::begin(kRecordKeys), std::end(kRecordKeys));
    for (const Key* key : find_game(each.game)->views[0].keys) declared.push_back(key);
    for (int moves = 0; moves < 3 && make_move(player, random); ++moves) {
      const Link link = *Link::parse(player.app().link());
      for (const auto& field : link.fields) {
        EXPECT_NE(std::ranges::find(declared, field.first, &Key::name), declared.end()) << link.text();
      }
    }
  }
}

}  // namespace
}  // namespace kavics::test
