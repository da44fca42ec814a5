#include "duel/classroom.h"

#include "impartial/advice.h"

namespace kavics {

void judge_duel(const Ui& ui, const Duel& duel, const Report& report, Verdict& verdict) {
  constexpr int kMostNamed = 3;
  AnyMatch& match = duel.match();
  for (const std::string& move : report.moves) match.play(move);
  if (match.is_over()) verdict.finish(duel.seating, match.winner());

  const std::vector<int> slips = mistakes(match, duel.seating);
  if (slips.empty()) {
    const bool had_no_chance = match.is_over() && !duel.person_has_won();
    verdict.note(had_no_chance ? "duel.no_chance" : "duel.no_slip");
  }
  for (int i = 0; i < std::min(count_of(slips), kMostNamed); ++i) {
    const std::string move = duel.board->move_name(ui, report.moves[slips[i] - 1]);
    match.seek(slips[i] - 1);
    verdict.note("duel.slip", {{"number", slips[i]},
                               {"player", winner_name(ui, match.mover() == Side::second)},
                               {"move", move},
                               {"better", duel.move_names(ui, winning_moves(match))}});
  }
  if (count_of(slips) > kMostNamed) verdict.note("duel.more", {{"count", count_of(slips) - kMostNamed}});
}

std::string winner_name(const Ui& ui, bool is_lost_for_first) {
  return ui.say(is_lost_for_first ? "player.second" : "player.first");
}

}  // namespace kavics
