#include "games/race/view/game.h"

#include "duel/play.h"
#include "games/race/view/board.h"
#include "games/race/view/figures.h"
#include "ui/explorer.h"
#include "ui/lesson.h"
#include "ui/widgets/slider.h"

namespace kavics::race {
namespace {

constexpr std::string_view kToolWords[] = {"ladder", "bands"};

class RaceExplore final : public Explorer {
 public:
  explicit RaceExplore(const Start& start)
      : Explorer(start, "race", kToolWords),
        target_(static_cast<int>(start.fields.number("target", 1, kLargestTarget, 100))) {}

 private:
  std::string figure(Ui& ui, Rect stage) override {
    constexpr int kBandRows = 11;  // they reach past the largest target
    const Rect area = inside_stage(stage);
    return tool() == 0 ? show_ladder(ui, area, target_, rungs_) : show_bands(ui, area, target_, kBandRows);
  }

  void controls(Ui& ui, Flow& flow) override {
    target_ = static_cast<int>(
        flow.stepper({"target", ui.say("race.target"), target_, 1, kLargestTarget}).value_or(target_));
    if (tool() == 0 && flow.button({"ladder/all", ui.say("race.ladder.all")}))
      rungs_ = count_of(ladder(target_));
  }

  void save_settings(Link& link) const override { link.set("target", target_); }

  int target_;
  int rungs_ = 1;
};

class RaceWhy final : public Lesson {
 public:
  explicit RaceWhy(const Start& start) : Lesson(start, "race", 5) {}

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

void draw_tile(Ui& ui, Rect rect) {
  ui.paint.fill(rect, ui.theme.dark ? ui.theme.well : Colour::hex(0xDCEDE9), kButtonRadius);
  const Rect chart = Rect::around(rect.centre(), rect.shorter() * 0.86f, rect.shorter() * 0.62f);
  constexpr int kSaid[] = {1, 3, 7, 21};
  for (int i = 0; i < 4; ++i) {
    Rect bar = chart.column(i, 4, chart.w * 0.03f);
    bar = bar.cut_bottom(chart.h * (0.34f + 0.22f * i));
    ui.paint.fill(bar, i % 2 == 0 ? kTeal : kRust, bar.w * 0.2f);
    ui.paint.text({bar.centre().x, bar.y + bar.w * 0.5f}, concat({kSaid[i]}),
                  {std::max(bar.w * 0.48f, kSmall.size), true}, kWhite);
  }
}

std::unique_ptr<Activity> open_play(const Start& start) {
  return std::make_unique<DuelPlay>(RaceBoard::open(start.fields), start);
}

constexpr View kViews[] = {{"play", open_play}, {"explore", open_as<RaceExplore>}, {"why", open_as<RaceWhy>}};

}  // namespace

const Game kGame{"race", draw_tile, kViews, &kClassroom};

}  // namespace kavics::race
