#include "course/why.h"

#include "games/fibonacci/model/rules.h"
#include "games/fibonacci/view/figures.h"
#include "games/fibonacci/view/game.h"
#include "maths/zeckendorf.h"
#include "ui/widgets/text_table.h"

namespace kavics::fibonacci {
namespace {

constexpr Step kSteps[] = {
    Step::task("1", "kind=prove&pile=3").formerly("kind=mark&upto=9"),
    Step::prediction("1b", 4, 3),
    Step::task("2", "kind=form&pile=33").formerly("kind=form&pile=50"),
    Step::prediction("3", 4, 2),
    Step::prediction("3b", 3, 1),
    Step::prediction("3c", 4, 3),
    Step::prediction("3d", 3, 1),
    Step::task("4", "kind=move&pile=50"),
    Step::prediction("5", 4, 4),
    Step::prediction("6", 4, 2),
    Step::task_alone("7", "kind=move&pile=90..140"),
};

// Step 3 builds as high as it can below this block.
constexpr int kCeiling = 55;
// Step 5 breaks the smaller block of this pile.
constexpr int kBrokenPile = 34 + 13;

class FibonacciWhy final : public Why {
 public:
  explicit FibonacciWhy(const Start& start) : Why(start, kSteps) {}

 private:
  void enter(int step) override {
    // What was built to answer step 3 stays for its argument.
    if (step != 3 || is_asking()) blocks_ = {};
    number_ = step == 1 ? 13 : step == 2 ? 43 : step == 6 ? 20 : 50;
    block_count_ = part() == 3 && is_asking() ? 3 : 4;
    take_ = 4;
  }

  void keep(Dials& dials, int step) override {
    if (step == 1 || step == 6) dials.keep("picked", number_, kSmallestPile, 40);
    if (step == 1) dials.keep("pile", first_take_.pebbles, kSmallestPile, 9);
    if (step == 1) dials.keep("first", first_take_.take, 1, first_take_.pebbles - 1);
    if (step == 2 || step == 3) blocks_.keep(dials, kCeiling - 1);
  }

  std::string figure(Ui& ui, Rect stage, int step) override {
    if (step == 2 || step >= 4 || (step == 1 && part() > 1)) ui.figure_height = kMiddlingFigure;
    if (step == 1 && (part() == 1 || is_asking())) return show_first_takes(ui, stage, first_take_);
    if (step == 1 || step == 6) return show_openings(ui, stage, number_);
    if (step == 3 && part() == 1) return blocks_.stack(ui, stage, kCeiling);
    if (step == 3) return part() == 2 ? induction(ui, stage) : counting(ui, stage);
    if (step == 5) return breaking(ui, stage);
    number_ =
        slide(ui, stage, {"number", ui.say("play.pebbles"), concat({number_}), number_, 4, kCeiling - 1});
    return step == 2 ? blocks_.build(ui, stage, number_) : smallest_block(ui, stage);
  }

  std::string smallest_block(Ui& ui, Rect stage) const {
    const int take = smallest_zeckendorf_term(number_);
    show_take(ui, stage, number_, take);
    if (take == number_) return ui.say("fibonacci.take.all");
    return ui.say("fibonacci.take.safe",
                  {{"smallest", smallest_zeckendorf_term(number_ - take)}, {"cap", 2 * take}});
  }

  // Each row is made from the one two above it.
  std::string induction(Ui& ui, Rect stage) const {
    const std::vector<int> terms = fibonacci_numbers(kCeiling);
    TextTable table{"most", {ui.say("fibonacci.why.below"), ui.say("fibonacci.why.most")}};
    std::vector<int> most{0};
    for (int i = 1; i < count_of(terms); ++i) {
      const int rest = i < 2 ? 0 : most[i - 2];
      most.push_back(terms[i - 1] + rest);
      table.rows.push_back({concat({terms[i]}), rest == 0
                                                    ? concat({most[i]})
                                                    : concat({terms[i - 1], " + ", rest, " = ", most[i]})});
    }
    table.marked = count_of(table.rows) - 1;
    if (is_asking()) table.rows.back().back() = concat({terms[terms.size() - 2], " + ?"});
    text_table(ui, stage, table);
    return {};
  }

  std::string counting(Ui& ui, Rect stage) {
    const std::string name = ui.say("fibonacci.tool.blocks");
    block_count_ = slide(ui, stage, {"count", name, concat({name, ": ", block_count_}), block_count_, 2, 5});
    return show_all_forms(ui, stage, block_count_, part() == 4 && !is_asking());
  }

  std::string breaking(Ui& ui, Rect stage) {
    const std::string reading = ui.say("taking.take", {{"count", take_}});
    const int most = smallest_zeckendorf_term(kBrokenPile) - 1;
    take_ = slide(ui, stage, {"take", ui.say("taking.amount"), reading, take_, 1, most});
    show_take(ui, stage, kBrokenPile, take_);
    return ui.say("fibonacci.take.open",
                  {{"smallest", smallest_zeckendorf_term(kBrokenPile - take_)}, {"cap", 2 * take_}});
  }

  Blocks blocks_;
  FirstTake first_take_{7, 2};
  int number_ = 0;
  int block_count_ = 0;
  int take_ = 0;
};

}  // namespace

std::unique_ptr<Activity> open_why(const Start& start) { return open_as<FibonacciWhy>(start); }

}  // namespace kavics::fibonacci
