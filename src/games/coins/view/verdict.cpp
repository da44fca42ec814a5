#include "games/coins/view/play.h"
#include "ui/classroom.h"

namespace kavics::coins {
namespace {

void judge_flips(const Round& round, Verdict& verdict) {
  const Knowledge& knowledge = round.knowledge();
  Belief belief = knowledge.at_start();
  std::optional<Plan> plan = knowledge.sure_plan(belief);
  if (round.winner() == Side::first) {
    verdict.note(round.belief() == 0 ? "coins.sure" : "coins.luck", {{"count", count_of(round.flips())}});
  }
  if (round.has_given_up()) verdict.note("coins.gave_up", {{"count", count_of(round.flips())}});
  if (!plan) {
    verdict.note("coins.no_plan");
    return;
  }
  int number = 0;
  for (const Coins flip : round.flips()) {
    ++number;
    const int before = count_of(*plan);
    belief = knowledge.after(belief, flip);
    plan = knowledge.sure_plan(belief);
    if (!plan || count_of(*plan) >= before) {
      verdict.note("coins.wasted", {{"number", number}, {"count", before}});
      return;
    }
  }
  verdict.note("coins.no_waste");
}

// Only for a turner who has lost.
void judge_turns(const Round& round, Verdict& verdict) {
  const Knowledge& knowledge = round.knowledge();
  const Story story = round.story();
  const Belief refuge = knowledge.refuge();
  if (knowledge.sure_plan(knowledge.at_start())) {
    verdict.note("coins.no_escape");
    return;
  }
  for (int turn = 1; turn + 1 < count_of(story.moves); turn += 2) {
    const bool is_safe = (knowledge.only(story.after(round.table(), turn + 2)) & refuge) != 0;
    const auto dodges = knowledge.dodges(story.after(round.table(), turn), story.moves[turn + 1], refuge);
    if (is_safe || dodges.empty()) continue;
    verdict.note("coins.bad_turn", {{"number", turn / 2 + 1}, {"count", dodges.front()}});
    return;
  }
  // No turn threw a safe pattern away, so the game was lost from the start.
  verdict.note("coins.bad_start");
}

}  // namespace

void CoinsStage::write_verdict(const Ui& /*ui*/, Verdict& verdict) {
  if (round_.seating().is_person(Side::first)) {
    judge_flips(round_, verdict);
  } else if (round_.winner() == Side::first) {
    judge_turns(round_, verdict);
  }
}

}  // namespace kavics::coins
