#include "app/games.h"

#include "games/coins/view/game.h"
#include "games/queen/view/game.h"

namespace kavics {

std::span<const Game* const> all_games() {
  static constexpr const Game* kGames[] = {
      &queen::kGame,
      &coins::kGame,
  };
  return kGames;
}

}  // namespace kavics
