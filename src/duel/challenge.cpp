#include "duel/challenge.h"

namespace kavics {

std::optional<Run> Run::read(const Opening& opening) {
  Fields& fields = opening.fields;
  const bool was_borrowed = kBorrowed.read<bool>(fields);
  if (!kChallenge.is_in(fields)) return std::nullopt;
  const int wins = kChallenge.read(fields);
  return Run{wins, was_borrowed || (!opening.is_kept && (wins > 0 || kMoves.is_in(fields)))};
}

void Run::save(Link& link) const {
  kChallenge.write(link, wins);
  kBorrowed.write(link, is_borrowed);
}

Phrase Run::after_win() const {
  if (!is_last_game()) return Phrase("challenge.won", {{"count", kChallengeWins - 1 - wins}});
  return Phrase(is_borrowed ? "challenge.borrowed" : "challenge.done");
}

Duel challenge_duel(const Duel& like, uint32_t seed) {
  constexpr int kMostDraws = 300;
  Duel duel = like.restarted();
  duel.seating = {Opponent::perfect, Side::first};
  duel.seed = seed;
  Random random(seed);
  const bool second_wins = random.chance(40);
  const std::string last_start = like.start().text();
  for (int draws = 0; draws < kMostDraws; ++draws) {
    duel.board->parameters().shuffle(random, true);
    duel.match().solve();
    if (duel.match().is_lost_at(0) == second_wins && duel.start().text() != last_start) break;
  }
  return duel;
}

}  // namespace kavics
