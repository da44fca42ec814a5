#include <bit>

#include "games/coins/view/felt.h"
#include "games/coins/view/glyphs.h"
#include "games/coins/view/tools.h"

namespace kavics::coins {

HoldOutTool::HoldOutTool(int n) : knowledge_(Table{n}), refuge_(knowledge_.refuge()) {
  // A story begins with a flip. This one flips nothing, so that every real flip has a turn before it.
  story_ = {knowledge_.patterns()[std::countr_zero(refuge_)], {0}};
}

std::string HoldOutTool::show_stage(Ui& ui, Rect stage) {
  const Table& table = knowledge_.table();
  const auto [controls, view] = lay_felt(ui, stage, table);
  const int count = count_of(story_.moves);
  view.draw(film_.advance(ui, table, story_, count));
  view.mark(film_.has_reached(count) || chosen_ != 0 ? chosen_ : story_.moves.back(), true);
  chosen_ = view.choose(chosen_, story_.end(table));
  if (flip_button(ui, controls, chosen_)) {
    story_.moves.push_back(knowledge_.dodges(story_.end(table), chosen_, refuge_).front());
    story_.moves.push_back(std::exchange(chosen_, 0));
  }
  if (count == 1) return {};
  const int turn = story_.moves[count - 2];
  return ui.say(turn == 0 ? "coins.holdout.still" : "coins.holdout.dodged",
                {{"number", count / 2}, {"count", turn}});
}

void HoldOutTool::show_controls(Ui& ui, Flow& flow) const {
  flow.note(ui.say(n() % 2 == 1 ? "coins.holdout.odd" : "coins.holdout.six"));
  flow.caption(ui.say("coins.holdout.refuge"));
  pattern_grid(ui, flow, knowledge_, refuge_);
}

}  // namespace kavics::coins
