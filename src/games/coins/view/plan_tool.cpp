#include "games/coins/model/round.h"
#include "games/coins/view/felt.h"
#include "games/coins/view/glyphs.h"
#include "games/coins/view/tools.h"
#include "ui/widgets/confetti.h"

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
  sure_within_.reset();
  beating_.reset();
}

void PlanTool::check(Ui& ui, const Knowledge& knowledge) {
  Random random(ui.host.fresh_seed());
  const Story longest = knowledge.longest_game(plan_, random);
  if (knowledge.after(plan_) == 0) {
    sure_within_ = count_of(longest.flips());
  } else {
    beating_.emplace(knowledge.table(), longest);
  }
}

std::string PlanTool::show_stage(Ui& ui, Rect stage, const Table& table) {
  if (beating_) return concat({ui.say("coins.plan.beaten"), " ", beating_->show(ui, stage)});
  const auto [controls, view] = lay_felt(ui, stage, table);
  view.draw({.blindfold = 1});
  view.mark(chosen_, true);
  chosen_ = view.choose(chosen_);
  if (gold_button(ui, controls,
                  {.id = "plan/add",
                   .label = ui.say(chosen_ != 0 ? "coins.plan.add" : "coins.choose"),
                   .enabled = chosen_ != 0 && count_of(plan_) < kMostFlips})) {
    plan_.push_back(std::exchange(chosen_, 0));
    forget_verdict();
  }
  if (!sure_within_) return {};
  confetti(ui, stage, view.centre());
  return ui.say("coins.plan.sure", {{"count", *sure_within_}});
}

void PlanTool::show_controls(Ui& ui, Flow& flow, const Knowledge& knowledge) {
  const bool has_plan = !plan_.empty();
  const bool was_watching = beating_.has_value();
  const std::string pressed = flow.buttons({
      {"plan/remove", ui.say("coins.plan.remove"), Look::plain, Icon::undo, has_plan},
      {"plan/clear", ui.say("coins.plan.clear"), Look::plain, Icon::close, has_plan},
      {"plan/check", ui.say(was_watching ? "coins.plan.edit" : "coins.plan.check"), Look::primary, Icon::none,
       has_plan},
  });
  flow.caption(ui.say("coins.plan.length", {{"count", count_of(plan_)}}));
  if (!has_plan) flow.note(ui.say("coins.plan.empty"));
  flip_grid(ui, flow, knowledge.table(), plan_);

  if (!pressed.empty()) forget_verdict();
  if (pressed == "plan/remove") plan_.pop_back();
  if (pressed == "plan/clear") plan_.clear();
  if (pressed == "plan/check" && !was_watching) check(ui, knowledge);
}

}  // namespace kavics::coins
