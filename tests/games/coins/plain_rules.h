#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "games/coins/model/table.h"

namespace kavics::coins {

// The rules on plain strings, with none of the model's bit tricks or symmetries.
using Positions = std::set<std::string>;

inline bool has_won(const std::string& coins, Goal goal) {
  return coins.find('1') == coins.npos || (goal == Goal::same && coins.find('0') == coins.npos);
}

inline Positions every_start(const Table& table) {
  Positions all{""};
  for (int i = 0; i < table.n; ++i) {
    for (const std::string& shorter : std::exchange(all, {})) all.insert({shorter + "0", shorter + "1"});
  }
  std::erase_if(all, [&](const std::string& coins) { return has_won(coins, table.goal); });
  return all;
}

inline Positions survivors(const Positions& before, const std::string& flip, Goal goal) {
  Positions after;
  for (std::string coins : before) {
    for (size_t i = 0; i < coins.size(); ++i) coins[i] = coins[i] == flip[i] ? '0' : '1';
    for (size_t turn = 0; turn < coins.size() && !has_won(coins, goal); ++turn) {
      std::rotate(coins.begin(), coins.begin() + 1, coins.end());
      after.insert(coins);
    }
  }
  return after;
}

}  // namespace kavics::coins
