#pragma once

#include "duel/board.h"
#include "impartial/advice.h"

namespace kavics {

// A game on the Play screen: its board, and who plays it.
struct Duel {
  OpenBoard open = nullptr;
  std::unique_ptr<Board> board;
  Seating seating;
  uint32_t seed = 0;

  AnyMatch& match() const { return board->match(); }
  bool is_computer_due() const { return !match().is_over() && !seating.is_person(match().mover()); }
  bool person_has_won() const { return match().is_over() && seating.is_person(match().winner()); }
  // A link of its parameters alone, and the same duel with no moves made.
  Link start() const;
  Duel restarted() const;
  // Another duel of the same game and players, as a link of parameters names it.
  Duel opened(const Link& link) const;
  // The computer's move.
  void reply() const { match().play(match().reply(seating.opponent, seed)); }
  // Draws the board. Returns a move that the person has just tried.
  std::string show(Ui& ui, Scene scene) const;

  // Three steps: a question, the idea, and then `advice`.
  static constexpr int kHintSteps = 3;
  std::string hint(const Ui& ui, int step, const Advice& advice) const;

  // A string of this game.
  std::string say(const Ui& ui, std::string_view key, Arguments arguments = {}) const {
    return ui.say(concat({board->game(), ".", key}), arguments);
  }
  // The first few, and how many more there are.
  std::string move_names(const Ui& ui, const std::vector<std::string>& moves) const;
};

}  // namespace kavics
