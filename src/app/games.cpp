#include "app/games.h"

#include "games/queen/view/game.h"

namespace kavics {

std::span<const Game* const> all_games() {
  static constexpr const Game* kGames[] = {
      &queen::kGame,
  };
  return kGames;
}

}  // namespace kavics
