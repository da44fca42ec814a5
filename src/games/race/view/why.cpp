#include "course/why.h"

#include "games/race/model/rules.h"
#include "games/race/view/figures.h"
#include "games/race/view/game.h"
#include "ui/widgets/text_table.h"

namespace kavics::race {
namespace {

constexpr Step kSteps[] = {
    Step::task("1", "kind=rung&target=100"),
    Step::task("2", "kind=move&target=100&said=4").formerly("kind=rung&target=33"),
    Step::task("3", "kind=mark&target=100").formerly("kind=win&target=100"),
    Step::prediction("4", 4, 3),
    Step::prediction("4b", 3, 2),
    Step::prediction("5", 3, 3),
    Step::prediction("5b", 4, 2),
    Step::prediction("5c", 4, 3),
    Step::prediction("5d", 3, 1),
    Step::task_alone("6", "kind=win&target=200..999"),
};

constexpr int kUsualTarget = 100;
constexpr int kLongTarget = 10000;
// What the questions about a ladder have given away: 100, 33 and 10, or 10,000, 3333 and 1110.
constexpr int kGivenRungs = 3;
constexpr int kRowsInWhy = 5;

class RaceWhy final : public Why {
 public:
  explicit RaceWhy(const Start& start) : Why(start, kSteps) {}

 private:
  static int goal_of(int step) { return step == 1 ? kUsualTarget : rung_below(kUsualTarget); }

  // Each part of step 5 asks about one more row.
  int known_rows() const { return (part() < 3 ? part() : kRowsInWhy - 1) + (is_asking() ? 0 : 1); }

  void enter(int step) override {
    said_ = rung_below(goal_of(step));
    rungs_ = kGivenRungs;
    target_ = step == 5 ? band(known_rows()).first : kUsualTarget;
  }

  void keep(Dials& dials, int step) override {
    if (step == 3 || step == 4) dials.keep("rungs", rungs_, 1, count_of(ladder(kLargestTarget)));
  }

  std::string figure(Ui& ui, Rect stage, int step) override {
    if (step == 2 || step == 3 || (step == 5 && part() != 3)) ui.figure_height = kMiddlingFigure;
    if (step <= 2) return show_reach(ui, stage, goal_of(step), said_);
    if (step == 3) return show_ladder(ui, stage, kUsualTarget, rungs_);
    if (step == 4) return part() == 1 ? feet(ui, stage) : long_ladder(ui, stage);
    return part() < 4 ? bands(ui, stage) : induction(ui, stage);
  }

  void pick_target(Ui& ui, Rect& stage, int rows) {
    const std::string name = ui.say("race.target");
    target_ =
        slide(ui, stage, {"target", name, concat({name, ": ", target_}), target_, 1, band(rows).end - 1});
  }

  std::string feet(Ui& ui, Rect stage) {
    pick_target(ui, stage, kRowsInWhy - 1);
    return show_rungs(ui, stage, target_, count_of(ladder(target_)));
  }

  std::string long_ladder(Ui& ui, Rect stage) const {
    return show_rungs(ui, stage, kLongTarget, is_asking() ? kGivenRungs : count_of(ladder(kLongTarget)));
  }

  std::string bands(Ui& ui, Rect stage) {
    pick_target(ui, stage, known_rows());
    std::string verdict = show_bands(ui, stage, target_, part() < 3 ? part() + 1 : kRowsInWhy, known_rows());
    const int rung = rung_below(target_);
    if (rung == 0) return verdict;
    return concat(
        {ui.say("race.why.shared", {{"rung", rung}, {"least", 3 * rung + 1}, {"most", 3 * rung + 3}}), " ",
         verdict});
  }

  std::string induction(Ui& ui, Rect stage) const {
    TextTable working{"working", {}, {{"s = (3ⁿ − 1)/2"}, {"3s = (3 · 3ⁿ − 3)/2"}}, 2};
    working.rows.push_back({is_asking() ? "3s + 1 = ?" : "3s + 1 = (3 · 3ⁿ − 1)/2"});
    text_table(ui, stage, working);
    return {};
  }

  int said_ = 0;
  int rungs_ = 1;
  int target_ = kUsualTarget;
};

}  // namespace

std::unique_ptr<Activity> open_why(const Start& start) { return open_as<RaceWhy>(start); }

}  // namespace kavics::race
