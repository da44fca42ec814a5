#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

#include "core/phrase.h"

namespace kavics {

// A game for two in which both have the same moves and the last move wins.
template <class R>
concept Rules = requires(const R rules, const typename R::Position position, const typename R::Move move,
                         std::string_view text) {
  { rules.start() } -> std::same_as<typename R::Position>;
  { rules.moves(position) } -> std::same_as<std::vector<typename R::Move>>;
  { rules.after(position, move) } -> std::same_as<typename R::Position>;
  { rules.is_over(position) } -> std::same_as<bool>;
  // Whether the player to move loses against best play: a formula or a table, never a search.
  { rules.is_lost(position) } -> std::same_as<bool>;
  // Larger where the game will last longer. A losing computer steers by it.
  { rules.staying_power(position) } -> std::same_as<int>;
  { rules.write(move) } -> std::same_as<std::string>;
  // Refuses a move that is not legal here.
  { rules.read(position, text) } -> std::same_as<Result<typename R::Move>>;
};

}  // namespace kavics
