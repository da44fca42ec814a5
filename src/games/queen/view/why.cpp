#include "games/queen/view/why.h"

#include "maths/golden.h"
#include "ui/widgets/number_grid.h"
#include "ui/widgets/pile.h"
#include "ui/widgets/slider.h"

namespace kavics::queen {
namespace {

constexpr int kNumbers = 40;

// Colours the numbers of list a and list b that are below `bound`, and counts what went wrong.
class Lists {
 public:
  void add(int64_t a, int64_t b) {
    if (a <= kNumbers) hits_[a] |= 1;
    if (b <= kNumbers) hits_[b] |= 2;
  }
  int count(int hits) const { return static_cast<int>(std::count(hits_ + 1, std::end(hits_), hits)); }

  void draw(Ui& ui, Rect area, int bound = kNumbers + 1) const {
    constexpr Chip kLooks[] = {Chip::faint, Chip::first, Chip::second, Chip::gold};
    const NumberGrid grid(ui, area, 1, kNumbers);
    std::vector<std::string> lists[2];
    for (int number = 1; number <= kNumbers; ++number) {
      const int hits = number < bound ? hits_[number] : 0;
      grid.chip(number, kLooks[hits]);
      if (hits & 1) lists[0].push_back(concat({number}));
      if (hits & 2) lists[1].push_back(concat({number}));
    }
    ui.describe("lists", Role::image,
                concat({"a: ", join(lists[0], ", "), ". b: ", join(lists[1], ", "), "."}), area);
  }

 private:
  int hits_[kNumbers + 1] = {};
};

Lists golden_lists(int pairs) {
  Lists lists;
  for (int n = 1; n <= pairs; ++n) lists.add(floor_times_phi(n), floor_times_phi(n) + n);
  return lists;
}

}  // namespace

std::string QueenWhy::figure(Ui& ui, Rect stage, int step) {
  switch (step) {
    case 1:
      return sieve_.show(ui, stage);
    case 2:
      return two_heaps(ui, stage);
    case 3:
    case 5:
      return two_lists(ui, stage, step == 5);
    case 4:
      return densities(ui, stage);
    case 6:
      return counting(ui, stage);
    default:
      return map_.show(ui, stage);
  }
}

std::string QueenWhy::two_heaps(Ui& ui, Rect stage) {
  constexpr int kSide = 11;
  const bool wide = stage.w > stage.h * 1.15f;
  const Rect heaps =
      wide ? stage.cut_right(stage.w * 0.3f, kSmallGap) : stage.cut_bottom(stage.h * 0.24f, kSmallGap);
  camera_.frame(ui, board_window(stage), kSide, kSide);
  const Grid grid(ui, camera_);
  grid.squares();
  grid.numbers(queen_);
  grid.reach(queen_, ui.theme.first.faded(0.55f));
  queen_ =
      cursor_.pick(ui, grid, "board", ui.say("queen.board", {{"square", square_name(ui, queen_)}}), kSide)
          .value_or(queen_);
  grid.queen(ui.motion.ease("queen", place_of(queen_)));
  for (const int heap : {0, 1}) {
    const Rect rect = wide ? heaps.row(heap, 2, kSmallGap) : heaps.column(heap, 2, kGap);
    const int count = heap == 0 ? queen_.x : queen_.y;
    ui.paint.fill(rect, ui.theme.paper, kButtonRadius);
    pile(ui, rect.inset(6),
         {concat({"heap/", heap}),
          ui.say(heap == 0 ? "queen.heap.left" : "queen.heap.right", {{"count", count}}), count, kSide - 1});
  }
  return ui.say("queen.why.heaps", {{"square", square_name(ui, queen_)}, {"x", queen_.x}, {"y", queen_.y}});
}

std::string QueenWhy::two_lists(Ui& ui, Rect stage, bool by_formula) {
  pairs_ = slider(ui, stage.cut_bottom(kSliderHeight, kSmallGap),
                  {"pairs", "n", concat({"n = ", pairs_}), pairs_, 1, 15});
  golden_lists(pairs_).draw(ui, stage);
  const int64_t a = floor_times_phi(pairs_);
  return ui.say(by_formula ? "queen.why.formula" : "queen.why.rule",
                {{"n", pairs_},
                 {"a", a},
                 {"b", a + pairs_},
                 {"exact_a", ui.catalogue.decimal(pairs_ * kPhi, 2)},
                 {"exact_b", ui.catalogue.decimal(pairs_ * (kPhi + 1), 2)}});
}

std::string QueenWhy::densities(Ui& ui, Rect stage) {
  const std::string reading = concat({"u = ", ui.catalogue.decimal(stride_ / 1000.0, 3)});
  stride_ = 2 * slider(ui, stage.cut_bottom(kSliderHeight, kSmallGap),
                       {"stride", "u", reading, stride_ / 2, 700, 900});
  Lists lists;
  for (int n = 1; n <= kNumbers; ++n) lists.add(stride_ * n / 1000, stride_ * n / 1000 + n);
  lists.draw(ui, stage);
  return ui.say("queen.why.shares",
                {{"sum", ui.catalogue.decimal(1000.0 / stride_ + 1000.0 / (stride_ + 1000), 3)},
                 {"twice", lists.count(3)},
                 {"missed", lists.count(0)}});
}

std::string QueenWhy::counting(Ui& ui, Rect stage) {
  bound_ = slider(ui, stage.cut_bottom(kSliderHeight, kSmallGap),
                  {"bound", "N", concat({"N = ", bound_}), bound_, 2, kNumbers + 1});
  golden_lists(kNumbers).draw(ui, stage, bound_);
  // N / φ is Nφ − N, and N / φ² is what that leaves of N.
  const int64_t from_a = floor_times_phi(bound_) - bound_;
  return ui.say("queen.why.count", {{"bound", bound_},
                                    {"exact_a", ui.catalogue.decimal(bound_ / kPhi, 2)},
                                    {"exact_b", ui.catalogue.decimal(bound_ / (kPhi + 1), 2)},
                                    {"a", from_a},
                                    {"b", bound_ - from_a - 1},
                                    {"sum", bound_ - 1}});
}

}  // namespace kavics::queen
