#pragma once

#include "duel/board.h"

namespace kavics {

// Numbers to mark, from 1 to the scene's limit. Those that are no places are only shown.
// Returns the one that was tapped, or nothing.
std::string show_number_marks(Ui& ui, const DuelScene& scene);

// For a position too large to draw its clues on: a cross if no move wins, or else a refutation written out
// along the top of the stage.
void draw_written_clues(Ui& ui, const DuelScene& scene);

// A board whose places are numbers.
template <Rules R>
class NumberBoard : public BoardOf<R> {
 public:
  static constexpr int kMostToMark = 100;

  std::vector<int> places_up_to(int limit) const override {
    std::vector<int> numbers;
    for (int number = 1; number <= limit; ++number) {
      if (this->is_place(number)) numbers.push_back(number);
    }
    return numbers;
  }

  std::string show(Ui& ui, const DuelScene& scene) final {
    return scene.mode == Mode::marking ? show_number_marks(ui, scene) : show_position(ui, scene);
  }

 protected:
  using BoardOf<R>::BoardOf;

  virtual std::string show_position(Ui& ui, const DuelScene& scene) = 0;
};

}  // namespace kavics
