#include "duel/duel_round.h"
#include "ui/classroom.h"

namespace kavics {

// The moves that threw a win away, as the review finds them.
void DuelRound::write_verdict(const Catalogue& strings, Verdict& verdict) {
  constexpr int kMostNamed = 3;
  const int end = match().ply();
  std::vector<int> slips = mistakes(match(), duel_.seating);
  std::erase_if(slips, [&verdict](int ply) { return ply <= verdict.given; });
  if (slips.empty()) {
    const bool had_no_chance = match().is_over() && !duel_.person_has_won();
    verdict.note(had_no_chance ? "duel.no_chance" : "duel.no_slip");
  }
  for (int i = 0; i < std::min(count_of(slips), kMostNamed); ++i) {
    match().seek(slips[i] - 1);
    verdict.note("duel.slip", {{"number", slips[i]},
                               {"player", side_name(strings, match().mover())},
                               {"move", duel_.board->move_name(strings, match().move_text(slips[i]))},
                               {"better", duel_.move_names(strings, winning_moves(match()))}});
  }
  match().seek(end);
  if (count_of(slips) > kMostNamed) verdict.note("duel.more", {{"count", count_of(slips) - kMostNamed}});
}

}  // namespace kavics
