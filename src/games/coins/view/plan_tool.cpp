#include "games/coins/model/round.h"
#include "games/coins/view/felt.h"
#include "games/coins/view/glyphs.h"
#include "games/coins/view/tools.h"
#include "ui/widgets/confetti.h"

namespace kavics::coins {
namespace {

// With no table given, the length of each flip tells which it is for.
void read_flips(Fields& fields, std::string_view key, std::span<Plan> plans, std::optional<Table> only = {}) {
  const std::string text = fields.word(key);
  for (const std::string_view move : split(text, '.')) {
    const Table table = only.value_or(Table{std::clamp(count_of(move), kFewestCoins, kMostCoins)});
    const Result<Coins> flip = table.read_flip(move);
    if (!flip) {
      fields.refuse(flip.problem());
      return;
    }
    plans[table.n].push_back(*flip);
  }
}

}  // namespace

void PlanTool::restore(Fields& fields, const Table& table) {
  read_flips(fields, "others", plans_);
  // A link whose `n` was edited by hand may have both, and then `plan` is the one that it means.
  if (fields.has("plan")) plans_[table.n].clear();
  read_flips(fields, "plan", plans_, table);
  read_flips(fields, "removed", removed_);
}

void PlanTool::save(Link& link, const Table& table) const {
  std::vector<std::string> plan;
  std::vector<std::string> others;
  std::vector<std::string> removed;
  for (int n = kFewestCoins; n <= kMostCoins; ++n) {
    for (const Coins flip : plans_[n]) (n == table.n ? plan : others).push_back(Table{n}.write(flip));
    for (const Coins flip : removed_[n]) removed.push_back(Table{n}.write(flip));
  }
  if (!plan.empty()) link.set("plan", join(plan, "."));
  if (!others.empty()) link.set("others", join(others, "."));
  if (!removed.empty()) link.set("removed", join(removed, "."));
}

// All the plans must fit in one link.
bool PlanTool::has_room(const Table& table) const {
  int flips = -count_of(removed_[table.n]);
  for (int n = kFewestCoins; n <= kMostCoins; ++n) flips += count_of(plans_[n]) + count_of(removed_[n]);
  return flips < kMostFlips;
}

void PlanTool::change_table() {
  chosen_ = 0;
  forget_verdict();
}

void PlanTool::forget_verdict() {
  sure_within_.reset();
  beating_.reset();
}

void PlanTool::add_chosen(const Table& table) {
  plans_[table.n].push_back(std::exchange(chosen_, 0));
  removed_[table.n].clear();
  forget_verdict();
}

void PlanTool::check(Ui& ui, const Knowledge& knowledge) {
  // Coins that are ticked are meant as the last flip.
  if (chosen_ != 0) add_chosen(knowledge.table());
  const Plan& plan = plans_[knowledge.table().n];
  Random random(ui.host.fresh_seed());
  const Story longest = knowledge.longest_game(plan, random);
  if (knowledge.after(plan) == 0) {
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
                   .enabled = chosen_ != 0 && has_room(table)})) {
    add_chosen(table);
  }
  if (!sure_within_) return {};
  confetti(ui, stage, view.centre());
  return ui.say("coins.plan.sure", {{"count", *sure_within_}});
}

void PlanTool::show_controls(Ui& ui, Flow& flow, const Knowledge& knowledge) {
  Plan& plan = plans_[knowledge.table().n];
  Plan& removed = removed_[knowledge.table().n];
  const bool has_plan = !plan.empty();
  const bool was_watching = beating_.has_value();
  const std::string pressed = flow.buttons({
      {"plan/remove", ui.say("coins.plan.remove"), Look::plain, Icon::undo, has_plan},
      {"plan/restore", ui.say("coins.plan.restore"), Look::plain, Icon::redo, !removed.empty()},
      {"plan/clear", ui.say("coins.plan.clear"), Look::plain, Icon::close, has_plan},
      {"plan/check", ui.say(was_watching ? "coins.plan.edit" : "coins.plan.check"), Look::primary, Icon::none,
       chosen_ == 0 ? has_plan : has_room(knowledge.table())},
  });
  flow.caption(ui.say("coins.plan.length", {{"count", count_of(plan)}}));
  if (!has_plan) flow.note(ui.say(removed.empty() ? "coins.plan.empty" : "coins.plan.cleared"));
  flip_grid(ui, flow, knowledge.table(), plan);

  if (!pressed.empty()) forget_verdict();
  if (pressed == "plan/remove" || pressed == "plan/clear") {
    const auto first = pressed == "plan/clear" ? plan.begin() : plan.end() - 1;
    removed.insert(removed.begin(), first, plan.end());
    plan.erase(first, plan.end());
  }
  if (pressed == "plan/restore") {
    plan.insert(plan.end(), removed.begin(), removed.end());
    removed.clear();
  }
  if (pressed == "plan/check" && !was_watching) check(ui, knowledge);
}

}  // namespace kavics::coins
