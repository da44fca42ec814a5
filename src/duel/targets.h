#pragma once

#include "duel/board.h"

namespace kavics {

inline Colour on_felt(Side side) { return kBrightPlayers[static_cast<int>(side)]; }
// A move that the first hint or a review shows to lose. From the second hint on a board draws its own idea,
// where crosses on every other move would give the answer away. The last hint crosses them all if none wins.
inline bool is_crossed_out(const DuelScene& scene, std::string_view move) {
  if (scene.clues.is_lost) return true;
  return scene.clues.step < 2 && std::ranges::count(scene.clues.refuted, move, &Clues::Refutation::move) > 0;
}
// In the first part, a move task is being tried again after a wrong move, so the board shows its idea
// unasked.
inline bool is_second_try(const DuelScene& scene) {
  return scene.is_plain && scene.clues.step == 0 && !scene.clues.refuted.empty();
}

// Where a move is written <heap>-…, a hint lights the heaps that have a winning move, or all if none has.
inline bool is_worth_a_look(const DuelScene& scene, int heap) {
  const auto is_from_heap = [heap](const std::string& move) { return move.starts_with(concat({heap, "-"})); };
  return scene.clues.step > 0 && heap > 0 &&
         (scene.clues.winning.empty() || std::ranges::any_of(scene.clues.winning, is_from_heap));
}

// What a person can tap on a board to make a move. Where that is too small for a finger, a tap only chooses
// it, and a button makes the move. The keyboard and a screen reader cannot miss, so they need no button.
class Targets {
 public:
  Targets(Ui& ui, const DuelScene& scene, int ply);

  // For targets that are too small. The button gets the foot of `area`, and says `idle` until one is chosen.
  void ask_to_confirm(Rect& area, std::string idle);
  // `node.move` is the move as scripts should find it, and `move` is what it tries, legal or not. Returns
  // whether it is chosen or pointed at.
  bool add(const Node& node, const std::string& move);
  // For a gesture that has ended on a node.
  void hit(const Node& node, const std::string& move);
  // Returns the move that has just been tried.
  std::string finish();

 private:
  Ui& ui_;
  const DuelScene& scene_;
  // Its `value` is the move that it tries.
  Node& chosen_;
  Rect button_;
  std::string idle_;
  std::string tried_;
};

}  // namespace kavics
