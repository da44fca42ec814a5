#pragma once

#include <optional>

#include "core/players.h"

namespace kavics {

// How a game stands. Players are numbered from 0, so First is 0 and Second is 1.
struct Outcome {
  bool is_over = false;
  // A game can end without one, as a trick that was only watched does.
  std::optional<int> winner;
  // The player who is the person, where exactly one is.
  std::optional<int> you;
  // Whether players go by their numbers, and not by First and Second.
  bool is_numbered = false;
  // How many of the players are people.
  int people = 1;
  // Of a task.
  int wrong_answers = 0;

  static Outcome between(Seating seating, std::optional<Side> side) {
    Outcome outcome{side.has_value()};
    if (side) outcome.winner = static_cast<int>(*side);
    if (!seating.two_people()) outcome.you = static_cast<int>(seating.you);
    outcome.people = seating.two_people() ? 2 : 1;
    return outcome;
  }
  bool is_won_by_person() const { return winner && (!you || you == winner); }
};

}  // namespace kavics
