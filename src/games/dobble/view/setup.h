#pragma once

#include "games/dobble/model/deck.h"
#include "games/dobble/model/symbols.h"
#include "ui/widgets/flow.h"

namespace kavics::dobble {

// The computer's speeds, by the words of `opponent`.
inline constexpr std::string_view kSpeedWords[] = {"easy", "fair", "perfect"};

// What is chosen before a race: in a link, or behind New game.
struct Setup {
  int people = 1;
  Opponent speed = Opponent::fair;
  int size = kUsualSize;
  int cards = 0;
  Symbols symbols;

  static Setup read(Fields& fields);
  void write(Link& link) const;
  void edit(Ui& ui, Flow& flow);

  // One person races the computer.
  int players() const { return std::max(people, 2); }
};

}  // namespace kavics::dobble
