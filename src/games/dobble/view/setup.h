#pragma once

#include "games/dobble/model/race.h"
#include "games/dobble/model/symbols.h"
#include "play/seating.h"

namespace kavics::dobble {

// The computer's speeds, by the words of `opponent`.
inline constexpr std::string_view kSpeedWords[] = {"easy", "fair", "perfect"};

inline constexpr std::string_view kPeopleWords[] = {"1", "2", "3", "4"};

inline constexpr Key kSpeed = kOpponent.offered("dobble.speed", kSpeedWords);
inline constexpr Key kPlayers = Key::number("players", Key::Role::setting, 1, kMostPlayers, 1)
                                    .offered("teacher.dobble.players", kPeopleWords);
// From one more than there are players to the whole deck, which is usual.
inline constexpr Key kDealt = Key::number("cards", Key::Role::start, 3, kMostSymbols, 0).quiet();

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
