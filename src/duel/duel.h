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
  // Whatever the computer does now, the person can win at once, which anyone can see.
  bool is_computer_trapped() const;
  // The same duel with no moves made.
  Duel restarted() const;
  // Another duel of the same game and players, as a board's link names it.
  Duel opened(const Link& link) const;
  // The computer's move.
  void reply() const { match().play(match().reply(seating.opponent, seed)); }
  // The board takes moves while it is a person's turn.
  DuelScene scene(Clues clues = {}) const;
  // The last move, for a screen reader; or before the first, the position.
  std::string news(const Catalogue& strings) const;

  // Three steps: a question, the idea, and then `advice`.
  std::string hint(const Catalogue& strings, int step, const Advice& advice) const;
  // clues.cpp: what that step draws; and what a game that a person has
  // lost shows. Both need a solved match.
  Clues clues(int step) const;
  Clues why_lost() const;
  // The ply at which a person lost her win, or 0 while she has it.
  int slip() const;

  // The same from a place, solved; and the places up to a limit from which the player to move loses.
  Duel on_place(int place) const;
  Marks winning_places(int limit) const;

  // The rule in short, and the paragraphs behind Rules.
  std::string rule(const Catalogue& strings) const;
  std::vector<std::string> rules(const Catalogue& strings) const;
  // A string about how to win: the game's own, or else one that holds under any rule.
  std::string advice_on(const Catalogue& strings, std::string_view key) const;
  // One that holds under any rule, but has a second form, <key>.loses, for where the last move loses.
  std::string advice_for_ending(const Catalogue& strings, std::string_view key) const;
  // The first few, and how many more there are.
  std::string move_names(const Catalogue& strings, const std::vector<std::string>& moves) const;
};

}  // namespace kavics
