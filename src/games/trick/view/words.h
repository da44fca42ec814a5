#pragma once

#include "games/trick/model/method.h"
#include "ui/ui.h"

namespace kavics::trick {

std::string suit_name(const Catalogue& strings, int suit);
// 7 of diamonds
std::string card_name(const Catalogue& strings, Card card);
std::string card_names(const Catalogue& strings, const Cards& cards);
// How many of `cards` are lower than `card`.
int height_among(std::span<const int> cards, int card);
// The order of three or four cards that stands for `steps`, with 1 for the lowest.
std::vector<int> heights_in_order(int count, int steps);
std::string height_name(const Catalogue& strings, int count, int height);
// "middle, low, high" for three cards, and "2-1-4-3" for four.
std::string order_name(const Catalogue& strings, int count, int steps);

// The string `key`, with {base}, {named}, {from}, {to}, {steps}, {count} and {order} filled in.
std::string say_reading(const Catalogue& strings, std::string_view key, Method method,
                        const Reading& reading);
// With its {card} by name rather than as in a link.
std::string say_problem(const Catalogue& strings, const Phrase& problem);

}  // namespace kavics::trick
