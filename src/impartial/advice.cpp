#include "impartial/advice.h"

namespace kavics {

std::vector<std::string> winning_moves(const AnyMatch& match) {
  std::vector<std::string> moves;
  const std::vector<Prospect> prospects = match.prospects();
  for (int i = 0; i < count_of(prospects); ++i) {
    if (prospects[i].wins) moves.push_back(match.option(i));
  }
  return moves;
}

Advice advise(AnyMatch& match, uint32_t seed) {
  Advice advice{.moves = winning_moves(match)};
  if (!advice.moves.empty()) return advice;
  advice = {Advice::Prospect::hopeless, {match.reply(Opponent::perfect, seed)}};
  match.play(advice.moves[0]);
  for (const Prospect& reply : match.prospects()) {
    if (!reply.wins) advice.prospect = Advice::Prospect::may_get_slip;
  }
  match.seek(match.ply() - 1);
  return advice;
}

bool throws_away_win(const AnyMatch& match, int ply) {
  return !match.is_lost_at(ply - 1) && !match.is_lost_at(ply);
}

std::vector<int> mistakes(const AnyMatch& match, Seating seating) {
  std::vector<int> plies;
  for (int ply = 1; ply <= match.ply(); ++ply) {
    if (seating.is_person(mover_at(ply - 1)) && throws_away_win(match, ply)) plies.push_back(ply);
  }
  return plies;
}

}  // namespace kavics
