#pragma once

#include "duel/guess_trial.h"

namespace kavics::guess {

std::string name_of(const Catalogue& strings, const Truth& truth, Place place);

// A law laid over the winning places, on the page of numbers or squares that holds the chosen one.
class Picture {
 public:
  struct Layers {
    const Truth& truth;
    bool shows_truth = false;
    const Trial* trial = nullptr;
  };

  Place chosen() const { return chosen_; }
  // It also zooms out as far as that needs.
  void choose(Place place);
  // Returns whether a tap or a key has chosen a place.
  bool show(Ui& ui, Rect area, const Layers& layers);

 private:
  bool show_numbers(Ui& ui, Rect area, const Layers& layers);
  bool show_squares(Ui& ui, Rect area, const Layers& layers);
  bool go_to(const Truth& truth, Place place);

  Place chosen_{1, 0};
  int zoom_ = 0;
};

}  // namespace kavics::guess
