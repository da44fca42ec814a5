#include "games/coins/model/round.h"
#include "games/coins/view/explore.h"
#include "games/coins/view/glyphs.h"
#include "ui/widgets/confetti.h"
#include "ui/widgets/panel.h"

namespace kavics::coins {

void PlanTool::restore(Fields& fields, const Table& table) {
  const std::string text = fields.word("plan");
  for (const std::string_view move : split(text, '.')) {
    const Result<Coins> flip = table.read_flip(move);
    if (!flip) {
      fields.refuse(flip.problem());
      return;
    }
    plan_.push_back(*flip);
  }
}

void PlanTool::save(Link& link, const Table& table) const {
  std::vector<std::string> moves;
  for (const Coins flip : plan_) moves.push_back(table.write(flip));
  if (!moves.empty()) link.set("plan", join(moves, "."));
}

void PlanTool::forget_verdict() {
  verdict_.reset();
  beating_.reset();
  is_sure_ = false;
}

void PlanTool::show_stage(Ui& ui, Rect stage, const Table& table) {
  if (beating_) {
    narration_ = beating_->show(ui, stage);
    return;
  }
  Rect controls;
  const TableView view(ui, felt(ui, stage, controls), table);
  view.draw({.blindfold = 1});
  view.mark(chosen_, kWhite, true);
  chosen_ = view.choose("coins/table", chosen_);
  if (is_sure_) confetti(ui, stage, view.centre());
  const bool can_add = chosen_ != 0 && count_of(plan_) < kMostFlips;
  if (button(ui, Rect::around(controls.centre(), std::min(controls.w, 240.f), controls.h),
             {"plan/add", ui.say(chosen_ != 0 ? "coins.plan.add" : "coins.choose"), Look::gold, Icon::none,
              can_add})) {
    plan_.push_back(std::exchange(chosen_, 0));
    forget_verdict();
  }
}

void PlanTool::show_controls(Ui& ui, Flow& flow, const Knowledge& knowledge) {
  if (plan_.empty()) {
    flow.note(ui.say("coins.plan.intro"));
  } else {
    flow.caption(ui.say("coins.plan.length", {{"count", count_of(plan_)}}));
    flip_grid(ui, flow, knowledge.table(), plan_);
  }
  flow.remark(!verdict_ ? "" : beating_ ? concat({ui.say(*verdict_), " ", narration_}) : ui.say(*verdict_));

  const bool has_plan = !plan_.empty();
  const std::string pressed = flow.buttons({
      {"plan/remove", ui.say("coins.plan.remove"), Look::plain, Icon::undo, has_plan},
      {"plan/clear", ui.say("coins.plan.clear"), Look::plain, Icon::close, has_plan},
      {"plan/check", ui.say(beating_ ? "coins.plan.edit" : "coins.plan.check"), Look::primary, Icon::none,
       has_plan},
  });
  if (pressed.empty()) return;
  const bool was_watching = beating_.has_value();
  forget_verdict();
  if (pressed == "plan/remove") plan_.pop_back();
  if (pressed == "plan/clear") plan_.clear();
  if (pressed != "plan/check" || was_watching) return;

  Random random(ui.host.fresh_seed());
  const Story longest = knowledge.longest_game(plan_, random);
  is_sure_ = knowledge.after(plan_) == 0;
  verdict_ =
      Phrase(is_sure_ ? "coins.plan.sure" : "coins.plan.beaten", {{"count", count_of(longest.flips())}});
  if (!is_sure_) beating_.emplace(knowledge.table(), longest);
}

}  // namespace kavics::coins
