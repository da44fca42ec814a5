#include "games/coins/course/plan_task.h"

#include <algorithm>
#include <utility>

namespace kavics::coins {
namespace {

constexpr int kLongestPlan = 32;
constexpr Key kMost = Key::number("most", Key::Role::rule, 1, kLongestPlan, kLongestPlan).quiet();
constexpr Key kTrack = Key::flag("track", Key::Role::setting);
constexpr int kTrackingHint = 2;
constexpr int kAnswerHint = 3;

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

PlanTask::PlanTask(const Posing& posing, Plan begun, int most)
    : BlindTask(posing, kMostCoins, false), most_(most), plan_(std::move(begun)) {}

void PlanTask::save_question(Link& link) const {
  BlindTask::save_question(link);
  kMost.write(link, most_);
  kTrack.write(link, is_tracked_);
}

bool PlanTask::has_limit() const { return most_ < kLongestPlan && !shortest_.empty(); }

std::string PlanTask::question(const Catalogue& strings) const {
  const std::string aim =
      strings.say(concat({"coins.task.aim.", kGoalWords[static_cast<int>(table().goal)]}));
  return concat({aim, " ", say(strings, has_limit() ? "ask" : "ask_any", {{"count", most_}})});
}

std::string PlanTask::feedback(const Catalogue& strings) const {
  if (is_solved()) return strings.say("coins.task.sure", {{"count", longest_}});
  return is_refuted_ ? strings.say("coins.task.beaten") : "";
}

std::string PlanTask::answer(const Catalogue& strings) const {
  return strings.say("coins.task.answer", {{"flips", name_of(strings, write_list(shortest_))}});
}

std::string PlanTask::name_of(const Catalogue& /*strings*/, std::string_view action) const {
  return number_flips(read_list(action));
}

int PlanTask::count_hints() const { return kAnswerHint; }

std::string PlanTask::hint(const Catalogue& strings, int step) const {
  if (step == kAnswerHint) return answer(strings);
  return strings.say(step == kTrackingHint ? "coins.task.tracking" : "coins.task.any_turn");
}

Result<Task::Mark> PlanTask::mark(std::string_view action) {
  const Plan plan = read_list(action);
  if (plan.empty() || holds(plan, 0))
    return Phrase("coins.task.bad_plan", {{"move", excerpt(action)}, {"n", table().n}});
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
  const Plan plan = read_list(text.substr(0, bar));
  const std::optional<Coins> ticked = table().read(text.substr(bar + 1));
  if ((bar > 0 && plan.empty()) || holds(plan, 0) || !ticked || count_of(plan) >= most_) return false;
  plan_ = plan;
  ticked_ = *ticked;
  try_again();
  return true;
}

Plan PlanTask::plan() const {
  Plan whole = plan_;
  if (ticked_ != 0) whole.push_back(ticked_);
  return whole;
}

void PlanTask::give_hint(int step) {
  try_again();
  has_tracking_hint_ = has_tracking_hint_ || step >= kTrackingHint;
  const Plan rest = knowledge_.sure_plan(left_after(plan_)).value_or(Plan());
  hinted_pattern_ = rest.empty() ? 0 : rest.front();
}

Upshot PlanTask::choose(std::string_view id) {
  if (id == "plan/add") plan_.push_back(std::exchange(ticked_, 0));
  if (id == "plan/remove" && std::exchange(ticked_, 0) == 0) plan_.pop_back();
  return BlindTask::choose(id);
}

Scene PlanTask::scene() const {
  if (replay_) return replay_scene(checked_);
  Strip top = strip(plan_);
  top.ticked = ticked_;
  top.slots = count_of(given_) + (has_limit() ? most_ : count_of(plan_) + 1);
  if (has_tracking_hint_ || (is_tracked_ && !top.flips.empty()))
    top.track("coins.task.now", knowledge_, left_after(plan_));
  if (hint_step() >= kTrackingHint) top.target = hinted_pattern_;
  if (hint_step() == kAnswerHint) {
    top.flips = strip(shortest_).flips;
    top.slots = count_of(top.flips);
  }
  return CoinsScene{.table = table(),
                    .doing = CoinsScene::Doing::choosing,
                    .is_covered = true,
                    .ringed = ticked_,
                    .shows_turning = hint_step() == 1,
                    .is_numbered = hint_step() == kAnswerHint,
                    .strip = top,
                    .move = write_list(plan()),
                    .room = most_ - count_of(plan_)};
}

Printing PlanTask::on_paper() const {
  return {{std::min(slots_on_paper() * 80 + 400.f, 960.f), kPrintedStrip + kPadding}, 0};
}

Scene PlanTask::scene_on_paper(int /*round*/, bool is_key) {
  Strip top = strip(is_key ? shortest_ : Plan());
  if (!is_key) top.slots = slots_on_paper();
  return CoinsScene{.table = table(), .strip = top, .room = most_};
}

}  // namespace kavics::coins
