#pragma once

#include "games/dobble/view/cards.h"

namespace kavics::dobble {

// The figure for counting: one card in the middle, and a twig from each of its symbols.
class Flower {
 public:
  Flower(Rect rect, int size);

  Disc heart() const;
  Disc symbol(int place) const;
  Disc twig(int place) const;

 private:
  Point way(int place) const { return polar(place * kFullTurn / size_ - kPi / 2, radius_); }

  Point centre_;
  float radius_;
  int size_;
};

// A question mark at the end of a twig.
void draw_closed_twig(Ui& ui, const Flower& flower, int place);
// `count` small cards that have `symbol`.
void draw_bunch(Ui& ui, const Gallery& gallery, Disc twig, int symbol, int count, Colour rim);

}  // namespace kavics::dobble
