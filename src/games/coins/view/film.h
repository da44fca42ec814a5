#pragma once

#include "games/coins/view/table_view.h"

namespace kavics::coins {

// Animates a story one move at a time, trailing the game itself so that it never holds up input.
class Film {
 public:
  // Runs towards the moment when `count` moves have been made. Going back is a cut.
  Pose advance(Ui& ui, const Table& table, const Story& story, int count);
  bool has_reached(int count) const { return at_ >= count; }
  // Goes on from part-way through a move, such as a turn that a finger has begun.
  void cut_to(float moves) { at_ = moves; }

 private:
  float at_ = -1;
  std::optional<double> last_frame_;
};

// A story with the blindfold off, and the buttons to watch it by.
class Replay {
 public:
  Replay(Table table, Story story) : table_(table), story_(std::move(story)) {}

  // On a dark stage. Returns what has just happened, in words.
  std::string show(Ui& ui, Rect stage);
  int flips_shown() const { return (shown_ + 1) / 2; }

 private:
  std::string narration(const Ui& ui) const;

  Table table_;
  Story story_;
  Film film_;
  int shown_ = 0;
  bool running_ = true;
};

}  // namespace kavics::coins
