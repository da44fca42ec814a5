#include "games/coins/model/escape.h"
#include "games/coins/view/play.h"
#include "ui/classroom.h"

namespace kavics::coins {
namespace {

void judge_flips(const Bout& bout, int given, Verdict& verdict) {
  const Knowledge& knowledge = bout.knowledge();
  Belief belief = knowledge.at_start();
  std::optional<Plan> plan = knowledge.sure_plan(belief);
  if (bout.winner() == Side::first) {
    verdict.note(bout.belief() == 0 ? "coins.sure" : "coins.luck", {{"count", count_of(bout.flips())}});
  }
  if (bout.has_given_up()) verdict.note("coins.gave_up", {{"count", count_of(bout.flips())}});
  if (!plan) {
    verdict.note("coins.no_plan");
    return;
  }
  int number = 0;
  for (const Coins flip : bout.flips()) {
    ++number;
    const int before = count_of(*plan);
    belief = knowledge.after(belief, flip);
    plan = knowledge.sure_plan(belief);
    if (!plan || (number > given && count_of(*plan) >= before)) {
      verdict.note("coins.wasted", {{"number", number}, {"count", before}});
      return;
    }
  }
  verdict.note("coins.no_waste");
}

// Only for a turner who has lost.
void judge_turns(const Bout& bout, Verdict& verdict) {
  constexpr std::string_view kCauses[] = {"no_escape", "bad_turn", "first_flip", "bad_start"};
  const Downfall downfall = downfall_of(bout.knowledge(), bout.story());
  const bool is_teachers_turn =
      downfall.cause == Downfall::Cause::bad_turn && 2 * downfall.turn - 1 < verdict.given;
  if (is_teachers_turn) return;
  verdict.note(concat({"coins.", kCauses[static_cast<int>(downfall.cause)]}),
               {{"number", downfall.turn}, {"count", downfall.safe_steps}});
}

}  // namespace

void CoinsRound::write_verdict(const Catalogue& /*strings*/, Verdict& verdict) {
  if (bout_.seating().is_person(Side::first)) {
    const Moves all = moves();
    const auto is_flip = [](const std::string& move) { return !move.starts_with('t'); };
    judge_flips(bout_, std::count_if(all.begin(), all.begin() + verdict.given, is_flip), verdict);
  } else if (bout_.winner() == Side::first) {
    judge_turns(bout_, verdict);
  }
}

}  // namespace kavics::coins
