#include "course/why.h"

#include "games/queen/view/figures.h"
#include "games/queen/view/game.h"
#include "maths/golden.h"
#include "ui/widgets/pile.h"
#include "ui/widgets/text_table.h"

namespace kavics::queen {
namespace {

constexpr Step kSteps[] = {
    Step::task("1", "kind=mark&upto=5"),
    Step::prediction("2", 3, 2),
    Step::task("3", "kind=pair&n=4"),
    Step::prediction("4", 3, 2),
    Step::prediction("4b", 3, 1),
    Step::prediction("4c", 4, 3),
    Step::prediction("5", 3, 1),
    Step::prediction("6", 3, 2),
    Step::prediction("6b", 3, 2),
    Step::prediction("6c", 4, 2),
    Step::prediction("6d", 3, 2),
    Step::prediction("7", 3, 3),
    Step::task_alone("8", "kind=move&from=30..40-50..60|50..60-30..40"),
};

class QueenWhy final : public Why {
 public:
  explicit QueenWhy(const Start& start) : Why(start, kSteps) {}

 private:
  // Each step takes up where its question left off.
  void enter(int /*step*/) override {
    sieve_.found = 3;
    pairs_ = 4;
    stride_ = 750;
    bound_ = 12;
  }

  void keep(Dials& dials, int step) override {
    if (step == 1) dials.keep("found", sieve_.found, 1, sieve_.total());
    if (step == 2) dials.keep("x", queen_.x, 0, 10);
    if (step == 2) dials.keep("y", queen_.y, 0, 10);
    if (step != 7) return;
    auto pair = static_cast<int>(map_.pair());
    auto span = static_cast<int>(std::lround(map_.span()));
    const int span_before = span;
    dials.keep("pair", pair, 1, MapFigure::kLastPair);
    dials.keep("span", span, 1, MapFigure::kSide);
    if (pair != map_.pair() || span != span_before) map_.go_to(pair, span);
  }

  std::string figure(Ui& ui, Rect stage, int step) override {
    if (step == 1) return sieve_.show(ui, stage);
    if (step == 2) return two_heaps(ui, stage);
    if (step == 7) return map_.show(ui, stage);
    ui.figure_height = kMiddlingFigure;
    if (step == 4) return part() == 1 ? densities(ui, stage) : solving(ui, stage);
    if (step == 6) return counting(ui, stage);
    pairs_ = slide(ui, stage, {"pairs", "n", concat({"n = ", pairs_}), pairs_, 1, 15});
    return show_lists(ui, stage, pairs_, step == 5);
  }

  std::string densities(Ui& ui, Rect stage) {
    const std::string reading = "u = " + ui.catalogue.decimal(static_cast<double>(stride_) / kStrideParts, 3);
    stride_ = slide(ui, stage, {"stride", "u", reading, stride_, 700, 900});
    return show_densities(ui, stage, stride_, is_asking());
  }

  std::string counting(Ui& ui, Rect stage) {
    bound_ = slide(ui, stage, {"bound", "N", concat({"N = ", bound_}), bound_, 2, kListedNumbers + 1});
    if (part() == 1 || part() == 4) return show_counts(ui, stage, bound_, part() == 4);
    return show_shares(ui, stage, bound_, part() == 3 || !is_asking(), part() == 3 && !is_asking());
  }

  std::string two_heaps(Ui& ui, Rect stage) {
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
      pile(
          ui, rect.inset(6),
          {concat({"heap/", heap}),
           ui.say(heap == 0 ? "queen.heap.left" : "queen.heap.right", {{"count", count}}), count, kSide - 1});
    }
    return ui.say("queen.why.heaps", {{"square", square_name(ui, queen_)}, {"x", queen_.x}, {"y", queen_.y}});
  }

  std::string solving(Ui& ui, Rect stage) const {
    TextTable working{"working"};
    if (part() == 2) {
      working.rows = {{"1/u + 1/(u + 1) = 1"}, {"(u + 1) + u = u(u + 1)"}};
      if (!is_asking()) working.rows.push_back({"2u + 1 = u² + u"});
      working.rows.push_back({is_asking() ? "u² = ?" : "u² = u + 1"});
    } else {
      working.rows = {{"u² = u + 1"}, {"4u² − 4u + 1 = 5"}, {"(2u − 1)² = 5"}};
      working.rows.push_back(
          {is_asking() ? "u = ?" : concat({"u = (1 + √5)/2 ≈ ", ui.catalogue.decimal(kPhi, 3)})});
    }
    working.marked = count_of(working.rows) - 1;
    text_table(ui, stage, working);
    return {};
  }

  SieveFigure sieve_;
  MapFigure map_{40};
  Camera camera_;
  Cursor cursor_;
  Square queen_{4, 7};
  int pairs_ = 0;
  int stride_ = 0;
  int bound_ = 0;
};

}  // namespace

std::unique_ptr<Activity> open_why(const Start& start) { return open_as<QueenWhy>(start); }

}  // namespace kavics::queen
