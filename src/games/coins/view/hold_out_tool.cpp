#include <bit>

#include "games/coins/view/explore.h"
#include "games/coins/view/glyphs.h"

namespace kavics::coins {

HoldOutTool::HoldOutTool(const Knowledge& knowledge) : refuge_(knowledge.refuge()) {
  // A story begins with a flip. This one flips nothing, so that every real flip has a turn before it.
  story_ = {knowledge.patterns()[std::countr_zero(refuge_)], {0}};
}

void HoldOutTool::show_stage(Ui& ui, Rect stage, const Knowledge& knowledge) {
  const Table& table = knowledge.table();
  Rect controls;
  const TableView view(ui, felt(ui, stage, controls), table);
  const int count = count_of(story_.moves);
  view.draw(film_.advance(ui, table, story_, count));
  view.mark(film_.has_reached(count) || chosen_ != 0 ? chosen_ : story_.moves.back(), kWhite, true);
  chosen_ = view.choose("coins/table", chosen_, story_.end(table));
  const std::string text = chosen_ == 0 ? ui.say("coins.choose")
                                        : ui.say("coins.flip", {{"count", std::popcount<unsigned>(chosen_)}});
  if (button(ui, Rect::around(controls.centre(), std::min(controls.w, 240.f), controls.h),
             {"flip", text, Look::gold, Icon::none, chosen_ != 0})) {
    story_.moves.push_back(knowledge.dodges(story_.end(table), chosen_, refuge_).front());
    story_.moves.push_back(std::exchange(chosen_, 0));
  }
}

void HoldOutTool::show_controls(Ui& ui, Flow& flow, const Knowledge& knowledge) const {
  flow.note(ui.say("coins.holdout.intro"));
  const int flips = count_of(story_.moves) / 2;
  const int turn = flips > 0 ? story_.moves[2 * flips - 1] : 0;
  flow.remark(flips == 0 ? ""
                         : ui.say(turn == 0 ? "coins.holdout.still" : "coins.holdout.dodged",
                                  {{"number", flips}, {"count", turn}}));
  flow.note(ui.say(knowledge.table().n % 2 == 1 ? "coins.holdout.odd" : "coins.holdout.six"));
  flow.caption(ui.say("coins.holdout.refuge"));
  pattern_grid(ui, flow, knowledge, refuge_);
}

}  // namespace kavics::coins
