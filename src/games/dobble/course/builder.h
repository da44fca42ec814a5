#pragma once

#include "games/dobble/view/pieces.h"
#include "play/scene.h"

namespace kavics::dobble {

// A full deck that is filled in by hand: pick a card, then its symbols. Cards that do not fit are joined.
class Builder {
 public:
  // The deck begins with the `given` cards, which cannot be changed.
  Builder(int size, Deck given);

  const Deck& cards() const { return cards_; }
  // The symbols of the other cards, place by place, with 0 for an empty one and none of those at the end.
  std::vector<int> places() const;
  void set_places(const std::vector<int>& places);

  bool is_full() const;
  int count_fitting() const { return count_of(pairs(Fit::right)); }
  // Two cards that cannot end with one match. The open card is one of them if it can be.
  std::optional<std::pair<int, int>> clash() const;

  // A tap is an edit, for take_edit(): card:N opens a card, and symbol:N puts a symbol on it.
  Action show(Ui& ui, Rect stage, const Gallery& gallery, bool is_open) const;
  void take_edit(std::string_view edit);

 private:
  Fit fit(int one, int other) const { return fit_of(cards_[one], cards_[other], size_); }
  std::vector<std::pair<int, int>> pairs(Fit how) const;
  void open_next();
  void put(int symbol);

  int size_;
  int given_;

  Deck cards_;
  int current_;
};

}  // namespace kavics::dobble
