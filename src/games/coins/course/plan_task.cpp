#include "games/coins/course/plan_task.h"

#include <algorithm>
#include <utility>

#include "games/coins/model/round.h"
#include "games/coins/view/felt.h"
#include "ui/widgets/label.h"

namespace kavics::coins {
namespace {

constexpr int kLongestPlan = 32;
constexpr Key kMost = Key::number("most", Key::Role::rule, 1, kLongestPlan, kLongestPlan).quiet();
constexpr Key kTrack = Key::flag("track", Key::Role::setting);
constexpr int kTrackingHint = 2;
constexpr int kAnswerHint = 3;
constexpr float kWidestControls = 480;

}  // namespace

PlanTask::PlanTask(const Posing& posing)
    : BlindTask(posing, kMostCoins, posing.kind == "finish"),
      most_(kMost.read(posing.fields)),
      is_tracked_(kTrack.read<bool>(posing.fields)) {
  if (posing.fields.problem()) return;
  shortest_ = knowledge_.sure_plan(left_after()).value_or(Plan());
  const int count = count_of(shortest_);
  if (count == 0) posing.fields.refuse(Phrase("coins.task.no_plan", {{"n", table().n}}));
  if (count <= most_) return;
  posing.fields.refuse(
      Phrase(count > kLongestPlan ? "coins.task.too_long" : "coins.task.too_few",
             {{"count", count}, {"n", table().n}, {"most", most_}, {"limit", kLongestPlan}}));
}

void PlanTask::save_question(Link& link) const {
  BlindTask::save_question(link);
  kMost.write(link, most_);
  kTrack.write(link, is_tracked_);
}

bool PlanTask::has_limit() const { return most_ < kLongestPlan; }

std::string PlanTask::question(const Ui& ui) const {
  const std::string aim = ui.say(concat({"coins.task.aim.", kGoalWords[static_cast<int>(table().goal)]}));
  return concat({aim, " ", say(ui, has_limit() ? "ask" : "ask_any", {{"count", most_}})});
}

std::string PlanTask::feedback(const Ui& ui) const {
  if (is_solved()) return ui.say("coins.task.sure", {{"count", longest_}});
  return is_refuted_ ? ui.say("coins.task.beaten") : "";
}

std::string PlanTask::answer(const Ui& ui) const {
  return ui.say("coins.task.answer", {{"flips", name_of(ui, write_list(shortest_))}});
}

// 1+3, 1+2
std::string PlanTask::name_of(const Ui& /*ui*/, std::string_view action) const {
  std::vector<std::string> flips;
  for (const Coins flip : read_plan(action).value_or(Plan())) {
    std::vector<std::string> numbers;
    for (int i = 0; i < table().n; ++i) {
      if (flip & table().corner(i)) numbers.push_back(concat({i + 1}));
    }
    flips.push_back(join(numbers, "+"));
  }
  return join(flips, ", ");
}

int PlanTask::hint_steps() const { return kAnswerHint; }

std::string PlanTask::hint(const Ui& ui, int step) const {
  if (step == kAnswerHint) return answer(ui);
  return ui.say(step == kTrackingHint ? "coins.task.tracking" : "coins.task.any_turn");
}

std::optional<Plan> PlanTask::read_plan(std::string_view text) const {
  const std::optional<Plan> plan = read_list(text);
  return plan && std::ranges::count(*plan, 0) == 0 ? plan : std::nullopt;
}

Result<Task::Mark> PlanTask::act(std::string_view action) {
  const Plan plan = read_plan(action).value_or(Plan());
  if (plan.empty()) return Phrase("coins.task.bad_plan", {{"move", excerpt(action)}, {"n", table().n}});
  if (count_of(plan) > most_)
    return Phrase("coins.task.over_limit", {{"count", count_of(plan)}, {"most", most_}});
  plan_ = checked_ = plan;
  // The last slot is never filled for good, so that the table always has a flip to change.
  ticked_ = count_of(plan) == most_ ? plan.back() : 0;
  if (ticked_ != 0) plan_.pop_back();
  checked_draft_ = written_draft();
  longest_ = watch(plan, knowledge_.at_start());
  is_refuted_ = left_after(plan) != 0;
  return is_refuted_ ? Mark::wrong : Mark::right;
}

// The plan, an underscore, and the coins that are ticked.
std::string PlanTask::written_draft() const {
  return concat({write_list(plan_), "_", table().write(ticked_)});
}

std::string PlanTask::draft() const { return written_draft() == checked_draft_ ? "" : written_draft(); }

bool PlanTask::restore_draft(std::string_view text) {
  const size_t bar = text.find('_');
  if (bar == text.npos) return false;
  const std::optional<Plan> plan = read_plan(text.substr(0, bar));
  const std::optional<Coins> ticked = table().read(text.substr(bar + 1));
  if (!plan || !ticked || count_of(*plan) >= most_) return false;
  plan_ = *plan;
  ticked_ = *ticked;
  is_refuted_ = false;
  replay_.reset();
  return true;
}

Plan PlanTask::with_ticked() const {
  Plan plan = plan_;
  if (ticked_ != 0) plan.push_back(ticked_);
  return plan;
}

std::string PlanTask::show(Ui& ui, Rect stage, int hint) {
  has_tracking_hint_ = has_tracking_hint_ || hint >= kTrackingHint;
  const int slots = replay_ ? 0 : has_limit() ? most_ : count_of(plan_) + 1;
  show_story(ui, stage,
             {replay_ ? checked_ : plan_, replay_ ? 0 : ticked_, slots, is_tracked_ || has_tracking_hint_});
  if (replay_) {
    show_replay(ui, stage);
    return {};
  }

  const Ui::Group group(ui, {"stage", Role::group, say(ui, "title"), stage});
  const auto [controls, view] = lay_felt(ui, stage, table());
  view.draw({.blindfold = 1});
  view.mark(ticked_, true);
  for (int i = 0; hint == kAnswerHint && i < table().n; ++i)
    bubble(ui, view.corner(i), concat({i + 1}), stage);
  ticked_ = view.choose(ticked_);
  return show_controls(ui, controls);
}

std::string PlanTask::show_controls(Ui& ui, Rect row) {
  const bool is_last = count_of(plan_) + 1 == most_;
  const bool has_flips = !with_ticked().empty();
  Button check = check_button(ui, has_flips);
  if (most_ == 1) return gold_button(ui, row, check) ? write_list(with_ticked()) : "";

  row = Rect::around(row.centre(), std::min(row.w, kWidestControls), row.h);
  if (button(ui, row.cut_left(row.h, kSmallGap),
             {"plan/remove", ui.say("coins.plan.remove"), Look::glass, Icon::undo, has_flips}) &&
      std::exchange(ticked_, 0) == 0) {
    plan_.pop_back();
  }
  if (button(ui, row.column(0, 2, kSmallGap),
             {"plan/add", ui.say("coins.task.add"), Look::gold, Icon::plus, ticked_ != 0 && !is_last})) {
    plan_.push_back(std::exchange(ticked_, 0));
    ui.focus("coins/table");
  }
  check.look = is_last && ticked_ != 0 ? Look::gold : Look::glass;
  check.icon = Icon::check;
  return button(ui, row.column(1, 2, kSmallGap), check) ? write_list(with_ticked()) : "";
}

}  // namespace kavics::coins
