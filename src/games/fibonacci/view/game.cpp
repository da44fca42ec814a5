#include "games/fibonacci/view/game.h"

#include "duel/play.h"
#include "games/fibonacci/view/board.h"
#include "games/fibonacci/view/figures.h"
#include "maths/zeckendorf.h"
#include "ui/explorer.h"
#include "ui/lesson.h"
#include "ui/widgets/pebble.h"
#include "ui/widgets/slider.h"

namespace kavics::fibonacci {
namespace {

enum Tool : uint8_t { kBlocks, kWatch, kMap };
constexpr std::string_view kToolWords[] = {"blocks", "watch", "map"};
constexpr std::string_view kRuleWords[] = {"last", "total"};
// Twelve blocks are as many as a phone has room for.
constexpr int kLargestNumber = 376;

class FibonacciExplore final : public Explorer {
 public:
  explicit FibonacciExplore(const Start& start)
      : Explorer(start, "fibonacci", kToolWords),
        number_(static_cast<int>(start.fields.number("pile", kSmallestPile, kLargestNumber, 50))),
        by_total_(start.fields.choice("cap", kRuleWords) == 1),
        transcript_(number_) {}

 private:
  std::string figure(Ui& ui, Rect stage) override {
    const Rect area = inside_stage(stage);
    if (tool() == kBlocks) return blocks_.build(ui, area, number_);
    return tool() == kWatch ? transcript_.show(ui, area) : show_map(ui, area, chosen_, by_total_);
  }

  void controls(Ui& ui, Flow& flow) override {
    const auto ask = [&](std::string_view id, std::string_view key, int& value, int least, int most) {
      const auto answer = flow.stepper({std::string(id), ui.say(key), value, least, most});
      value = static_cast<int>(answer.value_or(value));
      return answer.has_value();
    };
    if (tool() == kMap) {
      flow.choose("map/rule", "fibonacci.rule", kRuleWords, by_total_);
      flow.note(ui.say(by_total_ ? "fibonacci.rule.total.note" : "fibonacci.rule.last.note"));
      ask("map/pile", "play.pebbles", chosen_.pebbles, 1, kMapPiles);
      ask("map/cap", "fibonacci.map.cap", chosen_.cap, 1, kMapCaps);
    } else if (ask("pile", "play.pebbles", number_, kSmallestPile, kLargestNumber)) {
      transcript_ = Transcript(number_);
    }
  }

  void save_settings(Link& link) const override {
    link.set("pile", number_);
    if (by_total_) link.set("cap", kRuleWords[1]);
  }

  int number_;
  bool by_total_;
  Blocks blocks_;
  Transcript transcript_;
  Pile chosen_{13, 4};
};

class FibonacciWhy final : public Lesson {
 public:
  explicit FibonacciWhy(const Start& start) : Lesson(start, "fibonacci", 6) {}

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

void draw_tile(Ui& ui, Rect rect) {
  ui.paint.fill(rect, ui.theme.dark ? ui.theme.well : Colour::hex(0xF6E1D7), kButtonRadius);
  const float pitch = std::min(rect.w / 5.8f, rect.h / 4);
  for (int i = 0; i < 15; ++i) {
    const int row = i / 5;
    pebble(ui, rect.centre() + Point{i % 5 - 2.f, row - 1.f} * pitch, pitch * 0.43f, i,
           i >= 13 ? ui.theme.first : Colour{});
  }
}

std::unique_ptr<Activity> open_play(const Start& start) {
  return std::make_unique<DuelPlay>(FibonacciBoard::open(start.fields), start);
}

constexpr View kViews[] = {
    {"play", open_play}, {"explore", open_as<FibonacciExplore>}, {"why", open_as<FibonacciWhy>}};

}  // namespace

const Game kGame{"fibonacci", draw_tile, kViews, &kClassroom};

}  // namespace kavics::fibonacci
