#include "course/number_answer.h"
#include "duel/tasks/duel_task.h"
#include "games/nim/course/course.h"
#include "games/nim/view/board.h"
#include "ui/widgets/columns.h"
#include "ui/widgets/panel.h"

namespace kavics::nim {
namespace {

struct BalanceScene {
  Action show(Ui& ui, Rect area) const {
    const Stage stage(ui, area, ui.say("nim.task.balance.title"));
    const NumberAnswer entry(ui, area, kLargestHeap, !is_solved);
    Columns columns = Columns::of(given, is_solved || hint > 0);
    const int added = is_solved || hint > 1 ? missing : entry.typed <= kLargestHeap ? entry.typed : 0;
    columns.rows.push_back({added > 0 ? concat({added}) : "?", added});
    columns.draw(ui, area);
    return entry.action;
  }

  Heaps given;
  int missing;
  bool is_solved;
  // The first step shows which columns are out of balance, and the second the heap that mends them.
  int hint;
};

// Add the one heap that makes the start a win for Second.
class BalanceTask final : public DuelTask {
 public:
  explicit BalanceTask(const Posing& posing) : DuelTask(posing, NimBoard::open) {
    refuse_variant(posing, kVariantKeys);
    if (posing.fields.problem()) return;
    given_ = *read_heaps(kHeaps.read_text(posing.fields), {}, Last::wins);
    for (const int heap : given_) missing_ ^= heap;
    if (missing_ == 0 || missing_ > kLargestHeap || count_of(given_) == kMostHeaps) {
      refuse_start(posing, duel_, "nim.task.balance.none");
      return;
    }
    // The board's places are the sizes of its last heap.
    duel_ = duel_.opened({"nim", "play", {{"heaps", join_numbers(given_, "-") + "-1"}}});
  }

  Actions solution() const override { return {concat({missing_})}; }
  std::string answer(const Catalogue& strings) const override {
    return say(strings, "answer", {{"heap", missing_}});
  }

 private:
  std::string ask(const Catalogue& strings) const override {
    return say(strings, "ask", {{"heaps", join_numbers(given_, " + ")}});
  }
  std::string remark(const Catalogue& strings) const override { return is_solved() ? answer(strings) : ""; }
  Scene own_scene() const override { return BalanceScene{given_, missing_, is_solved(), hint_step()}; }
  void save_question(Link& link) const override { kHeaps.write_text(link, join_numbers(given_, "-")); }

  Result<Mark> judge(std::string_view action) override {
    const Result<int> heap = read_number(action, 1, kLargestHeap);
    if (!heap) return heap.problem();
    return *heap == missing_ ? Mark::right : play_out(*heap, false);
  }

  Heaps given_;
  int missing_ = 0;
};

}  // namespace

std::unique_ptr<Task> pose_balance(const Posing& posing) { return std::make_unique<BalanceTask>(posing); }

}  // namespace kavics::nim
