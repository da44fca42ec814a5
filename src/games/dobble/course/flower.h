#pragma once

#include "games/dobble/view/cards.h"

namespace kavics::dobble {

// The figure for counting: one card in the middle, and a twig from each of its symbols.
struct Flower {
  Disc heart() const { return part(0, 0, 0.46f); }
  Disc symbol(int place) const { return part(place, 0.32f, std::min(0.275f * std::sin(kPi / size), 0.12f)); }
  Disc twig(int place) const { return part(place, 0.76f, std::min(0.72f * std::sin(kPi / size), 0.23f)); }
  // `away` and `radius` are shares of the whole figure's radius.
  Disc part(int place, float away, float radius) const {
    const Disc whole{rect.centre(), std::max(rect.shorter() / 2, 1.f)};
    return {whole.at(polar(place * kFullTurn / size - kPi / 2, away)), whole.radius * radius};
  }

  Rect rect;
  int size = 0;
};

// A question mark at the end of a twig.
void draw_closed_twig(Ui& ui, const Flower& flower, int place);
// `count` small cards that have `symbol`.
void draw_bunch(Ui& ui, const Gallery& gallery, Disc twig, int symbol, int count, Colour rim);

}  // namespace kavics::dobble
