#pragma once

#include "games/dobble/model/puzzles.h"

namespace kavics::dobble {

// A deck that is filled in a symbol at a time, and that can always be finished. With three symbols a card it
// may lack any number of places, and with more only its last. Tasks are drawn with it, so it may not change.
struct Growing {
  // Why a symbol cannot come next.
  enum class Flaw : uint8_t {
    none,
    twice,     // the open card has it
    two,       // it would share two symbols with some card
    no_match,  // it would be full, and share none with some card
    crowded,   // the symbol is on as many cards as it can be
  };

  // `count` cards of a full deck, less their last `holes` places. The tray has `choices` symbols, of which
  // only one fits if enough do not.
  Growing(int size, int count, int holes, int choices, Random& random);

  bool is_finished() const { return count_of(cards.back()) == size; }
  // The first card that is not full, or else the last.
  int open() const;
  Flaw flaw_of(int symbol) const;
  // Whether it would be one too many, which a hint shows.
  bool bars(int symbol) const;
  // The full cards that a hint takes the next symbol from.
  std::vector<int> donors() const;
  // The first on the tray that has no flaw.
  int first_fit() const;
  void put(int symbol) { cards[open()].push_back(symbol); }

  int size;
  Deck cards;
  Card tray;
};

}  // namespace kavics::dobble
