#include "games/coins/model/table.h"

#include <algorithm>

namespace kavics::coins {

std::vector<int> Table::corners_in(Coins coins) const {
  std::vector<int> indices;
  for (int index = 0; index < n; ++index) {
    if (coins & corner(index)) indices.push_back(index);
  }
  return indices;
}

Coins Table::turned(Coins coins, int steps_clockwise) const {
  const int steps = steps_clockwise % n;
  return (coins >> steps | coins << (n - steps)) & all();
}

Coins Table::pattern_of(Coins coins) const {
  Coins least = coins;
  for (int steps = 0; steps < n; ++steps) {
    least = std::min(least, turned(coins, steps));
    if (goal == Goal::same) least = std::min(least, turned(coins, steps) ^ all());
  }
  return least;
}

std::vector<Coins> Table::outcomes(Coins coins, Coins flip) const {
  std::vector<Coins> patterns;
  for (int steps = 0; steps < n; ++steps) {
    const Coins pattern = pattern_of(turned(coins, steps) ^ flip);
    if (!holds(patterns, pattern)) patterns.push_back(pattern);
  }
  return patterns;
}

std::string Table::write(Coins coins) const {
  std::string text;
  for (int index = 0; index < n; ++index) text += coins & corner(index) ? '1' : '0';
  return text;
}

std::optional<Coins> Table::read(std::string_view text) const {
  if (count_of(text) != n || text.find_first_not_of("01") != text.npos) return std::nullopt;
  Coins coins = 0;
  for (const char digit : text) coins = coins * 2 + (digit - '0');
  return coins;
}

Result<Coins> Table::read_flip(std::string_view text) const {
  const auto flip = read(text);
  if (!flip) return Phrase("coins.bad_flip", {{"move", excerpt(text)}, {"n", n}, {"example", write(1)}});
  if (*flip == 0) return Phrase("coins.empty_flip", {{"move", text}});
  return *flip;
}

Result<int> Table::read_turn(std::string_view text) const {
  const auto steps = text.starts_with('t') ? parse_count(text.substr(1)) : std::nullopt;
  if (!steps || *steps >= n) return Phrase("coins.bad_turn", {{"move", excerpt(text)}, {"most", n - 1}});
  return static_cast<int>(*steps);
}

Coins Story::after(const Table& table, int count) const {
  Coins coins = start;
  for (int i = 0; i < count; ++i) coins = is_flip(i) ? coins ^ moves[i] : table.turned(coins, moves[i]);
  return coins;
}

std::vector<Coins> Story::flips() const {
  std::vector<Coins> all;
  for (size_t i = 0; i < moves.size(); i += 2) all.push_back(moves[i]);
  return all;
}

}  // namespace kavics::coins
