#include "duel/challenge.h"

namespace kavics {

Duel challenge_duel(const Board& like, uint32_t seed) {
  Duel duel{like.restarted(), {Opponent::perfect, Side::first}, seed};
  Random random(seed);
  const bool second_wins = random.chance(40);
  const auto start_of = [](const Board& board) {
    Link link;
    board.save(link);
    return link.text();
  };
  do {
    duel.board->shuffle(random, true);
  } while (duel.match().is_lost_at(0) != second_wins || start_of(*duel.board) == start_of(like));
  return duel;
}

}  // namespace kavics
