#include "course/why.h"
#include "games/fibonacci/model/rules.h"
#include "games/fibonacci/view/figures.h"
#include "games/fibonacci/view/game.h"
#include "maths/zeckendorf.h"
#include "ui/widgets/slider.h"

namespace kavics::fibonacci {
namespace {

class FibonacciWhy final : public Why {
 public:
  explicit FibonacciWhy(const Start& start) : Why(start, "fibonacci", 6) {}

 private:
  void enter(int step) override {
    blocks_ = {};
    number_ = step == 1 ? 13 : step == 6 ? 20 : 50;
  }

  std::string figure(Ui& ui, Rect stage, int step) override {
    if (step == 1 || step == 6) return show_openings(ui, stage, number_);
    if (step == 3) return blocks_.stack(ui, stage, 55);
    const Rect track = stage.cut_bottom(kSliderHeight, kSmallGap);
    if (step == 5) {
      take_ =
          slider(ui, track,
                 {"take", ui.say("taking.amount"), ui.say("taking.take", {{"count", take_}}), take_, 1, 12});
      return show_take(ui, stage, 34 + 13, take_);
    }
    number_ = slider(ui, track, {"number", ui.say("play.pebbles"), concat({number_}), number_, 4, 54});
    return step == 2 ? blocks_.build(ui, stage, number_)
                     : show_take(ui, stage, number_, smallest_zeckendorf_term(number_));
  }

  Blocks blocks_;
  int number_ = 0;
  int take_ = 4;
};

}  // namespace

std::unique_ptr<Activity> open_why(const Start& start) { return open_as<FibonacciWhy>(start); }

}  // namespace kavics::fibonacci
