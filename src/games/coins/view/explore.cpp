#include "course/puzzle.h"
#include "games/coins/course/course.h"
#include "games/coins/course/plan_task.h"
#include "games/coins/view/game.h"
#include "games/coins/view/glyphs.h"
#include "games/coins/view/graph_tool.h"
#include "ui/explorer.h"

namespace kavics::coins {
namespace {

enum Tool : uint8_t { kPlan, kGraph, kHoldOut };
constexpr std::string_view kToolWords[] = {"plan", "graph", "holdout"};
constexpr int kUnwinnable[] = {3, 5, 6, 7};

// With no table given, the length of each flip tells which it is for.
void read_flips(Fields& fields, std::string_view key, std::span<Plan> plans, std::optional<Table> only = {}) {
  const std::string text = fields.word(key);
  for (const std::string_view move : split(text, '.')) {
    const Table table = only.value_or(Table{std::clamp(count_of(move), kFewestCoins, kMostCoins)});
    const Result<Coins> flip = table.read_flip(move);
    if (!flip) return fields.refuse(flip.problem());
    plans[table.n].push_back(*flip);
  }
}

Link task_link(const Table& table) {
  Link link{"coins", "task"};
  save_table(table, link);
  return link;
}

class CoinsExplore final : public Explorer {
 public:
  explicit CoinsExplore(const Start& start)
      : Explorer(start, kToolWords), knowledge_(read_table(start.fields)) {
    const Table table = knowledge_.table();
    read_flips(start.fields, "others", plans_);
    // A link whose `n` was edited by hand may have both, and then `plan` is the one that it means.
    if (start.fields.has("plan")) plans_[table.n].clear();
    read_flips(start.fields, "plan", plans_, table);
    read_flips(start.fields, "removed", removed_);
    set_table(table);
  }

 private:
  std::string figure(Ui& ui, Rect stage) override {
    if (tool() == kGraph) return show_graph(ui, stage, knowledge_, vertex_);
    Task& task = tool() == kPlan ? *planning_ : *escape_;
    show_puzzle(ui, stage, task);
    set_plan(planning_->added());
    return task.feedback(ui);
  }

  void controls(Ui& ui, Flow& flow) override {
    Table table = knowledge_.table();
    if (tool() == kHoldOut) return escape_controls(ui, flow);
    if (tool() == kGraph) graph_controls(ui, flow, knowledge_, vertex_);
    if (tool() == kPlan) plan_controls(ui, flow);
    if (table_settings(ui, flow, table)) set_table(table);
  }

  void save_settings(Link& link) const override {
    save_table(knowledge_.table(), link);
    std::vector<std::string> plan;
    std::vector<std::string> others;
    std::vector<std::string> removed;
    for (int n = kFewestCoins; n <= kMostCoins; ++n) {
      for (const Coins flip : plans_[n])
        (n == knowledge_.table().n ? plan : others).push_back(Table{n}.write(flip));
      for (const Coins flip : removed_[n]) removed.push_back(Table{n}.write(flip));
    }
    if (!plan.empty()) link.set("plan", join(plan, "."));
    if (!others.empty()) link.set("others", join(others, "."));
    if (!removed.empty()) link.set("removed", join(removed, "."));
  }

  // `others` can hold the plans for every number of coins.
  std::vector<Made> made_in(const Fields& fields) const override {
    const std::string texts[] = {fields.word("plan"), fields.word("others")};
    std::vector<std::string> flips;
    bool is_in_sight = false;
    for (int n = kFewestCoins; n <= kMostCoins; ++n) {
      for (const std::string& text : texts) {
        for (const std::string_view flip : split(text, '.')) {
          if (count_of(flip) != n) continue;
          flips.emplace_back(flip);
          is_in_sight = is_in_sight || (tool() == kPlan && n == knowledge_.table().n);
        }
      }
    }
    return {{"others", join(flips, "."), is_in_sight}};
  }

  void set_table(Table table) {
    knowledge_ = Knowledge(table);
    vertex_ = 0;
    const Link planned = task_link(table);
    Fields fields(planned);
    // All the plans must fit in one link.
    int room = kMostFlips;
    for (int n = kFewestCoins; n <= kMostCoins; ++n)
      room -= n == table.n ? 0 : count_of(plans_[n]) + count_of(removed_[n]);
    planning_.emplace(Posing{fields, "plan"}, plans_[table.n], std::max(room, count_of(plans_[table.n])) + 1);
    if (knowledge_.refuge() != 0) unwinnable_ = Knowledge(Table{table.n});
    Link escape = task_link(unwinnable_.table());
    kKind.write_text(escape, "holdout");
    escape_ = pose_link(kinds(), escape);
  }

  void set_plan(const Plan& plan) {
    Plan& old = plans_[knowledge_.table().n];
    Plan& removed = removed_[knowledge_.table().n];
    if (plan.size() > old.size()) removed.clear();
    if (plan.size() < old.size()) removed.insert(removed.begin(), old.begin() + count_of(plan), old.end());
    old = plan;
  }

  void plan_controls(Ui& ui, Flow& flow) {
    const int n = knowledge_.table().n;
    show_puzzle_buttons(ui, flow, *planning_);
    std::vector<Button> all{
        {"plan/clear", ui.say("coins.plan.clear"), Look::plain, Icon::close, !plans_[n].empty()},
        {"plan/restore", ui.say("coins.plan.restore"), Look::plain, Icon::redo, !removed_[n].empty()}};
    if (planning_->is_solved()) all.push_back({"plan/edit", ui.say("coins.plan.edit")});
    const std::string pressed = flow.buttons(all);
    if (pressed == "plan/clear") set_plan({});
    if (pressed == "plan/restore") {
      plans_[n].insert(plans_[n].end(), removed_[n].begin(), removed_[n].end());
      removed_[n].clear();
    }
    if (!pressed.empty()) set_table(knowledge_.table());
  }

  void escape_controls(Ui& ui, Flow& flow) {
    const int n = unwinnable_.table().n;
    show_puzzle_buttons(ui, flow, *escape_);
    if (escape_->is_solved() && flow.button({"task/again", ui.say("task.new")}))
      set_table(knowledge_.table());
    int picked = n;
    flow.choose_among("holdout/n", ui.say("coins.setup.n"), kUnwinnable, picked);
    // The explanation waits until the pupil has had a go.
    if (!escape_->actions().empty()) {
      flow.note(ui.say(n % 2 == 1 ? "coins.holdout.odd" : "coins.holdout.six"));
      flow.caption(ui.say("coins.holdout.refuge"));
      pattern_grid(ui, flow, unwinnable_, unwinnable_.refuge());
    }
    if (picked != n) set_table({picked, knowledge_.table().goal});
  }

  Knowledge knowledge_;
  // Each number of coins keeps its own plan.
  std::array<Plan, kMostCoins + 1> plans_;
  // What was taken off the end of each. It can be put back until a new flip takes its place.
  std::array<Plan, kMostCoins + 1> removed_;
  std::optional<PlanTask> planning_;
  int vertex_ = 0;
  // It keeps its last table while the others have one with a sure plan.
  Knowledge unwinnable_{Table{3}};
  std::unique_ptr<Task> escape_;
};

}  // namespace

std::unique_ptr<Activity> open_explore(const Start& start) { return open_as<CoinsExplore>(start); }

}  // namespace kavics::coins
