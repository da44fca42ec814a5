#pragma once

#include "ui/ui.h"

namespace kavics {

// The places that a pupil believes to be winning.
class Marks {
 public:
  const std::vector<int>& all() const { return places_; }
  bool has(int place) const { return std::find(places_.begin(), places_.end(), place) != places_.end(); }
  void toggle(int place) {
    if (std::erase(places_, place) == 0) places_.push_back(place);
  }

 private:
  std::vector<int> places_;
};

// The squares, numbers or heaps that a pupil can mark, as the game numbers them. A place is winning when
// whoever moves to it, or leaves it, can win. It needs the strings <game>.guess.intro and .guess.wrong.
class GuessSpace {
 public:
  virtual bool is_place(int place) const = 0;
  virtual bool is_winning_place(int place) const = 0;
  // The places on show while marking.
  virtual std::vector<int> places_in_view() const = 0;
  virtual std::string place_name(const Ui& ui, int place) const { return ui.catalogue.integer(place); }
  // Changes the game's link into one that begins on the place.
  virtual void start_on(int place, Link& link) const = 0;
  // Marks are kept from game to game for as long as this stays the same.
  virtual int topic() const { return 0; }

 protected:
  ~GuessSpace() = default;
};

}  // namespace kavics
