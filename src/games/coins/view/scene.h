#pragma once

#include "games/coins/view/strip.h"
#include "games/coins/view/table_view.h"
#include "play/scene.h"

namespace kavics::coins {

// The table of coins, in Play and in the tasks.
struct CoinsScene {
  enum class Doing : uint8_t {
    choosing,   // coins to flip, blindfolded. A tap is an edit that gives all that are ticked
    turning,    // the table, before the flip that is ringed
    passing,    // the tablet to the other player, who presses `ready`
    looking,    // at how it has ended
    replaying,  // the whole story, with the blindfold off
  };

  Action show(Ui& ui, Rect area) const;

  Table table;
  Doing doing = Doing::looking;
  // As much as whoever looks may know, and how many of its moves have been made.
  Story story;
  int ply = count_of(story.moves);
  bool is_covered = false;
  // The blindfold is seen to come off.
  bool was_covered = false;
  Coins ringed = 0;
  // A hint that the table may turn.
  bool shows_turning = false;
  bool is_numbered = false;
  std::optional<Strip> strip;
  // In place of the strip: the flips survived, of so many.
  int survived = 0;
  int rounds = 0;
  // Hints for the turner: how the coins must not lie when the flip comes, and a turn that is safe.
  bool shows_danger = false;
  std::optional<int> advised_turn;

  // While choosing: the move that the gold button makes, or nothing.
  std::string move;
  // In a plan: how many more flips there is room for, the ticked one included. It has plan/add and
  // plan/remove.
  std::optional<int> room;
  // While passing: the string on the button.
  std::string_view ready;
};

// A table in a ring of dots, as large as fits `room`.
TableView place_table(Ui& ui, Rect room, const Table& table);

}  // namespace kavics::coins
