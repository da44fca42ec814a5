#pragma once

#include <concepts>

#include "core/phrase.h"

namespace kavics {

// What becomes of whoever makes the last move.
enum class Last : uint8_t { wins, loses };

// A game for two in which both have the same moves, and which cannot go on for ever.
template <class R>
concept Rules = requires(const R rules, const typename R::Position position, const typename R::Move move,
                         std::string_view text) {
  { rules.start() } -> std::same_as<typename R::Position>;
  { rules.moves(position) } -> std::same_as<std::vector<typename R::Move>>;
  { rules.after(position, move) } -> std::same_as<typename R::Position>;
  { rules.is_over(position) } -> std::same_as<bool>;
  // Equal for positions that are the same game, such as mirror images or the same heaps in another order.
  { rules.key(position) } -> std::same_as<std::string>;
  // Larger where the game will last longer. A losing computer steers by it.
  { rules.staying_power(position) } -> std::same_as<int>;
  // Whether the player to move loses against best play, where the last move loses.
  { rules.is_lost_if_last_loses(position) } -> std::same_as<bool>;
  { rules.write(move) } -> std::same_as<std::string>;
  // Refuses a move that is not legal here.
  { rules.read(position, text) } -> std::same_as<Result<typename R::Move>>;
};

// For a key: a count below 16,384 as one or two bytes.
inline void append_count(std::string& key, int count) {
  if (count >= 128) key += static_cast<char>(128 + count / 128);
  key += static_cast<char>(count % 128);
}

// Whether all that can still be played comes in equal pairs, so that the player who left it can copy every
// move.
template <class R>
concept HasPairs = requires(const R rules, const typename R::Position position) {
  { rules.is_paired(position) } -> std::same_as<bool>;
};

// Where the last move wins, rules say by is_lost() whether the player to move loses against best play.
// Without that they need value_of(), the Grundy value.
template <class R>
concept HasFormula = requires(const R rules, const typename R::Position position) {
  { rules.is_lost(position) } -> std::same_as<bool>;
};

}  // namespace kavics
