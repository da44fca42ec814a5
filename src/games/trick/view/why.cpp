#include "course/why.h"
#include "games/trick/model/method.h"
#include "games/trick/view/figures.h"
#include "games/trick/view/game.h"
#include "games/trick/view/orders.h"
#include "games/trick/view/scenes.h"
#include "ui/widgets/button.h"

namespace kavics::trick {
namespace {

enum Topic : uint8_t { kSuitsStep = 1, kSmallClock, kSixOrders, kWholeTrick, kAllOrders, kLargeClock };

constexpr Step kSteps[] = {
    Step::prediction("1", 3, 2),
    Step::prediction("2", 4, 2),
    Step::prediction("3", 3, 2),
    Step::task("4", "kind=name&shown=4H-9D-2C-KS"),
    Step::prediction("4b", 3, 3).formerly("kind=lay&hand=5C-2D-QD-8H-JS"),
    Step::prediction("5", 3, 3),
    Step::prediction("6", 3, 2),
    Step::prediction("7", 3, 2),
    Step::task_alone("8", "kind=lay&method=2"),
};

// A hand, and the message that has to stand for it.
void show_message(Ui& ui, Rect rect, const Cards& hand) {
  const Row above(rect.row(0, 2, kGap));
  for (int i = 0; i < count_of(hand); ++i) draw_face(ui, above.place(i), hand[i]);
  const Row below(rect.row(1, 2, kGap));
  const Point from = above.place(2).at(0.5f, 1);
  const Point to = below.place(2).at(0.5f, 0);
  ui.paint.arrow(mix(from, to, 0.15f), mix(from, to, 0.85f), kGold, 4);
  show_four(ui, below, Method::deck, lay_out(Method::deck, hand));
  show_unknown(ui, below);
}

class TrickWhy final : public Why {
 public:
  explicit TrickWhy(const Start& start) : Why(start, kSteps) {}

 private:
  std::string figure(Ui& ui, Rect stage, int step) override {
    ui.paint.fill(stage.inset(-4), kFelt, kButtonRadius);
    const Rect rect = stage.inset(stage.shorter() < kCompact ? 4 : kGap);
    switch (step) {
      case kSuitsStep:
        return pigeonholes(ui, rect, cards_);
      case kSmallClock:
        return pair_clock(ui, rect, cards_);
      case kSixOrders:
        return ordering(ui, rect, 3, order_, !is_asking());
      case kWholeTrick:
        return whole_trick(ui, rect);
      case kAllOrders:
        return ordering(ui, rect, 4, order_, !is_asking());
      case kLargeClock:
        return hand_clock(ui, rect, cards_);
      default:
        if (!is_asking()) return counting(ui, rect, deck_);
        show_message(ui, rect, cards_);
        return {};
    }
  }

  void enter(int step) override {
    order_ = 1;
    deals_ = 0;
    is_turned_ = true;
    cards_ = step == kSmallClock ? Cards{card_of(2, 3), card_of(2, 11)} : Cards{3, 12, 20, 31, 48};
  }

  void keep(Dials& dials, int step) override {
    if (step == kSixOrders || step == kAllOrders) dials.keep("order", order_, 1, step == kSixOrders ? 6 : 24);
    if (step == kSuitsStep || step == kLargeClock) dials.keep("cards", cards_, 1, kDeck, true);
    if (step == kSmallClock) dials.keep("cards", cards_, card_of(2, 1), card_of(2, kRanks), true);
    if (step != kWholeTrick) return;
    int turned = is_turned_ ? 1 : 0;
    dials.keep("deal", deals_, 0, INT32_MAX);
    dials.keep("turned", turned, 0, 1);
    is_turned_ = turned == 1;
  }

  std::string whole_trick(Ui& ui, Rect rect) {
    Random random(deals_);
    // The first cards are those of the question.
    const Shown shown = deals_ == 0 ? Shown{card_of(2, 4), card_of(1, 9), card_of(0, 2), card_of(3, 13)}
                                    : lay_out(Method::suit, deal(random, 5));
    const Reading reading = read_shown(Method::suit, shown);
    const Rect action = rect.cut_bottom(kButtonHeight, kSmallGap);
    const Rect orders = rect.cut_bottom(std::min(rect.h * 0.4f, rect.w / 4));
    const Row row(rect);
    show_four(ui, row, Method::suit, shown, true);
    lay_card(ui, concat({"trick/hidden-", deals_}), {reading.named, row.place(4), is_turned_, is_turned_});
    if (is_turned_) row.tag(ui, 4, concat({"+", reading.steps}), kGold);
    std::string remark = is_turned_ ? say_reading(ui, "trick.how.1.4", Method::suit, reading) : "";
    const std::string name = is_turned_ ? card_name(ui, reading.named) : ui.say("trick.face_down");
    if (ui.add({.id = "trick/turn",
                .role = Role::toggle,
                .label = name,
                .rect = row.place(4),
                .on = is_turned_})) {
      is_turned_ = !is_turned_;
    }
    show_orders(ui, orders, {3, is_turned_ ? reading.steps : 0});
    if (button(ui, Rect::around(action.centre(), 200, action.h),
               {"trick/deal", ui.say("trick.deal"), Look::gold})) {
      deals_ = deals_ % INT32_MAX + 1;
      is_turned_ = false;
    }
    return remark;
  }

  Cards cards_;
  int order_ = 1;
  int deck_ = kDeck;
  int deals_ = 0;
  bool is_turned_ = false;
};

}  // namespace

std::unique_ptr<Activity> open_why(const Start& start) { return open_as<TrickWhy>(start); }

}  // namespace kavics::trick
