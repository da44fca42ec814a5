#include "course/why.h"

#include "games/nim/view/board.h"
#include "games/nim/view/game.h"
#include "ui/widgets/columns.h"

namespace kavics::nim {
namespace {

constexpr Step kSteps[] = {
    Step::task_alone("1", "kind=prove&heaps=4-4").formerly("kind=move&heaps=3-5"),
    Step::task_alone("2", "kind=mark&heaps=1-2-1&upto=6").formerly("kind=prove&heaps=1-2-3"),
    Step::prediction("3", 3, 3),
    Step::prediction("4", 3, 1),
    Step::task("5", "kind=move&heaps=2-5-12"),
    Step::prediction("6", 3, 2),
    Step::task_alone("7", "kind=move&heaps=3..7-9..14-17..23"),
};

enum Topic : uint8_t { kBlocks = 3, kUpset, kRestore, kTheorem };

class NimWhy final : public Why {
 public:
  explicit NimWhy(const Start& start) : Why(start, kSteps) {}

 private:
  void enter(int step) override {
    constexpr int kSizes[] = {3, 6, 12, 13};
    size_ = kSizes[std::clamp<int>(step, kBlocks, kTheorem) - kBlocks];
  }

  // Two heaps stay, and the third can be changed.
  std::string figure(Ui& ui, Rect stage, int step) override {
    constexpr int kOthers[][2] = {{1, 2}, {3, 5}, {2, 5}, {6, 11}};
    const auto [first, second] = kOthers[step - kBlocks];
    const std::string name = ui.say("nim.setup.heap", {{"number", 3}});
    size_ = slide(ui, stage, {"heap", name, concat({size_}), size_, 1, step == kUpset ? 6 : 15});
    const Heaps heaps{first, second, size_};
    Columns columns = Columns::of(heaps, !is_asking() || step == kUpset);
    columns.room = step == kUpset ? 4 : 8;
    columns.draw(ui, stage);
    return verdict_on(ui, heaps, {});
  }

  int size_ = 1;
};

}  // namespace

std::unique_ptr<Activity> open_why(const Start& start) { return open_as<NimWhy>(start); }

}  // namespace kavics::nim
