#include "course/why.h"
#include "games/race/model/rules.h"
#include "games/race/view/figures.h"
#include "games/race/view/game.h"
#include "ui/widgets/slider.h"

namespace kavics::race {
namespace {

class RaceWhy final : public Why {
 public:
  explicit RaceWhy(const Start& start) : Why(start, "race", 5) {}

 private:
  void enter(int step) override {
    said_ = step == 1 ? 40 : 14;
    rungs_ = 1;
  }

  std::string figure(Ui& ui, Rect stage, int step) override {
    if (step <= 2) return show_reach(ui, stage, step == 1 ? 100 : rung_below(100), said_);
    if (step == 3) return show_ladder(ui, stage, 100, rungs_);
    const Slider targets{
        "target", ui.say("race.target"), concat({ui.say("race.target"), ": ", target_}), target_,
        1,        band(4).end - 1};
    target_ = slider(ui, stage.cut_bottom(kSliderHeight, kSmallGap), targets);
    if (step == 5) return show_bands(ui, stage, target_, 4);
    return show_whole_ladder(ui, stage, target_);
  }

  int said_ = 0;
  int rungs_ = 1;
  int target_ = 100;
};

}  // namespace

std::unique_ptr<Activity> open_why(const Start& start) { return open_as<RaceWhy>(start); }

}  // namespace kavics::race
