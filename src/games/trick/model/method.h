#pragma once

#include "core/key.h"
#include "games/trick/model/card.h"

namespace kavics::trick {

enum class Method : uint8_t {
  suit,  // count on from the first card, round its suit, by the order of the other three
  deck,  // count on from the highest card, round the deck, by the order of all four
};
inline constexpr std::string_view kMethodWords[] = {"1", "2"};
inline constexpr Key kMethod = Key::choice("method", Key::Role::rule, kMethodWords);
inline std::string_view word(Method method) { return kMethodWords[static_cast<int>(method)]; }

inline int hours_of(Method method) { return method == Method::suit ? kRanks : kDeck; }
// How many cards, at the end of the four, show the steps by their order.
inline int ordered_by(Method method) { return method == Method::suit ? 3 : 4; }

// Four cards in the order in which they are shown.
using Shown = std::array<Card, 4>;
inline Shown first_four(const Cards& cards) { return {cards[0], cards[1], cards[2], cards[3]}; }

// The magician's reasoning.
struct Reading {
  Card base = 0;
  int steps = 0;
  Card named = 0;
};

// `steps` further round the method's clock; it may be negative.
Card counted_on(Method method, Card card, int steps);
int steps_between(Method method, Card from, Card to);

// The magician, who is given nothing but the four cards.
Reading read_shown(Method method, const Shown& shown);
// No assistant could have shown four cards that name one of themselves.
Problem check_shown(Method method, const Shown& shown);
// The assistant. It gives the same answer for five different cards in any order.
Shown lay_out(Method method, std::span<const Card> hand);

}  // namespace kavics::trick
